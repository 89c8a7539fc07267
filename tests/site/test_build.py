"""The parts of the site build, without a browser."""

import re

import pytest

from guiltyparty.registry import GAMES
from guiltyparty.tools.site import checkout, licences, packs, preview, sprite, styles
from guiltyparty.tools.site.checkout import BuildError
from guiltyparty.tools.site.imports import imported_by, module_name
from guiltyparty.tools.site.output import Site


@pytest.mark.parametrize(
    ("path", "pack"),
    [
        ("guiltyparty/games/__init__.py", "core"),
        ("guiltyparty/decks/builtin.pyc", "core"),
        ("guiltyparty/games/dirty_minds/card.pyc", "workshop"),
        ("guiltyparty/games/dirty_minds/paper.pyc", "workshop"),
        ("guiltyparty/games/crime_master/editor/form.pyc", "workshop"),
        ("guiltyparty/ui/form.pyc", "workshop"),
        ("guiltyparty/games/dirty_minds/rules.py", "dirty-minds"),
        ("guiltyparty/_decks/crime-master/cards/01.json", "crime-master"),
        ("guiltyparty/_decks/crime-master/worlds/01.json", "master"),
        ("guiltyparty/decks/formats/anki.py", "workshop"),
        ("guiltyparty/games/dirty_minds/docket.pyc", "daily"),
        ("guiltyparty/_decks/crime-master/schedule.json", "daily"),
        ("guiltyparty/challenge/links.pyc", "challenge"),
        ("guiltyparty/table/dictionary.txt", "words"),
    ],
)
def test_files_go_to_the_pack_that_needs_them(path, pack):
    assert packs.pack_of(path) == pack


def test_no_module_imports_from_a_pack_that_may_not_have_loaded():
    sources = {path: data for path, data in packs.sources().items() if path.endswith(".py")}
    homes, needs = {module_name(p): packs.pack_of(p) for p in sources}, packs.needs()
    for module in homes:
        # The workshop asks for a game's pack before its editor or paper, and so on for the Master.
        if found := re.match(r"guiltyparty\.games\.(\w+)\.(editor|paper)", module):
            bundle = "master" if module.endswith("rehearsal") else found[1].replace("_", "-")
            homes[module] = f"workshop and {bundle}"
            needs[homes[module]] = [homes[module], *needs["workshop"], *needs[bundle]]
    too_early = [
        f"{path} imports {module}"
        for path, source in sources.items()
        for module in imported_by(path, source, eager_only=True)
        if homes.get(module, "core") not in {"core", *needs.get(homes[module_name(path)], [])}
    ]
    assert too_early == []


def test_tools_never_reach_the_browser():
    assert not [path for path in packs.sources() if path.startswith("guiltyparty/tools/")]


def test_a_syntax_error_is_reported_with_its_place():
    with pytest.raises(BuildError, match=r"a/b\.py, line 2"):
        imported_by("a/b.py", b"import os\ndef (")


def test_a_rebuild_drops_old_files_of_its_own_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_text("party.example")
    for content in (b"old", b"new"):
        site = Site()
        kept = {site.add_static("a.js", content), site.add_static_folder("b", {"c": content}) + "c"}
        site.write(tmp_path)
    found = {
        path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert found == {*kept, "CNAME"}


def test_a_plain_page_gets_only_the_symbols_that_it_reaches():
    symbols = {
        "a": '<symbol id="a"><use href="#b"/></symbol>',
        "b": '<symbol id="b"/>',
        "c": "<c/>",
    }
    svg = sprite.Sprite(symbols, "").used_by('<use href="#a"/>')
    assert symbols["a"] in svg and symbols["b"] in svg and symbols["c"] not in svg


def test_an_unknown_icon_or_font_is_named(tmp_path, monkeypatch):
    for name, text in (
        ("icons/mine.txt", "no-such-icon"),
        ("css/mine.css", "a { src: url(fonts/no-such-font.woff2) }"),
    ):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(checkout, "ASSETS", tmp_path)
    with pytest.raises(BuildError, match="no-such-icon"):
        sprite.Sprite.gather()
    with pytest.raises(BuildError, match="no-such-font"):
        styles.add_stylesheet(Site())


def test_a_new_game_needs_only_its_folder_and_the_registry(tmp_path, monkeypatch):
    (tmp_path / "toy").mkdir()
    for name, text in {
        "10-table.css": ".toy { background: url(felt.svg) }",
        "felt.svg": "<svg/>",
        "art.symbols.svg": '<svg><symbol id="lid-toy"/></svg>',
        "icons.txt": "dices",
    }.items():
        (tmp_path / "toy" / name).write_text(text)
    monkeypatch.setattr(checkout, "ASSETS", tmp_path)
    extras = (("toy-bot", ("guiltyparty/games/toy/bot",)),)
    monkeypatch.setitem(GAMES, "toy", GAMES["dirty-minds"]._replace(id="toy", extras=extras))
    site = Site()
    address = styles.add_stylesheet(site)
    assert re.search(rb"url\(felt\.\w+\.svg", site.files[address])
    assert set(sprite.Sprite.gather().symbols) == {"lid-toy", "i-dices"}
    needed = packs.needs()[packs.pack_of("guiltyparty/games/toy/bot.py")]
    assert needed == ["toy", "toy-bot", "words"]


def test_the_build_the_loader_and_the_shared_styles_name_no_game():
    names = "|".join(game.replace("-", ".") for game in GAMES)
    shared = [*checkout.ROOT.glob("py/guiltyparty/tools/site/*.*")]
    shared += [path for name in ("js", "css") for path in (checkout.ASSETS / name).iterdir()]
    naming = re.compile(rf"{names}|\.(dc|cm|dm)-", re.IGNORECASE)
    assert not [path.name for path in shared if naming.search(path.read_text("utf-8"))]


def test_the_site_carries_the_notices_of_what_it_ships():
    text = licences.notices().decode()
    for notice in ("SIL OPEN FONT LICENSE", "ISC License", "MPL-2.0", "Pallets", "Martin Porter"):
        assert notice in text
    assert "Kevin Atkinson" in text
    in_the_wasm = ("PYTHON SOFTWARE FOUNDATION", "libffi", "expat", "libmpdec", "zlib", "bzip2")
    for notice in (*in_the_wasm, "Emscripten", "musl", "HACL*", "Mozilla Public", "polyscript"):
        assert notice in text
    assert "esbuild" not in text


def test_a_gradient_inside_a_symbol_is_refused(tmp_path, monkeypatch):
    (tmp_path / "art").mkdir()
    drawing = '<svg><symbol id="a"><linearGradient id="g"/></symbol></svg>'
    (tmp_path / "art" / "mine.symbols.svg").write_text(drawing)
    monkeypatch.setattr(checkout, "ASSETS", tmp_path)
    with pytest.raises(BuildError, match="defs"):
        sprite.Sprite.gather()


def test_the_preview_has_a_whole_address_where_the_build_knows_the_sites(monkeypatch):
    monkeypatch.setenv("URL", "https://example.org/party/")
    assert preview.address() == "https://example.org/party/preview.png"
    monkeypatch.delenv("URL")
    assert preview.address() == "preview.png"
