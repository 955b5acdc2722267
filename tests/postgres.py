"""A real, throw-away PostgreSQL on loopback, which tests and benchmarks can stop and start again.

with Postgres() as postgres:
    environment = {"MANTIS_DATABASE": postgres.new_database()}
"""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.ports import spare_port

SBIN = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])


def programs():
    """The folder of `initdb` and `pg_ctl`: the one on the path, or else Debian's newest."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=None)
    return newest and newest.parent


class Postgres:
    """Only if it is `durable` does a commit wait for the disk, as a benchmark needs."""

    def __init__(self, *, durable=False):
        self._programs = programs()
        assert self._programs, "PostgreSQL is not installed: on Debian, apt-get install postgresql"
        self.folder = Path(tempfile.mkdtemp(prefix="mantis-postgres-"))
        self._data, self._numbers = self.folder / "data", itertools.count(1)
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self.port = spare_port()
        self._run("initdb", "--no-sync", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale", "C")
        settings = f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
        with (self._data / "postgresql.conf").open("a") as file:
            file.write(settings + ("" if durable else "fsync = off\nfull_page_writes = off\n"))
        self.start()
        # As on a real site, Mantis's user owns its database and nothing more.
        self.sql("CREATE ROLE mantis LOGIN")

    def address(self, name, user="mantis"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{name}"

    def new_database(self, *, like=None):
        """The address of an empty database, or of a copy of one that nobody is using."""
        name = f"mantis{next(self._numbers)}"
        # A locale that sorts otherwise than SQLite, as most sites' do.
        source = (
            f"{_name(like)} STRATEGY file_copy" if like else "template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'"
        )
        self.sql(f"CREATE DATABASE {name} OWNER mantis TEMPLATE {source}")
        return self.address(name)

    def drop_database(self, address):
        self.sql(f"DROP DATABASE {_name(address)} WITH (FORCE)")

    def sql(self, statement, address="postgres"):
        """As the superuser, giving any rows."""
        with psycopg.connect(self.address(_name(address), "postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def stop(self, mode="fast"):
        """`immediate` is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    @contextmanager
    def encrypted(self):
        """Gives its certificate, which is for localhost and signs itself."""
        make = "openssl req -x509 -nodes -subj /CN=localhost -keyout server.key -out server.crt"
        subprocess.run(make.split(), user=self._user, cwd=self._data, capture_output=True, check=True)
        self.sql("ALTER SYSTEM SET ssl = on")
        self.restart()
        try:
            yield self._data / "server.crt"
        finally:
            self.sql("ALTER SYSTEM RESET ssl")
            self.restart()

    @contextmanager
    def pooled(self, address):
        """Gives the address of a PgBouncer before that database, to which a pooling mode is added."""
        port, ours = spare_port(), f"host=127.0.0.1 port={self.port} dbname={_name(address)} user=mantis"
        (settings := self.folder / "pooler.ini").write_text(
            f"[databases]\nsession = {ours}\ntransaction = {ours} pool_mode=transaction\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        )
        command = [shutil.which("pgbouncer", path=SBIN), settings]
        with subprocess.Popen(command, user=self._user, stderr=subprocess.PIPE, text=True) as pooler:
            try:
                assert any("process up" in line for line in pooler.stderr)
                yield f"postgresql://mantis@127.0.0.1:{port}/"
            finally:
                pooler.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if (self._data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, "-D", self._data, *arguments],
            user=self._user,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
        )
        log = self.folder / "log"
        assert done.returncode == 0, done.stderr + (log.read_text()[-2000:] if log.exists() else "")


def _name(address):
    return address.rpartition("/")[2]
