"""Checks each way of reading a sheet against Mantis itself. One clear winner is taken; otherwise we ask."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.core.rules import MIN_GOAL, Rules
from mantis.results.counts import number_in
from mantis.results.result import Result, Seat
from mantis.transfer.formats import grouping, questions
from mantis.transfer.formats.layout import Layout, Unclear
from mantis.transfer.formats.proposals import Proposer, Trust
from mantis.transfer.formats.reading import Options, Question
from mantis.transfer.formats.roles import Role, hint, player_in, words_in
from mantis.transfer.formats.sheet import SAMPLE, Sheet
from mantis.words import Line, Listed
from mantis.words.messages.importing import Doubt, File, Skip, Where

# A game that reached its goal has merit 1. The pile seldom runs out first, which has this.
_POSSIBLE = 0.5
# A reading with this much less merit than another is no rival to it.
_MARGIN = 0.2


class _Trial(NamedTuple):
    """A reading, tried on the sheet's first rows."""

    layout: Layout
    trust: Trust
    games: list[list[Seat]]
    merit: float
    fault: Line | None
    """What is wrong with the first match that has no merit."""

    @property
    def has_scores(self) -> bool:
        return any(seat.score is not None for seats in self.games for seat in seats)

    def is_clearly_worse(self, other: "_Trial") -> bool:
        """One odd match is a slip of the pen. More may be a column that is misunderstood."""
        return other.has_scores and other.merit - self.merit > _MARGIN / 2 + 1 / max(len(self.games), 1)


class Verdict(NamedTuple):
    layout: Layout
    question: Question | None = None
    usual: bool = True
    """Whether its matches look like games of Mantis."""
    is_results: bool = True


def judge(sheet: Sheet, chosen: Mapping[int, Role], options: Options) -> Verdict:
    proposer = Proposer(sheet, chosen)
    if not sheet.rows:
        return Verdict(proposer.fallback())
    trials = [_tried(*proposal, options) for proposal in proposer.proposals()]
    trials.sort(key=lambda trial: (trial.merit, trial.trust, trial.has_scores), reverse=True)
    dated = proposer.dates or Role.DATE in chosen.values() or options.date
    if not (dated and trials):
        facts = {
            "sheet": sheet.called,
            "row": sheet.header.number,
            "header": quoted(", ".join(sheet.header.cells)),
        }
        lack = Question((File.no_scores if dated else File.no_dates)(**facts))
        return Verdict(trials[0].layout if trials else proposer.fallback(), lack, is_results=False)

    passing = _passing(trials)
    # What a person has chosen in full is not questioned.
    settled = [trial for trial in passing or trials if trial.layout.seating.items() <= chosen.items()]
    is_settled = settled and (len(passing) < 2 or all(trial in settled for trial in passing))
    why, readings = (None, settled) if is_settled else _doubt(trials, passing, options)
    layout = readings[0].layout
    if why:
        return Verdict(layout, questions.about_columns(why, [(each.layout, each.games) for each in readings]))
    return Verdict(layout, questions.about_dates(sheet, proposer.dates), usual=bool(passing))


def _passing(trials: Sequence[_Trial]) -> list[_Trial]:
    """Those that pass and differ, the best first. One that finds scores beats one that finds only names."""
    passing = [trial for trial in trials if trial.trust and trial.merit >= _POSSIBLE]
    passing = [trial for trial in passing if trial.has_scores] or passing
    distinct: dict[str, _Trial] = {}
    for trial in passing:
        gives_way = any(each.trust > trial.trust and each.merit >= trial.merit for each in passing)
        if trial.merit >= passing[0].merit - _MARGIN and not gives_way:
            distinct.setdefault(repr(trial.games), trial)
    return list(distinct.values())


