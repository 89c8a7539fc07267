"""Sorts the Python code and the cards into packs: archives that the page fetches when needed."""

import importlib.util
import json
import marshal
import re
import sys
import zlib
from pathlib import Path

from guiltyparty.daily.schedule import schedules
from guiltyparty.registry import GAMES
from guiltyparty.table import dictionary
from guiltyparty.tools.site import bytecode, wheels
from guiltyparty.tools.site.checkout import ROOT, Files, cached, digest, digest_files, read_tree
from guiltyparty.tools.site.imports import imported_by, module_name
from guiltyparty.tools.site.output import Site
from guiltyparty.tools.site.scripts import pyscript_sources

PACKED = ("htpy", "markupsafe", "snowballstemmer")
"""The packages that are copied in beside the app."""
_LIBRARY = "lib/python3.13/"
_PACKAGES = f"{_LIBRARY}site-packages/"
_CORE_OF_DECKS = {"__init__", "schema", "builtin", "errors", "identity"}
_WORKSHOP_OF_A_GAME = {"card", "editor", "paper"}
_DAILY_OF_A_GAME = {"docket", "schedule"}
# For the build, and for Django, Starlette and the command line.
_UNUSED = {
    "guiltyparty/app/prerender.py",
    "guiltyparty/py.typed",
    "htpy/django.py",
    "htpy/starlette.py",
    "htpy/html2htpy.py",
}
# The library reaches these from C or inside functions, where tracing its imports cannot see them.
_HIDDEN_IMPORTS = {"encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "_pylong"}
# Python needs these before `sitecustomize` has set up its importer.
_BEFORE_THE_IMPORTER = re.compile(
    rf"{_LIBRARY}(encodings/(__init__|aliases|utf_8)|importlib/__init__|sitecustomize)\.pyc"
)
# Few of their modules are ever imported, so they stay out of Python's memory.
_LEFT_AS_FILES = {"library", "micropip"}
_CARDS = re.compile(r".*/_decks/[^/]+/(deck\.json|cards/.*|withdrawn/.*)")
_PYC_HEADER = 16


def needs() -> dict[str, list[str]]:
    """The packs behind each bundle that the app can ask for. `core` is always there."""
    docket = [game for game, each in schedules().items() if each.days == 1]
    return {
        **{game: [game] for game in GAMES},
        **{
            extra: [game, extra, dictionary.BUNDLE]
            for game, info in GAMES.items()
            for extra, _ in info.extras
        },
        dictionary.BUNDLE: [dictionary.BUNDLE],
        "library": ["library"],
        "workshop": ["library", "workshop"],
        "challenge": ["challenge"],
        "daily": ["daily", "challenge", *docket, dictionary.BUNDLE],
        "records": ["records", "challenge"],
        "room": ["room"],
        "qr": ["library", "micropip"],
        "xlsx": ["library", "micropip"],
        "encodings": ["library", "micropip"],
    }


def pack_of(path: str) -> str:
    for info in GAMES.values():
        for extra, beginnings in info.extras:
            if path.startswith(beginnings):
                return extra
    match path.split("/"):
        case ["guiltyparty", "games", _, name] if Path(name).stem in ("__init__", "schema"):
            return "core"
        case ["guiltyparty", "games", _, name, *_] if Path(name).stem in _WORKSHOP_OF_A_GAME:
            return "workshop"
        case ["guiltyparty", "games" | "_decks", _, name] if Path(name).stem in _DAILY_OF_A_GAME:
            return "daily"
        case ["guiltyparty", "ui", "form.py" | "form.pyc"]:
            return "workshop"
        case ["guiltyparty", "games" | "_decks", game, _, *_]:
            return game.replace("_", "-")
        case ["guiltyparty", "table", dictionary.PACKED.name]:
            return dictionary.BUNDLE
        case ["guiltyparty", "room", *_] | ["guiltyparty", "app", "pages", "room", *_]:
            return "room"
        case ["guiltyparty", "browser", "network.py" | "network.pyc"]:
            return "room"
        case ["guiltyparty", "workshop" | "challenge" | "records" | "daily" as package, _, *_]:
            return package
        case ["guiltyparty", "decks", name, *_] if Path(name).stem not in _CORE_OF_DECKS:
            return "workshop"
    return "core"


def sources() -> Files:
    """All that goes in the browser's site-packages, apart from wheels."""
    files = {
        f"guiltyparty/{name}": data
        for name, data in read_tree(ROOT / "py" / "guiltyparty").items()
        if not {"tools", "__pycache__"} & set(name.split("/"))
    }
    for name, data in read_tree(ROOT / "decks", "*/**/*").items():
        files[f"guiltyparty/_decks/{name}"] = _minified(name, data)
    files[f"guiltyparty/table/{dictionary.PACKED.name}"] = dictionary.word_list().encode()
    for package in PACKED:
        files |= _installed(package)
    # A game that is not yet in the registry is left out.
    packs = {"core", *needs()}
    return {name: files[name] for name in files if name not in _UNUSED and pack_of(name) in packs}


def _minified(name: str, data: bytes) -> bytes:
    if not name.endswith(".json"):
        return data
    return json.dumps(json.loads(data), ensure_ascii=False, separators=(",", ":")).encode()


def _installed(package: str) -> Files:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return _under(f"{package}/", read_tree(Path(spec.origin).parent, "**/*.py"))


def _under(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def archive(files: Files) -> bytes:
    """Deflate as one stream, which is a fifth smaller than a zip and which browsers undo natively.

    Inside is a line of JSON that lists names and sizes, and then the files' contents.
    """

    def make() -> bytes:
        index = json.dumps([[name, len(files[name])] for name in sorted(files)]).encode()
        return zlib.compress(b"".join([index, b"\n", *(files[name] for name in sorted(files))]), 9)

    return cached(digest("archive", "9", digest_files(files)), make)


def _library(app: Files) -> tuple[Files, Files]:
    """The compiled standard library, as what is needed to start and play, and the rest."""
    wanted = _HIDDEN_IMPORTS | {
        module
        for path, source in app.items()
        if path.endswith(".py") and pack_of(path) != "workshop"
        for module in imported_by(path, source, eager_only=not path.startswith("guiltyparty/"))
        if module.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}
    }
    used = {f"{name}c" for name in bytecode.library_files_used_by(wanted)}
    library = wheels.unzip((bytecode.PYODIDE / "python_stdlib.zip").read_bytes())
    code = bytecode.compiled(library)
    start = {name: code.pop(name) for name in used}
    deferred = " ".join(sorted(module_name(name[:-1]) for name in code if name.endswith(".pyc")))
    start |= bytecode.compiled(
        {
            "sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes(),
            "_deferred_modules.py": f"NAMES = {deferred!r}".encode(),
        }
    )
    return _under(_LIBRARY, start), _under(_LIBRARY, code)


def _for_the_importer(pack: str, files: Files) -> Files:
    """The same pack with its modules in one file, which `sitecustomize` reads."""
    if pack in _LEFT_AS_FILES:
        return files
    modules, others = {}, {}
    for path, data in sorted(files.items()):
        if path.endswith(".pyc") and not _BEFORE_THE_IMPORTER.fullmatch(path):
            source = path.removeprefix(_PACKAGES).removeprefix(_LIBRARY)[:-1]
            modules[module_name(source)] = (f"/{path}", data[_PYC_HEADER:])
        else:
            others[path] = data
    # Every Python writes and reads version 2 alike.
    return others | {f"modules/{pack}": marshal.dumps(modules, 2)}


def _warm_up(app: Files) -> bytes:
    """What runs before a snapshot is taken: it imports all of the app that needs no page."""
    modules = [
        module_name(path)
        for path in app
        if path.endswith(".py")
        and path.startswith("guiltyparty/")
        and not path.startswith("guiltyparty/browser/")
        and pack_of(path) in {"core", *GAMES}
    ]
    modules += ["base64", "html"]  # For PyScript, which itself cannot be imported without a page.
    script = Path(__file__).with_name("warm_up.py").read_text(encoding="utf-8")
    return f"{script}\nwarm_up({modules})".encode()


def _is_all_in_a_snapshot(files: Files) -> bool:
    """A snapshot holds modules and cards, but no files."""
    return all(path.endswith(".pyc") or _CARDS.fullmatch(path) for path in files)


def add_packs(site: Site) -> dict[str, object]:
    """Add every pack and wheel, and return the page's directory of them."""
    app = sources()
    start, rest = _library(app | pyscript_sources())
    packs: dict[str, Files] = {name: {} for names in needs().values() for name in names}
    # PyScript writes its sources out at each start, but the importer finds these first.
    start |= _under(_PACKAGES, bytecode.compiled(pyscript_sources()))
    packs |= {"python": start, "library": rest, "core": {}}
    packs["micropip"] = _under(_PACKAGES, wheels.contents("micropip"))
    for path, data in bytecode.compiled(app).items():
        packs[pack_of(path)][_PACKAGES + path] = data
    archives = {name: archive(_for_the_importer(name, files)) for name, files in packs.items()}
    return {
        "packs": {
            name: {"url": site.add_static(f"{name}.pack", data), "size": len(data)}
            for name, data in archives.items()
        },
        "bundles": needs(),
        "games": list(GAMES),
        "inSnapshot": [
            name for name in ("python", "core", *GAMES) if _is_all_in_a_snapshot(packs[name])
        ],
        "wheels": wheels.add_wheels(site),
        "warm": site.add_static("warm.py", _warm_up(app)),
    }
