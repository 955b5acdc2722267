"""The coach at the table, the review, and trying a position again."""

import json

import pytest
from playwright.sync_api import expect

from mantis import Game
from mantis.coach import review
from mantis.coach.accuracy import Accuracy
from tests.browser.harness import axe_violations, keep_screenshot
from tests.browser.playing import play_to_the_end, room_of, sit_at, turn_shown
from tests.browser.second_club import in_both_clubs
from tests.games import NAMES, before_the_end, plant, played


def test_the_coach_advises_and_the_review_steps_through_the_game(page, server):
    game, _ = before_the_end(NAMES[:3])
    sit_at(page, server, plant(server.folder, list(game.history())[-4], coach=True, bots=[1, 2]), [0])

    def follow_the_coach(page):
        page.click("text=Ask the coach")
        expect(page.locator(".tag").first).to_contain_text("win")
        page.click(".ready .tank.best")

    play_to_the_end(page, follow_the_coach)
    finished = room_of(page, server)
    page.click("#to-review")
    expect(page.locator("#lessons-title")).to_contain_text("you")
    expect(page.locator("#sums")).to_be_hidden()
    page.click("text=Details")
    expect(page.locator("#chart polyline")).to_have_count(3)
    ended = Game.from_record(server.http.get(f"/api/rooms/{finished['code']}/record").json())
    for row, player in zip(page.locator("#sums tbody").all(), review(ended).players, strict=True):
        cells = [int(cell.replace("−", "-")) / 100 for cell in row.locator("td").all_inner_texts()]
        parts = [player.before_deal, -player.mistakes, player.others_play, player.luck, player.network_error]
        assert cells == pytest.approx([*parts, player.result], abs=0.026)
    assert axe_violations(page) == []
    page.get_by_label("Next move").click()
    expect(page.locator("#headline")).to_have_text("Move 2")
    turn = next(turn for turn, move in enumerate(finished["moves"]) if turn and move["seat"] == 1)
    page.locator("#turn").fill(str(turn))
    page.click("text=Try it as Ben")
    page.wait_for_selector(".ready")
    retry = room_of(page, server)
    assert (retry["game"]["turn"], retry["game"]["to_move"]) == (turn, 1)
    assert retry["practice"] == "retry"
    assert retry["moves"][:turn] == [{**move, "by": None} for move in finished["moves"][:turn]]


def test_the_review_says_which_moves_were_a_stand_ins(page):
    game = played(Game.new(["You", "Ben", "Cy"], seed=1))
    turns = [turn for turn, move in enumerate(game.moves) if move.seat == 0]
    by = ["stand-in" if turn in turns[1:] else "player" for turn in range(game.turn)]
    record = json.dumps({**game.to_record(), "by": by}).encode()
    page.set_viewport_size({"width": 320, "height": 640})
    page.click("#more summary")
    page.click("text=Review a game")
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    expect(page.locator("#players button").first).to_contain_text(f"Own moves: 1 of {len(turns)}.")
    expect(page.locator("#summary")).to_contain_text("A stand-in made moves 4, 7, ")
    page.click("#step-through")
    page.locator("#turn").fill(str(turns[1]))
    expect(page.locator("#comment")).to_contain_text("Stand-in's move Your stand-in ")
    assert axe_violations(page) == []


@in_both_clubs
def test_an_uploaded_record_is_reviewed_or_explained(page):
    record = json.dumps(played(Game.new(NAMES, seed=1)).to_record()).encode()
    page.click("#more summary")
    page.click("text=Review a game")
    page.set_input_files(
        "#file", {"name": "cut.json", "mimeType": "application/json", "buffer": record[:200]}
    )
    expect(page.locator("#problem")).to_contain_text("cut off")
    page.set_input_files("#file", {"name": "whole.json", "mimeType": "application/json", "buffer": record})
    expect(page.locator("#players button")).to_have_count(6)


@pytest.mark.parametrize("size", [(320, 568), (390, 720)])
def test_on_a_phone_a_reader_picks_a_lesson_tries_it_and_comes_back(server, device, size):
    names = ["Grandma Wilhelmina", "Bartholomew", "Cy", "Alexandria-Rose", "Eli", "Fay"]
    game = played(Game.new(names, seed=2), bot="casual")
    reviewed, record = review(game), json.dumps(game.to_record()).encode()
    page = device(size)
    page.goto(server.owner_link)
    page.goto(f"{server.url}/review")
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    shown = [str(Accuracy(player.accuracy, 0).shown) for player in reviewed.players]
    expect(page.locator("#players .accuracy")).to_have_text(shown)
    expect(page.locator("#lessons-title")).to_contain_text("Tap your name")
    page.click("#players >> text=Grandma")
    page.locator("#lessons button").first.click()
    turn = reviewed.players[0].lessons[0]
    expect(page.locator("#comment")).to_contain_text(reviewed.moves[turn].lesson)
    expect(page.locator(".lesson")).to_be_in_viewport(ratio=1)
    for control in ("#retry", "#study", "#next"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    assert f"scores={'-'.join(map(str, list(game.history())[turn].scores))}&seat=0" in page.get_attribute(
        "#study", "href"
    )
    page.click("#retry")
    page.wait_for_selector(".ready")
    assert turn_shown(page) == turn
    page.click(f'.ready .tank[data-seat="{reviewed.moves[turn].target}"]')
    wins = [choice.win for choice in reviewed.moves[turn].choices]
    expect(page.locator("#second-try")).to_contain_text(f"to win, and the best {max(wins):.0%}")
    page.go_back()
    expect(page.locator("#headline")).to_have_text(f"Move {turn + 1}")
    page.click("#back")
    expect(page.locator("#lessons-title")).to_have_text("What Grandma Wilhelmina could learn")
    expect(page.locator("#lessons button").first).to_be_visible()


def test_a_last_move_tried_again_has_its_verdict_in_the_ending_and_guests_are_translated(server, device):
    # When nobody scores the pile runs out, so the last move ends the game whatever it is.
    game = Game.new(["Guest", "Guest 2", "Ana"], seed=1)
    while not game.over:
        game = game.play((game.to_move + 1) % 3)
    page, record = device((320, 568), locale="es-ES"), json.dumps(game.to_record()).encode()
    page.goto(server.owner_link)
    page.goto(f"{server.url}/review")
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    page.click("#players button >> text=Invitado 2")
    page.locator("#lessons button").first.click()
    page.locator("#turn").fill(str(game.turn - 1))
    page.click("#retry")
    page.click(".ready .tank")
    expect(page.locator("#last-try")).to_contain_text("jugada")
    expect(page.locator("#to-rematch")).to_be_in_viewport(ratio=1)
    expect(page.locator("#places")).to_contain_text("Invitado")
    keep_screenshot("second-try-ending", page.screenshot)
    assert "Guest" not in page.inner_text("body")
