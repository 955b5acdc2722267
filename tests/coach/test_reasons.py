"""Every kind of reason, checked by playing each card that could come, with none of the coach's own facts."""

from collections import Counter
from functools import cached_property

import pytest

from mantis import COLOURS, Card, Game
from mantis.coach import advise, review
from mantis.coach.reasons import explain
from mantis.words import Kind, Reader
from mantis.words.messages.coach import Reason
from tests.coach.test_accounts import estimate
from tests.expert.positions import TABLES, ending, laid_out, staged, sure_wins, turns, with_top
from tests.expert.positions import played as played_by
from tests.games import NAMES, played

KINDS = {name for name, kind in vars(Reason).items() if isinstance(kind, Kind)}


def ways_to_win(game, rival):
    """The stacks with which one more hit by `rival` would reach the goal."""
    if game.over:
        return set()
    view, in_pile = game.view(), game._position.supply
    return {
        (seat, colour)
        for seat, tank in enumerate(view.tanks)
        for colour, height in tank.items()
        if seat == rival or game.rules == "direct"
        if in_pile[COLOURS.index(colour)] and view.scores[rival] + height + 1 >= game.goal
    }


class Tried:
    """One choice, played out with each face."""

    def __init__(self, game, target):
        view = game.view()
        self.game, self.target, self.own = game, target, target == game.to_move
        self.odds = {colour: chance for colour, chance in view.odds.items() if chance}
        self.after = {face: with_top(game, Card(face, tuple(view.back))).play(target) for face in self.odds}
        self.taken = {face: after.moves[-1].taken for face, after in self.after.items()}
        self.hits = {face for face, taken in self.taken.items() if taken}
        self.misses = set(self.odds) - self.hits
        self.wins = {face for face, after in self.after.items() if after.winners == [game.to_move]}
        self.most, self.score = max(self.taken.values()), game.scores[target]
        self.looks = len(set(view.back) & set(view.tanks[target]))

    def chance(self, faces):
        return pytest.approx(sum(self.odds[face] for face in faces))

    @cached_property
    def worth(self):
        return {
            face: self.odds[face] * estimate(game)[self.game.to_move] for face, game in self.after.items()
        }


