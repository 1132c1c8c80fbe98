"""The model defines a design, and the evaluation that turns it into a report."""
