"""This package holds the main window, its panels and their item models."""
