"""Design aids. They work from `evaluate` alone, and write no rule a second time."""
