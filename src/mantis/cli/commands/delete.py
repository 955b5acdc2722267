from mantis.cli import results
from mantis.cli.output import JsonFlag


def command(match_id: results.MatchId, as_json: JsonFlag = False) -> None:
    """Take a match out of the standings. mantis restore brings it back."""
    with results.open_ledger() as ledger:
        ledger.delete(match_id)
        results.show_match(ledger.match(match_id), "Deleted", as_json)
