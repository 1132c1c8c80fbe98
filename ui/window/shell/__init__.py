"""The shell holds the main window's menus, tabs, banner and layout."""
