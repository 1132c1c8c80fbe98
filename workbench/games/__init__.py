"""Each game has a package of rules here, which `workbench.model.plugins` finds by the game's id."""
