"""What every other package uses: findings and errors, files, documents, message text and versions."""
