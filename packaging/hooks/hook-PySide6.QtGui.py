"""Leave out unused plugins, before PyInstaller follows them to GTK, Qt Quick and the rest."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# A kind of plugin is kept whole, unless only some are named.
_KEPT = {
    "platforms": ("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    "platformthemes": ("qxdgdesktopportal",),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "imageformats": ("qsvg",),
    "egldeviceintegrations": (),
    "generic": (),
    "wayland-graphics-integration-server": (),
}


def _is_kept(plugin: Path) -> bool:
    names = _KEPT.get(plugin.parent.name)
    return names is None or plugin.stem.removeprefix("lib") in names


hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in binaries if _is_kept(Path(source))]
