"""Backups: every record of a device as one readable file, and back."""
