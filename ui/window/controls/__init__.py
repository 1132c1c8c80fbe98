"""The theme, and small widgets that any panel may use."""
