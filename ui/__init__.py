"""The user interface consists of the command line, the window and the printed sheet."""
