"""Plans source patches."""
