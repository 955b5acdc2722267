"""What `kills` loads once and forks each server from, since a thousand whole starts would take hours."""

from importlib import import_module

for module in (
    "benchmarks.load",
    "mantis.cli.commands.serve",
    "mantis.storage.postgres.home",
    "mantis.web.running",
    "tests.running.deployed",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
):
    import_module(module)
