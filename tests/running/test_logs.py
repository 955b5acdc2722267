import subprocess
import sys

import pytest

pytestmark = pytest.mark.server
CARELESS = """
import asyncio, logging, sys, threading, traceback, warnings
from mantis.storage.folder import StorageError
from mantis.web.server.logs import start_logging
from mantis.words.messages.storage import Remedy

start_logging()
name, log = sys.argv[1], logging.getLogger("mantis.careless")

def fail(name):
    try:
        open(name)
    except OSError as error:
        error.add_note(name)
        raise ExceptionGroup(name, [KeyError(name)]) from error

class Dropped:
    def __del__(self):
        fail(name)

async def main():
    asyncio.get_running_loop().call_soon(fail, name)
    asyncio.create_task(asyncio.to_thread(int, name))
    await asyncio.sleep(0.1)

log.warning("%s has %d cards: %s %r", name, 7, StorageError(Remedy.full()), ValueError(name))
log.warning("%(who)s", {"who": name})
log.warning(ValueError(name))
warnings.warn(name)
thread = threading.Thread(target=fail, args=[name])
thread.start()
thread.join()
Dropped()
asyncio.run(main())
try:
    {}[name]
except KeyError:
    logging.getLogger("uvicorn.error").error(traceback.format_exc())
"""


def careless_log():
    command = [sys.executable, "-c", CARELESS, "Quokka"]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stderr


def test_a_log_says_what_failed_and_where_but_not_for_whom(monkeypatch):
    monkeypatch.delenv("MANTIS_DEBUG", raising=False)
    log = careless_log()
    assert "Quokka" not in log
    assert "[withheld] has 7 cards: Free some space on the disk" in log
    assert log.count("FileNotFoundError: No such file or directory") == 3
    assert "in fail" in log and "UserWarning at <string>:" in log and log.endswith("\nKeyError\n")


def test_a_developer_can_ask_for_everything(monkeypatch):
    monkeypatch.setenv("MANTIS_DEBUG", "1")
    assert "KeyError: 'Quokka'" in careless_log()
