"""Checks what other people will install: `python -m tools.installs wheels` or `oldest`. Both need uv."""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = (
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
UV = [sys.executable, "-m", "uv", "--quiet", "pip"]


def wheels():
    """The pins resolve, with nothing to compile, on every system and Python that the README names."""
    pins = ["--extra", "lab", "--extra", "postgres", "--constraint", "constraints.txt"]
    command = [*UV, "compile", "pyproject.toml", *pins, "--only-binary", ":all:"]
    failed = [
        f"{platform} {python}"
        for platform, python in product(PLATFORMS, PYTHONS)
        if subprocess.run(
            [*command, "--python-platform", platform, "--python-version", python], stdout=subprocess.DEVNULL
        ).returncode
    ]
    print(f"No wheels for {', '.join(failed)}." if failed else "Every system has its wheels.")
    return bool(failed)


def oldest():
    """The tests pass with the lowest version that pyproject.toml allows of each thing that Mantis needs."""
    with tempfile.TemporaryDirectory() as folder:
        python, lowest = Path(folder, "bin", "python"), Path(folder, "lowest.txt")
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        options = ["--extra", "lab", "--resolution", "lowest-direct", "--output-file", lowest]
        subprocess.run([*UV, "compile", "pyproject.toml", *options], check=True)
        subprocess.run(
            [*UV, "install", "--python", python, "-e", ".[dev]", "--constraint", lowest], check=True
        )
        return subprocess.run([python, "-m", "pytest", "-m", "not slow", *sys.argv[2:]]).returncode


if __name__ == "__main__":
    sys.exit({"wheels": wheels, "oldest": oldest}[sys.argv[1]]())
