"""The catalog holds parts and their figures, units and stock designs. It holds no rules."""
