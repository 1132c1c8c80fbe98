"""The main window, its panels and their item models."""
