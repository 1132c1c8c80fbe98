"""Files going in and out of the window."""
