"""Packs a batch's findings, and the page's own map art, into one HTML file."""

import json
import posixpath
import re
from base64 import b64encode
from pathlib import Path
from string import Template

from october73.engine.terms import Json

_WEB = Path(__file__).parents[1] / "web"
_MAIN = "report/main.js"
_STYLES = "styles/base.css", "report/report.css"
_IMPORT = re.compile(r'(?<= from ")\.[\w./-]+(?=";$)', re.MULTILINE)


def write_report(path: Path, findings: Json) -> None:
    page = Template(_read("report/page.html")).substitute(
        styles="".join(map(_read, _STYLES)),
        modules=json.dumps({"imports": _modules()}),
        findings=json.dumps(findings, separators=(",", ":")).replace("<", "\\u003c"),
    )
    path.write_text(page, "utf-8")


def _read(name: str) -> str:
    return (_WEB / name).read_text("utf-8")


def _modules() -> dict[str, str]:
    """An import map of data addresses. These have no folder, so each import is made absolute."""
    modules: dict[str, str] = {}
    wanted = {_MAIN}
    while wanted:
        name = min(wanted)
        source = _read(name)
        for relative in set(_IMPORT.findall(source)):
            absolute = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            source = source.replace(f' from "{relative}";', f' from "{absolute}";')
            wanted.add(absolute)
        modules[name] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        wanted -= modules.keys()
    return modules
