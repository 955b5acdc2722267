import json


def test_record_and_edit_keep_a_head_start_until_it_is_taken_away(cli):
    def match(*arguments):
        return json.loads(cli(*arguments, "--json").stdout)

    assert match("record", "Ana=15", "Mia=11", "--head-start", "mia=4")["head_starts"] == {"Ana": 0, "Mia": 4}
    assert match("edit", "1", "Mia=12", "Ana=15")["head_starts"] == {"Ana": 0, "Mia": 4}
    assert match("edit", "1", "--head-start", "Mia=0")["unrated"] is None
    assert "not one of the players" in cli("edit", "1", "--head-start", "Cy=2").stderr


def test_a_terminal_game_has_one_and_suggests_the_next(cli):
    told = cli(
        "play", "Mia", "bot:expert", "--head-start", "Mia=3", "--seed", "1", stdin="score\n" * 60
    ).stdout
    assert "Head start: Mia 3." in told
    assert " 3/15" in told
    assert "To even it up next time: --head-start Mia=" in told
