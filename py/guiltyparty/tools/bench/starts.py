"""How soon a screen can be used and a game begins, and how much is downloaded first."""

import gzip
import io
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from http import HTTPStatus
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page

from guiltyparty.registry import GAMES
from guiltyparty.tools import loopback
from guiltyparty.tools.bench import baselines, floors
from guiltyparty.tools.bench.baselines import first_line
from guiltyparty.tools.bench.lab import HAS_SNAPSHOT, PLAYER, Lab, throttle
from guiltyparty.tools.bench.party import Party
from guiltyparty.tools.bench.report import Row, ratio
from guiltyparty.tools.chromium import launch_options
from guiltyparty.tools.relays import Relays
from guiltyparty.tools.server import Handler, serving

_FETCHED = """() => performance.getEntries()
    .filter(({ entryType }) => entryType === "navigation" || entryType === "resource")
    .filter(({ name }) => !name.startsWith("blob:"))
    .map(({ name }) => new URL(name).pathname.slice(1) || "index.html")"""
_WATCH_BAR = """window.barMoved = [];
new MutationObserver(() => barMoved.push(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["value"] })"""
_SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}
_LINGER_MS = 8_000

Clock = Callable[[Page, str], float]
Visit = tuple[Clock, str, Path | None]
"""How a visit is timed, its address, and the profile of a browser that has been there."""


def _clocked(call: str, page: Page, url: str) -> float:
    """The page's age when a call to `player`, made as the page opens, has come to its end."""
    page.add_init_script(f"window.clocked = Promise.resolve().then(() => player.{call})")
    page.goto(url, wait_until="commit")
    return float(page.evaluate("clocked"))


_first_paint = partial(_clocked, "firstPaint()")
_ready_to_type = partial(_clocked, "readyToType()")
_play_screen = partial(_clocked, "startAtOnce()")


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@cache
def _download(lab: Lab, game: str) -> float:
    """Megabytes, with each file gzipped, fetched for a first move."""
    with lab.browser() as page:
        _play_screen(page, f"{lab.url}#/new/{game}")
        page.evaluate("document.fonts.ready")
        names = set(page.evaluate(_FETCHED))
    return sum(len(_gzipped(lab.site / name)) for name in names) / 1e6


def _heaviest(lab: Lab) -> str:
    return max(GAMES, key=partial(_download, lab))


def measure_download(lab: Lab) -> Iterator[Row]:
    each = ", ".join(f"{info.title} {_download(lab, game):.2f}" for game, info in GAMES.items())
    most = _download(lab, _heaviest(lab))
    yield Row("Downloaded before the first move, gzipped", most, 3.9, " MB", each)


def _been_there(lab: Lab, profile: Path, clock: Clock, url: str, script: str = "") -> Visit:
    """A return, in a browser that stayed until all was cached and a while longer."""
    with lab.browser(profile) as page:
        clock(page, url)
        while page.evaluate("'guiltyParty' in window") and not page.evaluate(HAS_SNAPSHOT):
            page.wait_for_timeout(200)
        page.evaluate(script)
        page.wait_for_timeout(_LINGER_MS)
    return clock, url, profile


def _make_floors(lab: Lab, folder: Path, new_game: str) -> None:
    with lab.browser() as page:
        _play_screen(page, lab.url + new_game)
        floors.without_the_app(lab.site, folder, page.inner_html("#app"))
    for name, address in (("home", ""), ("setup", new_game)):
        with lab.browser() as page:
            page.goto(lab.url + address)
            page.wait_for_selector("html[data-ready]", state="attached")
            (folder / f"{name}.html").write_text(floors.still(page), encoding="utf-8")


