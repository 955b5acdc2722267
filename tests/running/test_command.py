"""deploy/mantis gives a command the settings that systemd gives the service."""

import json
import os
import subprocess
import sys

import pytest

from tests.running.deployed import deployed

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it is for a Debian server")
ADDRESS = "postgresql://ana:pa$$w;rd@db/mantis?sslmode=require&connect_timeout=5"


@pytest.fixture
def run(tmp_path):
    """In place of runuser, a program that prints what it was given."""
    show = "import json, os, sys; print(json.dumps([sys.argv[1:], dict(os.environ)]))"
    changes = {
        "/etc/default/mantis": str(tmp_path / "settings"),
        '"/sbin/runuser"': f"{sys.executable!r}, '-c', {show!r}",
    }
    (tmp_path / "mantis").write_text(deployed("mantis", changes))

    def run(settings, *arguments):
        if settings is not None:
            (tmp_path / "settings").write_bytes(settings.encode())
        command = [sys.executable, tmp_path / "mantis", *arguments]
        return subprocess.run(command, env={}, capture_output=True, text=True)

    return run


def test_a_backup_is_of_the_services_database(run):
    settings = deployed("settings", {}) + f"MANTIS_DATABASE={ADDRESS}\n"
    arguments, given = json.loads(run(settings, "backup", "my folder").stdout)
    assert arguments == ["-u", "mantis", "--", "/opt/mantis/build/current/bin/mantis", "backup", "my folder"]
    assert (given["MANTIS_DATABASE"], given["MANTIS_DATA"]) == (ADDRESS, "/var/lib/mantis/data")


@pytest.mark.parametrize(
    ("settings", "value"),
    [
        (f"A='{ADDRESS}'", ADDRESS),
        (f'A="{ADDRESS}"', ADDRESS),
        ("  A = two words \r\n", "two words"),
        ('A=`id` $(id) ~ # it\'s "all" café', '`id` $(id) ~ # it\'s "all" café'),
        ("A=one\\\ntwo\\\\\\x\\ ", "onetwo\\x "),
        ("A=' one\\\nB=two '", " one\\\nB=two "),
        ('A="\\"\\$\\x\\\n" \'y\' z', '"$\\xyz'),
        ("A=old\nno value\nA=new\n#A=it's\n ;A=1\nexport A=2\nA", "new"),
        ("A=\nB=1", ""),
    ],
)
def test_settings_are_read_as_systemd_reads_them(run, settings, value):
    assert json.loads(run(settings).stdout)[1]["A"] == value


def test_nothing_is_run_without_the_settings(run):
    result = run(None, "backup")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("mantis: [Errno 2] No such file")
