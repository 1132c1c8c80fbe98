"""The live figures, their working, and the problems."""
