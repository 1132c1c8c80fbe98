"""A scenario sets designs against each other, on sides with budgets."""