def _doubt(trials: list[_Trial], passing: list[_Trial], options: Options) -> tuple[Line | None, list[_Trial]]:
    """What is in doubt, if anything, and the readings to choose from, the likeliest first."""
    plain = next(iter(passing or [trial for trial in trials if trial.trust] or trials))
    sheet = plain.layout.sheet
    better = [trial for trial in trials if plain.is_clearly_worse(trial)] if passing else trials
    if better:
        is_a_guess = plain.layout.row_a_seat and not hint(sheet.header.at(plain.layout.names[0]))
        why = (
            Doubt.unlike(sheet=sheet.called, why=plain.fault)
            if plain.fault and not is_a_guess
            else Doubt.unsure(sheet=sheet.called)
        )
        return why, [better[0], plain]
    if len(passing) > 1:
        return Doubt.rivals(sheet=sheet.called), passing
    odd = [each for each in plain.layout.all(Role.PLAYER) if _is_no_player(plain, each, options)]
    if odd and len(plain.layout.players) > 2:
        odd = odd[2 - len(plain.layout.players) :]
        without = Layout(sheet, {**plain.layout.roles, **dict.fromkeys(odd, Role.NOTHING)})
        why = Doubt.no_player(column=quoted(sheet.labels[odd[0]]))
        return why, [_tried(without, Trust.NONE, options), plain]
    return None, [plain]


def _tried(layout: Layout, trust: Trust, options: Options) -> _Trial:
    games, merits, fault = list[list[Seat]](), list[float](), None
    for match in grouping.matches(layout, layout.sheet.rows[:SAMPLE]):
        if match.stray or not layout.is_mantis(match):
            continue
        try:
            games.append(layout.seats(match.rows))
            merits.append(_merit(games[-1], *layout.how_played(match, options)))
        except Unclear:
            pass
        except MantisError as error:
            merits.append(0)
            where = (Where.column if layout.sheet.turned else Where.row)(number=match.rows[0].number)
            fault = fault or Doubt.at(where=where, why=error.line)
    return _Trial(layout, trust, games, sum(merits) / len(merits) if merits else _POSSIBLE, fault)


def _merit(seats: Sequence[Seat], rules: str | None, goal: int | None) -> float:
    result = Result.checked(datetime.date.today(), seats, rules or Rules.STANDARD, goal)
    if any((seat.place or 0) > len(seats) for seat in seats):
        raise MantisError(Skip.odd_places(count=len(seats)))
    if not (counts := [seat.score for seat in seats if seat.score is not None]):
        return 1
    are_places = 1 in counts and max(counts) <= len(counts)
    if are_places or max(counts) < MIN_GOAL or result.far_past_goal:
        raise MantisError(Doubt.odd_counts(counts=Listed(counts), goal=result.goal))
    return 1 if max(counts) >= result.goal else _POSSIBLE


def _is_no_player(trial: _Trial, column: int, options: Options) -> bool:
    layout, sheet = trial.layout, trial.layout.sheet
    words = words_in(player_in(sheet.header.at(column)))
    # "Ana wins" is about a player, where "Ana B" is another.
    if len(words[-1] if words else "") > 2 and words[1:] and words[:-1] in map(sheet.words, layout.players):
        return words[-1] in sheet.header.at(column)
    # Games that all run to the goal for two had two players.
    goal = Rules.named(options.rules or Rules.STANDARD).goal(2, None)
    tops = [max(seat.score or 0 for seat in seats) for seats in trial.games if len(seats) == 3]
    are_duels = not options.goal and len(tops) == len(trial.games) > 1 and min(tops) >= goal
    if are_duels and all((number_in(value) or 0) < goal for value in sheet.values[column]):
        return not layout.all(Role.GOAL)
    return _is_worked_out(layout, column) or _is_often_one(sheet.values[column])


def _is_often_one(values: Sequence[str]) -> bool:
    """A score takes two cards at least, so these are places, tables or ticks."""
    return len(set(values)) > 1 and values.count("1") >= max(2, len(values) / 3)


def _is_worked_out(layout: Layout, column: int) -> bool:
    """Whether it always holds the same figure: a winner's margin, the lowest count, or how many played."""
    ways, seen = {0, 1, 2, 3}, set()
    for row in layout.sheet.rows[:SAMPLE]:
        others = (number_in(row.at(each)) for each in layout.players if each != column)
        counts = sorted(count for count in others if count is not None)
        seen.add(own := number_in(row.at(column)))
        figures = (
            [counts[-1] - counts[-2], counts[-1] - counts[0], counts[0], len(counts)] if counts[1:] else []
        )
        if not (ways := ways & {way for way, figure in enumerate(figures) if figure == own}):
            return False
    return len(seen) > 2
