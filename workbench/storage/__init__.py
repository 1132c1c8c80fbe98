"""The user's folder: the library, own parts and backups."""