class Claim:
    """A method for each kind asserts it of `best` and denies it of `other`, and gives the faces concerned."""

    def __init__(self, game, best, other, wins, facts):
        self.game, self.best, self.other, self.facts = game, Tried(game, best), Tried(game, other), facts
        self.win, self.other_win, self.faces = wins[best], wins[other], set(self.best.odds)
        self.named = {str(item) for item in facts["colours"].items} if "colours" in facts else None

    def last_card_loses(self):
        assert self.game.draw_pile == 1
        for target in range(len(self.game.players)):
            assert self.game.to_move not in self.game.play(target).winners

    def last_card_shares(self):
        shared, otherwise = (self.game.play(each.target).winners for each in (self.best, self.other))
        assert self.game.to_move in shared
        assert len(shared) > 1
        assert self.game.to_move not in otherwise or len(otherwise) > len(shared)

    def any_colour_wins(self):
        assert self.best.wins == set(self.game.view().back) != self.other.wins

    def counted_win(self):
        assert self.best.wins == self.faces == self.named != self.other.wins

    def extra_turn_wins(self):
        assert all(after.to_move == self.game.to_move for after in self.best.after.values())
        assert sure_wins(self.game) == [self.best.target]

    def endgame_wins(self):
        assert self.facts["count"] == self.game.draw_pile > 1
        assert {self.best.target, self.other.target} & set(sure_wins(self.game)) == {self.best.target}

    def sure_either_way(self):
        assert {self.best.target, self.other.target} <= set(sure_wins(self.game))

    def level(self):
        assert self.win == pytest.approx(self.other_win, abs=1e-5)

    def may_win(self):
        assert (self.named, self.facts["chance"]) == (self.best.wins, self.best.chance(self.best.wins))
        assert not self.other.wins
        return self.named

    def wins_oftener(self):
        assert self.facts["chance"] == self.best.chance(self.best.wins)
        assert self.facts["others"] == self.other.chance(self.other.wins)
        assert self.facts["chance"] > self.facts["others"]
        return self.best.wins

    def _ways_left(self):
        rival = self.facts["rival"].seat
        assert rival != self.game.to_move
        assert self.facts["chance"] == self.best.chance(self.named)
        for face in self.named:
            left = ways_to_win(self.best.after[face], rival)
            assert (self.best.target, face) in ways_to_win(self.game, rival) - left
            assert len(left) < len(ways_to_win(self.other.after[face], rival))
            yield left

    def stop_rival(self):
        assert not any(list(self._ways_left()))
        return self.named

    def slow_rival(self):
        assert all(list(self._ways_left()))
        return self.named

    def arms_rival(self):
        rival = self.facts["rival"].seat
        for face in self.named:
            ways = [ways_to_win(g, rival) for g in (self.other.after[face], self.best.after[face], self.game)]
            assert (self.other.target, face) in ways[0] - ways[1] - ways[2]
        return self.named

    def _stack(self):
        [face] = self.named
        assert str(self.facts["cards"]) == f"{self.best.taken[face] - 1} {face} cards"
        assert self.facts["chance"] == self.best.chance([face])
        return face

    def save_stack(self):
        face, mover = self._stack(), self.game.to_move
        assert face not in self.best.after[face].view().tanks[mover]
        assert self.other.after[face].view().tanks[mover][face] >= 3
        return self.named

    def take_stack(self):
        assert not self.best.own
        assert self.best.taken[self._stack()] > max(3, self.other.most)
        return self.named

    def ruled_out(self):
        view = self.game.view()
        assert self.named <= (set(view.back) - self.faces) & set(view.tanks[self.other.target])
        assert self.other.looks >= self.best.looks
        assert len(self.other.hits) <= len(self.best.hits)
        assert len(self.other.hits) - len(self.best.hits) < self.other.looks - self.best.looks
        return self.faces

    def flipped(self):
        [face] = self.named
        assert Card(face, tuple(self.game.view().back)) in [move.card for move in self.game.moves]
        return self.ruled_out()

    def likelier(self):
        assert self.facts["chance"] == self.best.chance(self.best.hits)
        assert self.facts["others"] == self.other.chance(self.other.hits)
        assert self.facts["chance"] > self.facts["others"] + 0.01
        return self.best.hits - self.other.hits

    def cannot_miss(self):
        assert not self.best.misses
        return self.likelier()

    def only_hit(self):
        assert not self.other.hits
        return self.likelier()

    def bigger(self):
        assert self.facts["count"] == self.best.most > self.other.most == self.facts["others"] > 0
        return {face for face, taken in self.best.taken.items() if taken > self.other.most}

    def miss_is_a_gift(self):
        assert self.best.own
        return self.other.misses

    def keep_the_card(self):
        assert not self.best.hits
        return self.miss_is_a_gift()

    def tempts_thieves(self):
        assert self.best.own
        assert all(after.scores == self.game.scores for after in self.other.after.values())
        return self.other.hits

    def scores_count(self):
        self.tempts_thieves()
        return self.best.hits

    def out_of_reach(self):
        assert self.best.own
        return self.best.hits

    def extra_turn(self):
        assert {self.best.after[face].to_move for face in self.best.hits} == {self.game.to_move}
        assert self.game.to_move not in [after.to_move for after in self.other.after.values()]
        return self.best.hits

    def sets_back(self):
        assert self.other.own
        return self.best.hits

    def rob_the_leader(self):
        assert self.best.score > sorted(self.game.scores)[-2]
        return self.rob_the_closer()

    def rob_the_closer(self):
        assert not self.best.own
        assert not self.other.own
        assert self.best.score > self.other.score
        return self.best.hits

    def help_the_last(self):
        assert not self.best.own
        assert not self.other.own
        assert self.best.score < self.other.score
        return self.best.misses & self.other.misses

    def by_the_card(self):
        assert all(self.best.worth[face] > self.other.worth[face] - 1e-6 for face in self.named)
        return self.named

    def any_card(self):
        assert self.named == self.faces
        return self.by_the_card()


