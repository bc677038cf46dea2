"""Installs the project into clean environments, and checks that each serves the page and plays."""

import os
import re
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import httpx2

ROOT = Path(__file__).parents[1]


def build_wheel(folder: Path) -> str:
    command = sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT
    subprocess.run(command, check=True, capture_output=True)
    return str(next(folder.glob("*.whl")))


def install_and_play(requirement: str, folder: Path) -> int:
    """Returns the number of moves that the recruit made in reply to Egypt's first order."""
    venv.create(folder / "env")
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = sys.executable, "-m", "pip", "--python", str(folder / "env")
    subprocess.run(
        [*pip, "install", "--no-compile", requirement], check=True, capture_output=True, env=clean
    )
    command = scripts / "october73", "serve", "--no-browser", "--port", "0", "--data", folder
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=folder, env=clean
    ) as server:
        try:
            assert server.stdout is not None
            return _play(re.findall(r"http://\S+", server.stdout.readline())[0])
        finally:
            server.terminate()


def _play(url: str) -> int:
    with httpx2.Client(base_url=url, trust_env=False, timeout=60) as client:
        for path in ("", "main.js", "art/map.js", "styles/base.css", "api/rules/yom-kippur"):
            client.get(path).raise_for_status()
        body = {"scenario": "yom-kippur/basic", "players": {"israel": "recruit", "arab": "human"}}
        made = client.post("api/games", json=body).raise_for_status().json()
        client.headers["Authorization"] = f"Bearer {made['tokens']['arab']}"
        standing = client.get(path := f"api/games/{made['id']}").json()
        order = {"version": standing["version"], "actions": ["accept"]}
        reply = client.post(f"{path}/orders?since=0", json=order).raise_for_status().json()
        deadline = time.monotonic() + 60
        while not reply["actions"] and time.monotonic() < deadline:  # the recruit is thinking
            time.sleep(0.2)
            reply = client.get(f"{path}?since=0").raise_for_status().json()
        return sum(event["kind"] == "move" for event in reply["log"]["events"])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        sources = {"wheel": build_wheel(Path(name)), "git": f"git+{ROOT.as_uri()}"}
        for kind, requirement in sources.items():
            moves = install_and_play(requirement, Path(name, kind))
            print(f"Installed from {kind}: served the page, and the recruit made {moves} moves.")


if __name__ == "__main__":
    main()