def measure(lab: Lab) -> Iterator[Row]:
    new_game = f"#/new/{_heaviest(lab)}"
    times: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        empty, plain = stack.enter_context(baselines.served())
        _make_floors(lab, scratch / "site", new_game)
        ours, floor = lab.url, stack.enter_context(serving(scratch / "site")).url
        stills = stack.enter_context(serving(scratch / "site", 0, baselines.NoPolicy)).url
        visits: dict[str, Visit] = {
            "empty": (first_line, empty, None),
            "first": (_play_screen, ours + new_game, None),
            "first floor": (_play_screen, floor + new_game, None),
            "empty again": _been_there(lab, scratch / "stock", first_line, empty),
            "return": _been_there(
                lab, scratch / "ours", _play_screen, ours + new_game, "player.play(5)"
            ),
            "return floor": _been_there(lab, scratch / "floor", _play_screen, floor + new_game),
            "plain": (_first_paint, plain, None),
            "home": (_first_paint, ours, None),
            "home floor": (_first_paint, f"{stills}home.html", None),
            "setup": (_ready_to_type, ours + new_game, None),
            "setup floor": (_ready_to_type, f"{stills}setup.html", None),
        }
        for _ in range(lab.short_rounds):
            for name, (clock, url, profile) in visits.items():
                with lab.browser(profile) as page:
                    times[name].append(clock(page, url))
    for title, name, against, most in (
        ("First visit to play screen, against empty PyScript", "first", "empty", 0.45),
        ("Return visit to play screen, against empty PyScript", "return", "empty again", 0.3),
        ("Home screen drawn, against plain HTML", "home", "plain", 2),
        ("Set-up ready to type in, against plain HTML", "setup", "plain", 3),
    ):
        yield ratio(title, median(times[name]), median(times[against]), most)
        yield ratio("Its floor", median(times[f"{name} floor"]), median(times[against]), None)


class _Gzipping(Handler):
    """As a web host sends files. On loopback alone it would only cost time."""

    def send_head(self) -> Any:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return super().send_head()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(str(path)))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_gzipped(path))))
        self.end_headers()
        return io.BytesIO(_gzipped(path))


class _StockGzipping(_Gzipping, baselines.NoPolicy):
    pass


def measure_slow_line(lab: Lab) -> Iterator[Row]:
    times: dict[str, list[float]] = defaultdict(list)

    def visit(name: str, clock: Clock, url: str) -> list[float]:
        with lab.browser() as page, throttle(page, 4):
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", _SLOW_LINE)
            page.add_init_script(_WATCH_BAR)
            times[name].append(clock(page, url))
            return [*page.evaluate("barMoved"), times[name][-1]]

    with serving(lab.site, 0, _Gzipping) as site, baselines.served(_StockGzipping) as (empty, _):
        new_game = f"{site.url}#/new/{_heaviest(lab)}"
        # So that no timed visit waits for the server to compress.
        for clock, url in ((first_line, empty), (_play_screen, new_game)):
            with lab.browser() as page:
                clock(page, url)
        for _round in range(lab.rounds):
            visit("empty", first_line, empty)
            moments = visit("first", _play_screen, new_game)
            times["steps"].append(len(moments) - 1)
            times["still"].append(max(after - before for before, after in pairwise(moments)))
    found = {name: median(each) for name, each in times.items()}
    row = ratio(
        "First visit at 10 Mbit/s and 4× throttle, against empty PyScript",
        found["first"],
        found["empty"],
        None,
    )
    bar = (
        f"the bar moves {found['steps']:.0f} times, and rests for {found['still']:,.0f} ms at most"
    )
    yield row._replace(behind_it=f"{row.behind_it}; {bar}")


def measure_joining(lab: Lab) -> Iterator[Row]:
    times: dict[str, list[float]] = defaultdict(list)
    with (
        baselines.served() as (empty, plain),
        loopback.nostr_relay() as relay,
        serving(lab.site, relays=Relays([relay], [])) as server,
        lab.chromium.launch(**launch_options(for_rooms=True)) as browser,
    ):
        context = partial(browser.new_context, reduced_motion="reduce", service_workers="block")
        party = Party(context, server.url, next(iter(GAMES)))
        party.open_room()
        for number in range(lab.short_rounds):
            visits: dict[str, tuple[Clock, str]] = {
                "plain": (_first_paint, plain),
                "door": (_ready_to_type, party.link),
                "empty": (first_line, empty),
                "in": (partial(_clocked, f"joinAtOnce('Guest {number}')"), party.link),
            }
            for name, (clock, url) in visits.items():
                phone = party.device("about:blank")
                phone.add_init_script(path=PLAYER)
                phone.wait_for_timeout(500)
                times[name].append(clock(phone, url))
                phone.context.close()
    found = {name: median(each) for name, each in times.items()}
    yield ratio(
        "Join screen ready to type in, against plain HTML", found["door"], found["plain"], 3
    )
    title = "A phone’s first visit to the lobby, against empty PyScript"
    yield ratio(title, found["in"], found["empty"], None)
