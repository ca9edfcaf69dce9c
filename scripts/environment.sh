# Sourced by the other scripts: makes .venv in the checkout, and keeps it in step with pyproject.toml.
cd "$(dirname "$0")/.."

# usage: prepare_environment [EXTRAS]
prepare_environment() {
    [ -x .venv/bin/pip ] || "${PYTHON:-python3}" -m venv .venv
    marker=".venv/installed${1:-}"
    if ! cmp -s pyproject.toml "$marker"; then
        .venv/bin/python -m pip install --quiet --editable ".${1:-}"
        cp pyproject.toml "$marker"
    fi
}

# usage: python_with MODULE...   Prints a Python that has the modules: PYTHON, or else .venv's, or else python3.
python_with() {
    modules=$(echo "$*" | sed 's/ /, /g')
    for python in "${PYTHON:-.venv/bin/python}" "${PYTHON:-python3}"; do
        if "$python" -c "import sys, $modules; sys.exit(sys.version_info < (3, 10))" 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "$python is not a Python from 3.10 on that can import $modules." >&2
    echo "Name one with PYTHON, or run scripts/test once with a network to make .venv." >&2
    return 1
}
