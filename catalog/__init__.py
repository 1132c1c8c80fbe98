"""What exists: parts and their figures, units, and stock designs. No rules."""
