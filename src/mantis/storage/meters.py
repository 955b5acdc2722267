"""What this process has done. `web/server/metrics.py` serves it. A label is never a code or a name."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

tables = Gauge("mantis_tables", "Tables in memory.")
sockets = Gauge("mantis_sockets", "Open connections to tables.")
moves = Counter("mantis_moves", "Moves saved.", ["by"])
refusals = Counter("mantis_refusals", "Requests and moves refused.", ["kind"])
commits = Histogram("mantis_commit_seconds", "Writing transactions.", ["database"], buckets=_SECONDS)
requests = Histogram("mantis_request_seconds", "HTTP requests.", ["route", "status"], buckets=_SECONDS)
