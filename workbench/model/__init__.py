"""A design, and the evaluation that turns it into a report."""
