"""Makes sure that there is a Chromium: the machine's, else Debian's, else Playwright's own."""

import os
import shutil
import subprocess
import sys

from tests.browser.harness import find_chromium

if __name__ == "__main__":
    if not find_chromium() and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "chromium"],
            env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        )
    if (
        not find_chromium()
        and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode
    ):
        sys.exit("The browser tests need Chromium: install it, or name one in MANTIS_CHROMIUM.")
