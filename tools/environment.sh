# shellcheck shell=sh
# For ./play and ./check: keeps .venv in step with pyproject.toml and constraints.txt.

# Usage: install NAME REQUIREMENT
install() {
    if [ ! -x .venv/bin/pip ]; then
        for python in python3 python3.13 python3.12 python3.11 python ""; do
            [ -n "$python" ] || { echo "October 73 needs Python 3.11 or newer." >&2; exit 1; }
            "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
        done
        "$python" -m venv --clear .venv
    fi
    wanted=$(cat pyproject.toml constraints.txt | cksum)
    if [ "$(cat ".venv/installed-$1" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing into .venv; this happens once." >&2
        .venv/bin/pip install --quiet --disable-pip-version-check -c constraints.txt -e "$2"
        echo "$wanted" >".venv/installed-$1"
    fi
}
