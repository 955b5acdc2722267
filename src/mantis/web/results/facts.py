"""What the forms that edit a match, a season, an evening or a club are made from."""

import datetime

from mantis.clubs.club import Club
from mantis.core.rules import Rules
from mantis.evenings.evening import Evening
from mantis.results.result import Result
from mantis.results.seasons import Season
from mantis.web.shared.forms import Facts
from mantis.words.messages.requests import Fact


def of_match(result: Result) -> Facts:
    seats = result.seats
    return [
        *(
            each.called if each.score is None else Fact.count(name=each.called, cards=each.score)
            for each in seats
        ),
        *(Fact.head_start(name=each.called, points=each.head_start) for each in seats if each.head_start),
        *(Fact.winner(name=each.called) for each in seats if each.won),
        *of_settings(result.played_on, result.rules, result.house_goal),
        *([Fact.note(note=result.note)] if result.note else []),
    ]


def of_settings(day: datetime.date, rules: Rules, goal: int | None) -> Facts:
    return [
        Fact.day(day=day),
        Fact.direct() if rules == Rules.DIRECT else Fact.standard(),
        Fact.goal(goal=goal) if goal else Fact.usual_goal(),
    ]


def of_season(season: Season) -> Facts:
    return [season.name, Fact.days(since=season.days.since, until=season.days.until)]


def of_evening(evening: Evening) -> Facts:
    settings = of_settings(evening.day, evening.rules, evening.goal)
    screen = [Fact.shows_all()] if evening.shows_all else []
    screen += [Fact.clock(minutes=evening.minutes)] if evening.minutes else []
    return [evening.name, Fact.rounds(count=evening.rounds), Fact.size(size=evening.size), *settings, *screen]


def of_club(club: Club) -> Facts:
    return [club.name, Fact.zone(zone=club.zone) if club.zone else Fact.own_zone()]
