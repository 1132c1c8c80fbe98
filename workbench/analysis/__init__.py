"""The analyses work from `evaluate` alone, so that no rule is written a second time."""
