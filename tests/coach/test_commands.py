import json

from mantis import Game
from mantis.coach import advise, review
from tests.expert.positions import played

FINISHED = played(["greedy", "random", "casual"])
GOING_ON = list(FINISHED.history())[7]


def records(*games, **changes):
    return "\n".join(json.dumps({**game.to_record(), **changes}) for game in games)


def test_advise_prints_a_line_for_each_record(cli):
    result = cli("advise", "-", "--json", stdin=records(FINISHED, GOING_ON))
    over, advice = map(json.loads, result.stdout.splitlines())
    assert over == {"best": None, "moves": [], "why": None}
    assert advice == advise(GOING_ON.view()).to_json()


def test_advise_says_when_the_game_is_over(cli):
    result = cli("advise", "-", stdin=records(FINISHED))
    assert (result.returncode, result.stdout) == (1, "")
    assert "the game is over" in result.stderr


def test_review_prints_json(cli):
    assert (
        json.loads(cli("review", "-", "--json", stdin=records(FINISHED)).stdout) == review(FINISHED).to_json()
    )


def test_names_stay_text(cli):
    names = ["[bold]Ana[/]", ":smile:", "李 {0}"]
    for command, game in (("advise", GOING_ON), ("review", FINISHED)):
        output = cli(command, "-", stdin=records(game, players=names)).stdout
        assert all(name in output for name in names)


def test_review_lists_every_move_on_request_and_copes_with_none(cli):
    output = cli(
        "review", "-", "--all", stdin=records(FINISHED, Game.new(["Ana", "Ben"])), COLUMNS="300"
    ).stdout
    assert all(move.sentence in output for move in review(FINISHED).moves)
    assert "Ben had no turn" in output
