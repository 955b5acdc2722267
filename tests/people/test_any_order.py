"""Whatever is done in whatever order, evenings rank as their matches say, and the forgotten leave no name."""

import itertools
from collections import Counter
from contextlib import contextmanager, suppress
from fractions import Fraction

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from mantis import MantisError
from mantis.clubs.store import Clubs
from mantis.evenings import attendance, reading, recording, running
from mantis.evenings.points import MISSED, WIN, ranking
from mantis.people import privacy, store, this_is_me
from mantis.people.merging import merge_players, rename_player
from mantis.results import players
from mantis.results.changes import OWNER
from mantis.results.result import Result, Seat
from mantis.storage.club_tables import in_club
from tests import homes
from tests.results.helpers import day

pytestmark = pytest.mark.long

ANY = st.integers(0, 99)
COUNTS = [10, 8, 6, 4, 2, 0]


class Human:
    """What the test knows of somebody, apart from anything that Mantis stores."""

    def __init__(self, name):
        self.names, self.session, self.forgotten = [name], name.encode().hex(), False


class Club(RuleBasedStateMachine):
    def __init__(self, folder, done):
        super().__init__()
        self.done = done
        self.folder, self.fresh = folder, (f"Name{number}x" for number in itertools.count())
        self.clubs = Clubs(folder)
        self.club = self.clubs.add("School")
        self.humans, self.ids, self.evening_id = [], {}, None
        # By evening, round and table: who sat there, best first. Undone matches are left out.
        self.played, self.undone = {}, {}

    def teardown(self):
        self.clubs.close()
        homes.tidy(self.folder)

    @property
    def ledger(self):
        return self.clubs.ledger(self.club)

    @contextmanager
    def changing(self):
        """A refusal changes nothing, here or there."""
        with suppress(MantisError), self.clubs.database.writing() as db, in_club(self.club.id):
            yield db, self.evening_id and reading.get(db, self.evening_id)

    def evening(self, evening_id):
        with self.ledger.database.reading() as db:
            return reading.get(db, evening_id)

    def somebody(self, number):
        known = [human for human in self.humans if not human.forgotten]
        return known[number % len(known)] if known else self.newcomer()

    def newcomer(self):
        self.humans.append(human := Human(next(self.fresh)))
        with self.changing() as (db, _):
            players.Roster(db).enrol(human.names[-1], [])
            self.ids[human] = players.find(db, human.names[-1]).id
        return human

    def result(self, humans):
        return Result.checked(
            day(1), [Seat(each.names[-1], n) for each, n in zip(humans, COUNTS, strict=False)]
        )

    @initialize()
    def begin(self):
        for _ in range(7):
            self.newcomer()
        self.hold_an_evening()
        self.play_a_round(0)

    @rule()
    def hold_an_evening(self):
        with self.changing() as (db, _):
            evening_id = running.create(db, running.Plan("Night", day(1), rounds=3, size=3))
            # Some stay at home, so that there are players who have never met, and can be merged.
            here = [each.names[-1] for each in self.humans[evening_id % 2 :] if not each.forgotten]
            attendance.tick(db, reading.get(db, evening_id), here)
            self.evening_id = evening_id

    @rule(new=st.booleans(), who=ANY)
    def join(self, new, who):
        human = self.newcomer() if new else self.somebody(who)
        with self.changing() as (db, evening):
            person = store.called(db, human.session, human.names[-1], None)
            attendance.join(db, evening, human.names[-1], attendance.Phone([person], True, lambda _: person))
            self.done.add("join")

    @rule(turn=ANY)
    def play_a_round(self, turn):
        with self.changing() as (db, evening):
            running.begin_round(db, evening, anyway=True)
            evening, by_id = reading.get(db, evening.id), {self.ids[each]: each for each in self.humans}
            for sitting in evening.current:
                sat = [by_id[each.who] for each in sitting.entrants]
                sat = sat[turn % len(sat) :] + sat[: turn % len(sat)]
                recording.enter(db, evening, sitting, self.result(sat), OWNER)
                self.played[evening.id, sitting.round, sitting.number] = sat

    @rule(who=ANY)
    def rename(self, who):
        human = self.somebody(who)
        rename_player(self.ledger, self.ids[human], name := next(self.fresh))
        human.names.append(name)
        self.done.add("rename")

    @rule(who=ANY, other=ANY)
    def merge(self, who, other):
        goes, stays = self.somebody(who), self.somebody(other)
        # Nobody plays at two tables at once.
        rounds = [
            {place[:2] for place, sat in (self.played | self.undone).items() if each in sat}
            for each in (goes, stays)
        ]
        if rounds[0] & rounds[1]:
            return
        with suppress(MantisError):
            merge_players(self.ledger, self.ids[goes], self.ids[stays])
            self.done.add("merge")
            self.humans.remove(goes)
            stays.names[:0] = goes.names
            for sat in (self.played | self.undone).values():
                sat[:] = [stays if each is goes else each for each in sat]

    @rule(who=ANY)
    def say_this_is_me(self, who):
        human = self.somebody(who)
        with self.changing() as (db, _):
            store.called(db, human.session, human.names[-1], None)
            this_is_me.say(db, human.session, human.names[-1])
            self.done.add("this is me")

    @rule(who=ANY, themselves=st.booleans())
    def forget(self, who, themselves):
        human = self.somebody(who)
        with self.changing() as (db, _):
            own = [each for each in store.held_by(db, human.session) if self.club.id in each.players]
            if themselves and own:
                privacy.forget_person(db, own[0], [self.club.id])
            else:
                privacy.forget_player(db, self.ids[human])
            human.forgotten = True
            self.done.add("forget oneself" if themselves and own else "forget a player")

    @rule(table=ANY, other=ANY)
    def correct(self, table, other):
        """Two children have swapped tables, or else a table's counts were the wrong way round."""
        places = [place for place, sat in self.played.items() if not any(each.forgotten for each in sat)]
        if not places:
            return
        one = places[table % len(places)]
        beside = [place for place in places if place[:2] == one[:2]]
        two = beside[other % len(beside)]
        self.played[one][0], self.played[two][-1] = self.played[two][-1], self.played[one][0]
        for place in {one, two}:
            self.ledger.edit(self.match_at(place), self.result(self.played[place]))
        self.done.add("correct")

    @rule(table=ANY)
    def undo_or_restore(self, table):
        if places := sorted(self.played | self.undone):
            place = places[table % len(places)]
            if place in self.played:
                self.ledger.delete(self.match_at(place))
                self.undone[place] = self.played.pop(place)
                self.done.add("undo")
            else:
                self.ledger.restore(self.match_at(place))
                self.played[place] = self.undone.pop(place)

    def match_at(self, place):
        return self.evening(place[0]).sitting(*place[1:]).filed.id

    @rule()
    def restart(self):
        self.clubs.close()
        self.clubs = Clubs(self.folder)
        self.done.add("restart")

    @invariant()
    def each_evening_ranks_as_its_matches_say(self):
        for evening in map(self.evening, range(1, (self.evening_id or 0) + 1)):
            points, rounds = Counter(), Counter()
            for (_, round, _), sat in (item for item in self.played.items() if item[0][0] == evening.id):
                for place, human in enumerate(sat):
                    points[self.ids[human]] += Fraction(WIN * (len(sat) - 1 - place), len(sat) - 1)
                    rounds[self.ids[human]] += round < evening.begun or not evening.playing
            # Whoever is left alone at a table has missed that round.
            byes = (each for each in evening.sittings if each.bye and each.round <= evening.begun)
            points.update({each.who: 0 for bye in byes for each in bye.entrants if each.here})
            over = evening.begun - bool(evening.playing)
            expected = {who: points[who] + MISSED * (over - rounds[who]) for who in points}
            rows = ranking(evening)
            assert {row.entrant.who: row.points for row in rows} == expected
            assert [row.points for row in rows] == sorted(expected.values(), reverse=True)
            names = {self.ids[each]: each.names[-1] for each in self.humans if not each.forgotten}
            assert all(row.entrant.name == names.get(row.entrant.who, row.entrant.name) for row in rows)

    @invariant()
    def no_forgotten_name_is_stored(self):
        if gone := [name for human in self.humans if human.forgotten for name in human.names]:
            stored = homes.stored(self.folder).lower()
            assert [name for name in gone if name.lower().encode() in stored] == []


def test_any_order(tmp_path, monkeypatch):
    monkeypatch.setattr("mantis.evenings.draws.company._WORK", 20_000)
    folders, done = (tmp_path / str(number) for number in itertools.count()), set()

    def club():
        (folder := next(folders)).mkdir()
        return Club(folder, done)

    run_state_machine_as_test(club, settings=settings(max_examples=25, stateful_step_count=25))
    # A rule that is always refused would prove nothing.
    forgetting = {"forget oneself", "forget a player"}
    assert done == {"join", "rename", "merge", "this is me", "correct", "undo", "restart", *forgetting}
