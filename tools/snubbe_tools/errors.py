class UserError(Exception):
    """Bad input. The command prints the message as one line and exits with status 2."""
