"""The conda environments that `init --install` makes: channels, the lock, the solver and the installer."""
