"""The site with the app's own work taken out, to show how soon any app could start in its place."""

import html
import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import Page

from guiltyparty.tools.site.packs import archive
from guiltyparty.tools.site.sprite import Sprite

_READY = """import js
js.document.getElementById("app").innerHTML = js.document.getElementById("made").innerHTML
js.document.documentElement.setAttribute("data-ready", "")"""
_RULES_IN_USE = """() => {
    const matches = (selector) => document.querySelector(selector.replace(/::[-a-z]+/g, ":is(*)"));
    const kept = (rules) => [...rules].map((rule) => {
        if (rule.media) return `@media ${rule.media.mediaText} { ${kept(rule.cssRules)} }`;
        if (rule instanceof CSSFontFaceRule) return rule.cssText;
        return rule.selectorText && matches(rule.selectorText) ? rule.cssText : "";
    }).join("");
    return kept(document.styleSheets[0].cssRules).replaceAll('url("', 'url("static/');
}"""


def still(page: Page) -> str:
    """The screen as one file, with no script, and with only the rules and drawings that it uses."""
    screen, rules = page.inner_html("#app"), page.evaluate(_RULES_IN_USE)
    sprite = Sprite.gather().used_by(screen)
    return f'<!doctype html><meta charset="utf-8"><style>{rules}</style>{screen}{sprite}'


def without_the_app(site: Path, copy: Path, play_screen: str) -> None:
    """Pyodide and PyScript start as ever, and then two lines of Python show ready-made HTML."""
    shutil.copytree(site, copy)
    page = (site / "index.html").read_text(encoding="utf-8")
    build = json.loads(html.unescape(re.findall("""name="build" content='(.*?)'""", page)[0]))
    (copy / "nothing.py").write_text("")
    (copy / "nothing.pack").write_bytes(archive({}))
    build["packs"]["core"] = {"url": "nothing.pack", "size": 0}
    build |= {"games": [], "warm": "nothing.py"}
    for pattern, text in (
        ("""(?<=name="build" content=').*?(?=')""", json.dumps(build)),
        ('(?<=target="#python">).*?(?=</script>)', _READY),
        ('(?=<div id="python")', f'<template id="made">{play_screen}</template>'),
    ):
        before, after = re.split(pattern, page, maxsplit=1, flags=re.DOTALL)
        page = before + text + after
    (copy / "index.html").write_text(page, encoding="utf-8")
