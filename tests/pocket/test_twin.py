"""The browser's twin of the rules, the bots and a room does as Python does."""

import json
from collections import Counter
from itertools import product

import pytest

from mantis import Game
from mantis.access.roles import Role
from mantis.bots.certainty import wins_for_certain
from mantis.bots.network import SHIPPED
from mantis.bots.opponents import OPPONENTS
from mantis.core.cards import TEXTS
from mantis.core.creatures import CREATURES
from mantis.core.position import Position
from mantis.core.rules import MAX_GOAL, MAX_SEATS, MIN_GOAL, MIN_SEATS, Rules, most_head_start
from mantis.core.story import ending
from mantis.rooms import commands, play
from mantis.rooms.codes import Ticket
from mantis.rooms.rights import Ask, Sender
from tests.expert import positions
from tests.games import NAMES
from tests.pocket.twin import HERE, both, in_node

pytestmark = pytest.mark.long
TABLES = list(product(Rules, range(MIN_SEATS, MAX_SEATS + 1)))
QUICK_BOTS = [opponent.bot for opponent in OPPONENTS if opponent.bot != "expert"]


def deal(table, rules, size, bots, house_goals=range(MIN_GOAL, MAX_GOAL + 1)):
    """In `bots`, None is a person. Half the games have a house goal, and half have head starts."""
    pick = table.chance.choice
    goal = pick([None, pick(house_goals)])
    points = pick([[0], range(most_head_start(rules.goal(size, goal)) + 1)])
    seats = [
        {"bot": bot} if (bot := pick(bots)) else {"name": pick([name, None]), "creature": pick(CREATURES)}
        for name in NAMES[:size]
    ]
    table.open(
        [{**seat, "head_start": pick(points)} for seat in seats],
        rules=rules.value,
        goal=goal,
        first=pick([None, *range(size)]),
        odds=table.chance.random() < 0.05,
        timer=pick([None, 30]),
    )


@pytest.mark.parametrize("games", [500, pytest.param(10_000, marks=pytest.mark.slow)])
def test_games_give_the_same_rooms_and_choices_move_by_move(games):
    """The expert is costly, so it plays every seat of one game in fifty, and no others."""
    endings, head_starts = set(), set()
    with both(seed=games) as table:
        for number in range(games):
            experts = number // len(TABLES) % 50 == 0
            deal(table, *TABLES[number % len(TABLES)], ["expert"] if experts else [None, None, *QUICK_BOTS])
            table.finish()
            endings.add(ending(table.room.game.view()))
            head_starts.update(table.room.game.head_starts)
    assert head_starts == set(range(most_head_start(MAX_GOAL) + 1))
    assert endings >= {"goal", "score"}


def test_an_empty_pile_ends_a_game_in_the_same_ways():
    endings = set()
    with both(seed=1) as table:
        while endings < {"score", "tank", "level"}:
            table.open([{"name": name} for name in NAMES], goal=MAX_GOAL)
            while not (game := table.room.game).over:
                # With nobody scoring, the tanks decide.
                table.move(table.chance.choice([s for s in range(6) if s != game.to_move or not endings]))
            endings |= {ending(game.view())} - {"goal"}
    assert endings == {"score", "tank", "level"}


def test_the_hint_is_the_same_and_so_are_its_certain_wins():
    """Certainty comes near the goal or the end of the pile, and most of all with extra turns."""
    certain = Counter()
    with both(seed=2) as table:
        for rules, size in TABLES * 6 + [(Rules.STANDARD, 2)] * 30:
            deal(table, rules, size, [None], house_goals=[MAX_GOAL])
            while not (game := table.room.game).over:
                near_the_goal = size == 2 and game.scores[game.to_move] >= game.goal - 4
                if game.draw_pile <= 3 or near_the_goal or table.chance.random() < 0.05:
                    certain[game.draw_pile <= 3] += 1 in table.hint()
                table.step()
    assert certain[True] and certain[False]


def test_a_win_that_needs_a_run_of_steals_is_as_certain():
    """Real deals seldom come to this, so the positions are laid out."""
    endings = (positions.ending("standard", 2, 4 + seed % 3, seed) for seed in range(60))
    views = [game.view() for game in (*positions.long_runs(), *endings) if not game.over]
    shown = [
        {**vars(view), "game": view.position(), "moves": [move.card._asdict() for move in view.moves]}
        for view in views
    ]
    certain = in_node(f"""
        const {{ outlook }} = await import("./src/mantis/web/pocket/scripts/twin/expert.js");
        const {{ readFileSync }} = await import("node:fs");
        const weightsFor = async (name) => new Uint8Array(readFileSync(`{SHIPPED}/${{name}}`)).buffer;
        const outlooks = await Promise.all({json.dumps(shown)}.map((view) => outlook(view, weightsFor)));
        return outlooks.map(({{ wins }}) => wins.map((win) => win === 1));
    """)
    assert certain == [[wins_for_certain(view, Position.of(view), seat) for seat in (0, 1)] for view in views]
    assert any(wins[1 - view.to_move] for wins, view in zip(certain, views, strict=True))


TYPED = [
    "Ana",
    " ana ",
    "ＡＮＡ",
    "A\u200bna",
    "Bo  Bo",
    "bobo",
    "Straße",
    "STRASSE",
    "O’Neil",
    "o'neil",
    "İpek",
]
TYPED += ["ipek", "Zoe\u0308", "Zoë", "Prism", "You", "Player 2", "", "\u3164", "x" * 41, "🦀" * 40, "a\x07"]


