"""Fetches the code and cards that the page did not need in order to start."""

import asyncio
import sys
from collections.abc import Callable, Iterable
from typing import Any

import _deferred_modules
from pyodide.ffi import create_once_callable
from pyscript import window
from sitecustomize import importer

from guiltyparty.browser.background import in_background
from guiltyparty.shell.context import NotLoaded

_UNREACHABLE = "That part of Guilty Party could not be downloaded. Check the connection and retry."
_packs = window.guiltyParty.packs
_loaded: set[str] = set()


def is_loaded(name: str) -> bool:
    return name in _loaded


def load_then(name: str, done: Callable[[str], None]) -> None:
    """Makes a bundle importable, and calls `done` with what went wrong, if anything did.

    A coroutine runs on a switched stack, where Chromium's heap sampler can crash the tab. So only
    micropip, which needs one, gets one.
    """

    def finish() -> None:
        _loaded.add(name)
        done("")

    async def install(wheels: list[str]) -> None:
        import micropip

        await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
        window.queueMicrotask(create_once_callable(finish))

    def arrived(wheels: Iterable[str] | None) -> None:
        if wheels is None:
            return done(_UNREACHABLE)
        importer.take_in()
        # importlib.invalidate_caches() would do, but it imports much of the email package.
        sys.path_importer_cache.clear()
        return in_background(install(paths)) if (paths := list(wheels)) else finish()

    if name in _loaded:
        window.queueMicrotask(create_once_callable(finish))
    else:
        window.guiltyParty.loadBundle(name, create_once_callable(arrived))


async def load(name: str) -> None:
    """The same, to wait for. Raises OSError if the bundle cannot be had."""
    outcome: asyncio.Future[str] = asyncio.get_running_loop().create_future()
    load_then(name, outcome.set_result)
    if trouble := await outcome:
        raise OSError(trouble)


class _RestOfLibrary:
    """The last importer to be asked: has the app fetch the rest of the library, and try again.

    The build ships whatever the app imports, but the library also imports parts of itself from
    inside functions and from C.
    """

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if not _packs.has("library") and name in _deferred_modules.NAMES.split():
            raise NotLoaded("library")


def watch_imports() -> None:
    sys.meta_path.append(_RestOfLibrary())
