"""How results scale, measured through a real server at 1,000 and 10,000 matches, and then at 50,000.

    python benchmarks/results.py           # everything
    python benchmarks/results.py exports   # only the memory and time of importing large exports

While the slow jobs run, a second client keeps asking for a live table, to see how long it is kept waiting.
"""

import csv
import datetime
import io
import itertools
import json
import os
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import httpx
import openpyxl

from mantis.results import Ledger
from mantis.results import history as stored
from mantis.results.players import Roster
from mantis.results.result import Result, Seat

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server import KEY, Server, auth

SIZES = (1_000, 10_000)
NAMES = ["Ana", "Ben", "Zoë", "Dee", "Cy", "Noor", "Omar", "Pia", "Quinn", "Raj", "Sol", "Tao"]
MATCHES_A_DAY = 5
REPEATS = 7
LARGE = 50_000
EXPORT_MEGABYTES = (200, 20)


def history(matches: int) -> list[list[object]]:
    """A sheet with a column for each player, ending yesterday."""
    generator = random.Random(1)
    rows: list[list[object]] = [["Date", *NAMES]]
    for number in range(matches):
        day = datetime.date.today() - datetime.timedelta(days=1 + (matches - 1 - number) // MATCHES_A_DAY)
        winner, *others = generator.sample(NAMES, generator.randint(3, 5))
        scores = {name: generator.choice([0, *range(2, 10)]) for name in others} | {winner: 10}
        rows.append([day, *map(scores.get, NAMES)])
    return rows


def as_csv(rows: list[list[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows: list[list[object]]) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def milliseconds(request: Callable[[], httpx.Response], status: int = 200) -> float:
    start = time.perf_counter()
    response = request()
    elapsed = 1000 * (time.perf_counter() - start)
    assert response.status_code == status, response
    return elapsed


def typical(request: Callable[[], httpx.Response]) -> float:
    return statistics.median(milliseconds(request) for _ in range(REPEATS))


class Bench:
    def __init__(self, server: Server) -> None:
        self.server, self.http = server, server.http
        self.http.headers.update(auth(KEY))
        self.code = self.http.post("/api/rooms", json={"name": "Ana"}).json()["code"]
        self.losers = itertools.product(range(2, 10), repeat=4)
        self.figures: dict[str, float] = {}

    def upload(self, data: bytes) -> httpx.Response:
        return self.http.post("/results/import", files={"file": ("results", data)}, data={"action": "import"})

    def save(self, path: str, days_ago: int = 0, *, follow: bool = True) -> httpx.Response:
        """Post the form, and load the page that follows."""
        form = {
            "token": secrets.token_hex(),
            "date": datetime.date.today() - datetime.timedelta(days=days_ago),
        }
        # Each is a different game, or the form would ask whether it was entered twice.
        for seat, count in enumerate((10, *next(self.losers))):
            form |= {f"name{seat}": NAMES[seat], f"count{seat}": count}
        return self.http.post(path, data=form, follow_redirects=follow)

    def beside_a_table(self, title: str, request: Callable[[], httpx.Response]) -> None:
        with httpx.Client(base_url=self.server.url, trust_env=False) as client:
            client.get(path := f"/api/rooms/{self.code}")
            with meanwhile(lambda: milliseconds(lambda: client.get(path))) as waits:
                self.figures[title] = milliseconds(request)
        self.figures[f"  a table's median wait during {title.split()[0].lower()}"] = statistics.median(waits)
        self.figures[f"  a table's longest wait during {title.split()[0].lower()}"] = max(waits)

    def run(self, matches: int) -> dict[str, float]:
        rows, figures, get = history(matches), self.figures, self.http.get
        sheet, workbook = as_csv(rows), as_xlsx(rows)
        self.beside_a_table("Import of a CSV file", lambda: self.upload(sheet))
        assert get(f"/results/matches/{matches}").status_code == 200
        figures["Standings page, first visit"] = milliseconds(lambda: get("/results"))
        figures["Standings page"] = typical(lambda: get("/results"))
        figures["Standings page, one year and rule set"] = typical(
            lambda: get("/results?period=year&rules=standard")
        )
        figures["A player's page"] = typical(lambda: get("/results/players/1"))
        figures["Form for a match"] = typical(lambda: get("/results/new"))
        figures["Recording a match, first time"] = milliseconds(lambda: self.save("/results/new"))
        figures["Recording a match"] = typical(lambda: self.save("/results/new"))
        figures["Recording a match of 30 days ago"] = typical(lambda: self.save("/results/new", 30))
        figures["The same history again, as xlsx"] = milliseconds(lambda: self.upload(workbook))
        assert get(f"/results/matches/{matches + 2 * REPEATS + 2}").status_code == 404
        self.beside_a_table(
            "Correction of the oldest match", lambda: self.save("/results/matches/1/edit", 5000)
        )
        figures["Export as JSON"] = milliseconds(lambda: get("/results/export.json"))
        too_large = b"0" * 20_500_000
        figures["Refusal of a 20.5 MB file"] = milliseconds(lambda: self.upload(too_large), 413)
        return figures


def fill(ledger: Ledger, names: list[str]) -> None:
    generator, arrivals = random.Random(1), []
    with ledger.database.writing() as db:
        roster = Roster(db)
        for day, *scores in history(LARGE)[1:]:
            counts = [score for score in scores if score is not None]
            seats = list(map(Seat, generator.sample(names, len(counts)), counts))
            arrivals.append((roster.seat(Result.checked(day, seats)), stored.Provenance()))
        stored.add(db, arrivals)


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


@contextmanager
def meanwhile(action: Callable[[], float]) -> Iterator[list[float]]:
    """Repeats the action until the block ends, and gives the times that it took."""
    done, times = threading.Event(), []

    def repeat() -> None:
        while not done.wait(0.01) or not times:
            times.append(action())

    with ThreadPoolExecutor(1) as pool:
        repeating = pool.submit(repeat)
        try:
            yield times
        finally:
            done.set()
        repeating.result()


def crowded(bench: Bench, ledger: Ledger) -> dict[str, float]:
    """Old matches are corrected by 18 commands, six at a time, while somebody keeps using the Record form."""
    get, first = bench.http.get, ledger.match(1).result
    pages = {"Standings page": "", "A player's page": "/players/1", "Form for a match": "/new"}
    figures = {title: typical(lambda path=path: get(f"/results{path}")) for title, path in pages.items()}
    figures["Recording a match"] = typical(lambda: bench.save("/results/new"))
    figures["Correcting the oldest match, lock held"] = timed(
        lambda: ledger.edit(1, replace(first, seats=first.seats[::-1]))
    )

    def fails(words: list[str]) -> bool:
        command = [sys.executable, "-m", "mantis", *words]
        environment = os.environ | {"MANTIS_DATA": str(ledger.folder)}
        return subprocess.run(command, env=environment, capture_output=True).returncode != 0

    def wait_to_write() -> float:
        start = time.perf_counter()
        with ledger.database.writing():
            return 1000 * (time.perf_counter() - start)

    commands = [
        words.split()
        for number in range(1, 7)
        for words in (
            f"edit {number} Ana=10 Ben={number}",
            f"delete {number + 6}",
            f"record Cy=10 Dee={number}",
        )
    ]
    with (
        meanwhile(lambda: milliseconds(lambda: bench.save("/results/new", follow=False), 303)) as forms,
        meanwhile(wait_to_write) as waits,
        ThreadPoolExecutor(6) as pool,
    ):
        figures["Commands that failed, of 18"] = sum(pool.map(fails, commands))
    figures["  the Record form meanwhile, median"] = statistics.median(forms)
    figures["  the Record form meanwhile, longest"] = max(forms)
    figures["  longest wait for the write lock"] = max(waits)
    return figures


def write_export(file: Path, megabytes: int) -> None:
    """A line at a time, since a command's peak memory starts from this process's."""
    generator, first = random.Random(1), datetime.date(2000, 1, 1)
    with file.open("w", encoding="ascii") as text:
        written = text.write('{"format": "mantis-results", "version": 1, "players": [], "matches": [')
        for number in itertools.count():
            names = generator.sample(NAMES, generator.randint(3, 5))
            scores = [10, *sorted(generator.sample(range(2, 10), len(names) - 1), reverse=True)]
            match = {
                "id": str(uuid.UUID(int=generator.getrandbits(128))),
                "date": str(first + datetime.timedelta(days=number // 100)),
                "rules": "standard",
                "seats": [
                    {"name": name, "kind": "player", "score": score, "place": place}
                    for place, (name, score) in enumerate(zip(names, scores, strict=True), 1)
                ],
            }
            written += text.write(f"{',' * bool(number)}\n{json.dumps(match, separators=(',', ':'))}")
            if written >= megabytes * 10**6:
                break
        text.write("\n]}\n")


def report_import(title: str, file: Path, folder: Path) -> None:
    command = [sys.executable, "-m", "mantis", "import", str(file), "--json"]
    environment, start = os.environ | {"MANTIS_DATA": str(folder)}, time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        report = json.load(process.stdout)
        _, _, used = os.wait4(process.pid, 0)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    figures = (file.stat().st_size / 10**6, report["added"], report["already_there"], peak / 10**6)
    times = (time.perf_counter() - start, used.ru_utime + used.ru_stime)
    print(f"{title:<28}", *(f"{each:>9,.0f}" for each in (*figures, *times)), flush=True)


def exports() -> None:
    headings = ("File, MB", "Added", "Known", "Peak, MB", "Seconds", "Of CPU")
    print(f"{'Importing an export':<28}", *(f"{each:>9}" for each in headings))
    large, small = EXPORT_MEGABYTES
    with tempfile.TemporaryDirectory() as scratch:
        files = {form: Path(scratch, f"export.{form}") for form in ("json", "csv")}
        write_export(files["json"], large)
        report_import("JSON, into a fresh club", files["json"], Path(scratch, "large"))
        write_export(files["json"], small)
        for form, file in files.items():
            if form == "csv":
                with file.open("wb") as output:
                    command = [sys.executable, "-m", "mantis", "export", "--format", "csv"]
                    environment = os.environ | {"MANTIS_DATA": str(Path(scratch, "json"))}
                    subprocess.run(command, env=environment, stdout=output, check=True)
            for into in ("a fresh club", "the same club"):
                report_import(f"{form.upper()}, into {into}", file, Path(scratch, form))


def main() -> None:
    exports()
    if sys.argv[1:] == ["exports"]:
        return
    print()
    columns = []
    for matches in SIZES:
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
            columns.append(Bench(server).run(matches))
    print(f"{'Milliseconds, with this many matches':<46}", *(f"{size:>8,}" for size in SIZES), "   ratio")
    for title, small in columns[0].items():
        large = columns[1][title]
        print(f"{title:<46} {small:>8,.0f} {large:>8,.0f} {large / small:>8.1f}")

    columns, clubs = [], (NAMES, [*NAMES, *(f"Player {number}" for number in range(len(NAMES), 1000))])
    for names in clubs:
        with (
            tempfile.TemporaryDirectory() as scratch,
            Server(Path(scratch, "data")) as server,
            Ledger(server.folder) as ledger,
        ):
            fill(ledger, names)
            columns.append(crowded(Bench(server), ledger))
    print(f"\n{f'At {LARGE:,} matches, with this many players':<46}", *(f"{len(each):>8,}" for each in clubs))
    for title in columns[0]:
        print(f"{title:<46}", *(f"{column[title]:>8,.0f}" for column in columns))


if __name__ == "__main__":
    main()
