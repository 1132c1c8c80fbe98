"""These panels show the live stats, their explanations and the problems."""
