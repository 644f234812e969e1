"""Finds the function or class that `--python` names, and serves it.

The arguments are the source of protocol.py, the module or file, the name in it, and
the folders of `--python-path`. An error is one line, since the command quotes it.
"""

import importlib
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any


def locate(file: Path) -> tuple[Path, list[str]]:
    """The folder from which `file` is imported, and the parts of its module's name."""
    if not file.is_file():
        sys.exit(f"there is no file {file}")
    root, names = file.parent, [] if file.stem == "__init__" else [file.stem]
    while (root / "__init__.py").exists():
        root, names = root.parent, [root.name, *names]
    return root, names


def load(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except Exception as error:  # noqa: BLE001 - whatever it raises is the user's to read
        why = f"{type(error).__name__}: {error}"
        frames = traceback.extract_tb(error.__traceback__)[2:]
        places = [f"{f.filename}:{f.lineno}" for f in frames if f.filename[0] != "<"]
        if places:
            why = f"importing {name} raised {why} (at {places[-1]})"
        if isinstance(error, ModuleNotFoundError):
            why += f". It is neither in {os.getcwd()} nor installed for "
            why += f"{sys.executable}; --interpreter chooses another Python"
        sys.exit(why)


def find(module: ModuleType, name: str) -> Any:
    found: Any = module
    for part in name.split("."):
        found = getattr(found, part, None)
    if not callable(found):
        sys.exit(
            f"{module.__file__ or module.__name__} has no function or class {name}"
        )
    if isinstance(found, type) and not {"allows", "tags"} & set(dir(found)):
        sys.exit(f"the class {name} needs a method allows(self, url)")
    return found


def check_is_used(folder: Path) -> None:
    """A baseline that fell back on the installed parser would always agree with it."""
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    if not any(Path(file).is_relative_to(folder) for file in files if file):
        sys.exit(
            f"nothing was imported from {folder}; give --python-path the folder that "
            "holds your package, and import the package at the top of the module"
        )


def main(shared: str, where: str, name: str, *paths: str) -> None:
    protocol: dict[str, Any] = {}
    exec(shared, protocol)  # noqa: S102 - our own source
    replies = protocol["take_stdout"]()
    del sys.argv[1:]
    folders = [Path(path).resolve() for path in paths]
    first = [path for folder in folders for path in (folder / "src", folder)]
    sys.path[:0] = map(str, [*first, Path.cwd()])
    if where.endswith(".py"):
        root, names = locate(Path(where).resolve())
        sys.path.insert(len(first), str(root))
        # An old checkout may have the file's package, such as `tests`, but not the file.
        for end in range(1, len(names)):
            package = load(".".join(names[:end]))
            package.__path__ = [*package.__path__, str(root.joinpath(*names[:end]))]
        where = ".".join(names)
    parser = find(load(where), name)
    for folder in folders:
        check_is_used(folder)
    protocol["serve"](parser, where, replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
