"""This package holds the theme, and small widgets that any panel may use."""
