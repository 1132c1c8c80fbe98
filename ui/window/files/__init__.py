"""This package opens, exports and backs up files for the window."""
