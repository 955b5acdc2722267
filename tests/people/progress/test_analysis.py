import asyncio
from types import SimpleNamespace

import pytest

from mantis.clubs.store import Clubs
from mantis.coach.decisions import decisions_of
from mantis.people.privacy import forget_person
from mantis.people.progress import store
from mantis.people.progress.analysis import analyse
from mantis.people.store import create, get
from mantis.storage import tables
from mantis.web.progress.analysing import Analyst
from tests.people.progress.kept import finished, keep, played_by

GAME = finished(like="random")
TURNS = [turn for turn, move in enumerate(GAME.moves) if move.seat == 0]
MOVED_BY = played_by("ana", GAME).moved_by


def turns_in(analysis):
    return [each.turn for each in analysis.decisions]


def test_moves_by_a_stand_in_or_the_timer_or_with_advice_are_left_out():
    moved_by = [{TURNS[0]: "timer", TURNS[1]: "stand-in"}.get(turn, by) for turn, by in enumerate(MOVED_BY)]
    analysis = analyse(played_by("ana", GAME, moved_by=moved_by, asked_coach=[TURNS[2]]))
    assert turns_in(analysis) == TURNS[3:]
    assert set(analysis.finishes) == {"greedy", "casual"}


def test_a_result_that_was_mostly_the_coachs_is_not_in_the_record():
    assert analyse(played_by("ana", GAME, asked_coach=TURNS[2:])).finishes == {}


def test_a_replay_counts_only_after_the_decision_that_the_review_showed():
    moved_by = [None] * TURNS[1] + MOVED_BY[TURNS[1] :]
    analysis = analyse(played_by("ana", GAME, moved_by=moved_by, replay_from=TURNS[1]))
    assert (turns_in(analysis), analysis.finishes) == (TURNS[2:], {})


def test_a_finish_is_against_the_best_placed_of_each_named_opponent():
    game = next(game for seed in range(99) if (game := finished(seed)).places == [2, 3, 1])
    assert analyse(played_by("ana", game)).finishes == {"greedy": "ahead", "casual": "behind"}
    assert analyse(played_by("ana", game, bots=[None, "greedy", "greedy"])).finishes == {"greedy": "behind"}
    assert analyse(played_by("ana", game, bots=[None, "visitor", None])).finishes == {}


@pytest.fixture
def people(data_folder):
    with Clubs(data_folder) as people:
        yield people


def somebody(people, name="Ana"):
    with people.database.writing() as db:
        return create(db, name, None)


def started(people, think=asyncio.to_thread):
    reviews = SimpleNamespace(run=lambda work, _: think(work))
    return Analyst(SimpleNamespace(database=people.database, clubs=people, reviews=reviews))


def start_and_catch_up(people, think=asyncio.to_thread):
    asyncio.run(started(people, think).catch_up())


def mistakes(people, person, **options):
    with people.database.reading() as db:
        return store.mistakes_of(db, person, **options)


def test_mistakes_come_back_with_their_views_and_only_to_their_person(people):
    ana, ben = somebody(people), somebody(people, "Ben")
    keep(people, played_by(ana, GAME))
    start_and_catch_up(people)
    made = [each for each in decisions_of(GAME, 0) if each.mistake][::-1]
    found, history = mistakes(people, ana), list(GAME.history())
    assert made
    assert [(m.turn, m.kind, m.cost, m.best) for m in found] == [
        (m.turn, m.mistake, m.cost, m.best) for m in made
    ]
    assert [each.view for each in found] == [history[each.turn].view() for each in made]
    assert mistakes(people, ana, kind=found[0].kind) == [each for each in found if each.kind is found[0].kind]
    assert mistakes(people, ben) == []


def test_a_restart_neither_loses_nor_repeats_a_game(people):
    ana, thought = somebody(people), []
    keep(people, *(played_by(ana, GAME, source) for source in "abc"))

    async def stop_in_the_second(work):
        thought.append(work)
        if len(thought) == 2:
            raise asyncio.CancelledError
        return work()

    with pytest.raises(asyncio.CancelledError):
        start_and_catch_up(people, stop_in_the_second)
    first = mistakes(people, ana)
    start_and_catch_up(people, stop_in_the_second)
    with people.database.writing() as db:
        store.keep(db, first[0].game, analyse(played_by(ana, GAME)))
    found = mistakes(people, ana)
    assert (len(thought), len(found), found[-len(first) :]) == (4, 3 * len(first), first)


def test_a_bad_game_hurts_no_other_and_is_tried_once_a_start(people, caplog):
    ana = somebody(people)
    keep(people, played_by(ana, GAME, "bad", record={}), played_by(ana, GAME, "good"))
    analyst = started(people)
    for _ in range(2):
        asyncio.run(analyst.catch_up())
    with people.database.reading() as db:
        assert [len(game.decisions) for game in store.analysed_games(db, [ana])] == [0, len(TURNS)]
    assert caplog.text.count("could not be analysed") == 1


def test_decisions_are_downloaded_and_forgotten(people):
    ana, ben = somebody(people), somebody(people, "Ben")
    keep(people, played_by(ana, GAME), played_by(ben, GAME))
    start_and_catch_up(people)
    with people.database.writing() as db:
        assert [row["turn"] for row in store.decisions_of(db, ana)] == TURNS
        forget_person(db, get(db, ana), [])
    assert (mistakes(people, ana), bool(mistakes(people, ben))) == ([], True)


def test_somebody_forgotten_during_an_analysis_leaves_nothing(people, caplog):
    keep(people, played_by(somebody(people), GAME))

    async def forget_meanwhile(work):
        with people.database.writing() as db:
            db.execute(tables.people.delete())
        return work()

    start_and_catch_up(people, forget_meanwhile)
    with people.database.reading() as db:
        assert db.execute(store.decisions.select()).all() == []
    assert "could not be analysed" not in caplog.text
