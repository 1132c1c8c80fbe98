"""The main window's frame: menus, tabs, banner and layout."""