def check_reason(game, best, other, wins, reason):
    claim = Claim(game, best, other, wins, reason.facts)
    assert reason.facts.get("other") is None or reason.facts["other"].seat == other
    assert reason.facts.get("owner") is None or reason.facts["owner"].seat == best
    if (faces := getattr(claim, reason.kind.name.removeprefix("reason."))()) is not None:
        gained = sum(claim.best.worth[face] - claim.other.worth[face] for face in faces)
        assert faces, reason
        assert gained > (wins[best] - wins[other]) / 2 - 1e-5, reason
    return claim


def check(games):
    """The best move against every other, since a review sets it against the one that was made."""
    seen = Counter()
    for game in games:
        view = game.view()
        advice = advise(view)
        wins = [choice.win for choice in advice.moves]
        others = sorted(set(range(len(wins))) - {advice.best}, key=lambda target: (-wins[target], target))
        for other in others:
            line = explain(view, advice.best, wins, other)
            said, reason = line.worded(Reader(game.to_move)), line.facts["reason"]
            assert other != others[0] or advice.why.startswith(said)
            assert "you's" not in said.lower()
            name = reason.kind.name.removeprefix("reason.")
            claim = check_reason(game, advice.best, other, wins, reason)
            most = max(score for seat, score in enumerate(game.scores) if seat != game.to_move)
            if name.startswith("rob_") and claim.best.score < most:
                leader = line.facts["leader"].seat
                assert game.scores[leader] == most
                check_reason(game, advice.best, leader, wins, line.facts["answer"])
                seen["passed over the leader"] += 1
            if name in ("take_stack", "save_stack") and claim.best.hits != claim.named:
                assert line.facts["hit"] == claim.best.chance(claim.best.hits)
                assert ("still a hit" in said) == (not claim.best.misses)
            else:
                assert "hit" not in line.facts
            seen[name] += 1
    return seen


def a_steal_short_of_every_colour():
    game = staged("G/RGB", [{}, {}], [0, 0]).play(1)
    game = with_top(with_top(game, Card.parse("B/RGB")).play(0), Card.parse("R/RGB"))
    return laid_out(game, [dict.fromkeys(COLOURS[1:], 1), {"red": 1}], (13, 0))


def positions(games, endings):
    yield from (game for table in TABLES for game in turns(*table, games=games))
    ends = (ending(*table, pile, seed) for table in TABLES for pile in (1, 2, 3) for seed in range(endings))
    yield from (game for game in (*ends, a_steal_short_of_every_colour()) if not game.over)


@pytest.mark.long
def test_reasons_are_true_and_separate_the_moves():
    assert len(check(list(positions(games=1, endings=1))[::2])) > len(KINDS) / 2


def test_only_the_leader_is_called_so_and_passing_over_them_is_explained():
    games = [played_by(["casual"] * seats) for seats in (3, 4)]
    seen = check(
        game
        for whole in games
        for game in list(whole.history())[:-1]
        if "has scored" in (why := advise(game.view()).why) or "the lead" in why
    )
    assert min(seen["rob_the_leader"], seen["rob_the_closer"], seen["passed over the leader"]) > 0


def test_a_tank_that_matches_but_cannot_be_hit_is_explained():
    game = played(Game.new(NAMES, seed=2), bot="casual")
    moves = review(game).moves
    for before, move in zip(game.history(), moves, strict=False):
        view = before.view()
        hopeless = [view.tanks[choice.target] for choice in move.choices if not choice.hit]
        gone = {colour for tank in hopeless for colour in tank if colour in view.back}
        assert {colour for colour in COLOURS if f" {colour}" in (move.ruled_out or "")} == gone
        assert not gone or move.ruled_out in move.why or "than it looks" in move.why or "only be" in move.why
    assert any("already been flipped" in (move.ruled_out or "") for move in moves)


@pytest.mark.slow
def test_every_kind_of_reason_over_thousands_of_turns():
    games = list(positions(games=12, endings=12))
    assert len(games) > 4000
    assert set(check(games)) == KINDS | {"passed over the leader"}