def any_command(table, tokens):
    """A request that the table's page might send, whether or not it is allowed now."""
    room, pick, ticket = table.room, table.chance.choice, Ticket()
    own = next((token for token in tokens if (seat := room.holder(token)) and seat.id == room.host_id), None)
    ask, newcomer = (Ask(room, HERE, Sender(token, Role.OWNER, ticket), 0) for token in (own, None))
    tokens.append(ticket.token())
    ids = [seat.id for seat in room.seats]
    seat, order = pick(ids), table.chance.sample(ids, len(ids))[pick([0, 0, 1]) :]
    leaver = pick([*ids, 999]) if len(ids) > 1 else 999
    name, bot, points = pick(TYPED), pick(QUICK_BOTS), pick(range(-1, 15))
    setting = pick(
        [{"rules": pick(list(Rules)).value}, {"goal": pick([None, 5, 12])}, {"first": pick([None, 0, 1])}]
        + [{"timer": pick([None, 30])}, {"pace": 1.5}]
        + [{switch: pick([True, False])} for switch in ("odds", "coach", "take_your_time")]
    )
    return pick(
        [
            ("POST", "/start", None, lambda: commands.start(ask)),
            ("POST", "/rematch?", None, lambda: commands.rematch(ask)),
            ("POST", "/lobby", None, lambda: commands.back_to_lobby(ask)),
            ("POST", "/lobby?call_off=true", None, lambda: commands.back_to_lobby(ask, call_off=True)),
            ("PATCH", "/settings", setting, lambda: commands.configure(ask, setting)),
            ("POST", "/seats", {"bot": bot}, lambda: commands.add_bot(ask, bot, None)),
            ("POST", "/seats", {"name": name}, lambda: commands.sit(newcomer, name, live=True)),
            ("PUT", "/order", {"ids": order}, lambda: commands.reorder(ask, order)),
            ("DELETE", f"/seats/{leaver}", None, lambda: commands.remove(ask, leaver)),
            ("PATCH", f"/seats/{seat}", {"name": name}, lambda: commands.change_seat(ask, seat, name, None)),
            (
                "PATCH",
                f"/seats/{seat}",
                {"head_start": points},
                lambda: commands.change_seat(ask, seat, None, points),
            ),
            ("POST", "/moves", {"turn": -1, "target": 0}, lambda: play.move(room, None, "player", -1, 0)),
        ]
    )


def test_commands_between_and_during_games_do_and_refuse_the_same():
    refusals = set()
    with both(seed=3) as table:
        for _ in range(60):
            table.open(
                [{}, {"bot": "casual"}, {"name": "Pebble"}, {}],
                start=False,
                first=table.chance.choice([0, 1]),
            )
            tokens = [table.ticket.token(number) for number in range(4)]
            for _ in range(80):
                refusals.add(table.obey(*any_command(table, tokens)))
                if table.room.stage == "playing" and table.chance.random() < 0.3:
                    table.finish()
    assert refusals >= {"seats.full", "seats.name_taken", "name.too_long", "play.too_few", "play.stale"}


def test_its_own_shuffles_are_fair_and_python_reads_their_records():
    dealt = in_node("""
        const seats = [{ bot: "greedy", head_start: 3 }, { bot: "random" }];
        const open = () => twin.openRoom({ seats, start: true });
        let saved = open();
        while (twin.secondsToWait(saved) !== null) saved = await twin.botsMove(saved);
        const decks = Array.from({ length: 4000 }, () => open().record.deck);
        const ends = [0, 104].map((at) => decks.map((deck) => deck[at]));
        return { record: twin.recordOf(saved), game: twin.publicRoom(saved).game, ends };
    """)
    assert vars(Game.from_record(dealt["record"]).view().sight()) == dealt["game"]
    for cards in dealt["ends"]:
        assert set(cards) == set(TEXTS.values())
        assert max(Counter(cards).values()) < 90


def test_the_deck_is_hidden_and_damage_is_noticed():
    found = in_node("""
        const saved = twin.openRoom({ seats: [{}, { bot: "expert" }], start: true });
        const kind = async (act) => { try { await act(); } catch (error) { return error.kind; } };
        const move = (room, turn, target) =>
            twin.obey(room, { method: "POST", path: "/moves", body: { turn, target } });
        const moved = move(saved, 0, 0);
        const withRecord = (change) => ({ ...moved, record: { ...moved.record, ...change } });
        const damaged = [
            null, {}, { ...saved, version: twin.VERSION + 1 }, { ...saved, seats: saved.seats.slice(1) },
            withRecord({ deck: saved.record.deck.slice(1) }), withRecord({ moves: [7] }),
            withRecord({ first: 9 }), withRecord({ rules: "chess" }), withRecord({ head_starts: [1] }),
        ];
        return {
            sound: damaged.map(twin.isSound),
            refused: await Promise.all([
                kind(() => twin.recordOf(saved)),
                kind(() => move(saved, 0, 2)),
                kind(() => move(moved, 0, 0)),
                kind(() => move(moved, 1, 0)),
                kind(() => twin.botsMove(moved, async () => new ArrayBuffer(100))),
            ]),
        };
    """)
    assert not any(found["sound"])
    assert found["refused"] == [
        "play.record_hidden",
        "illegal.not_a_seat",
        "play.stale",
        "play.not_your_turn",
        "tables.fault",
    ]
