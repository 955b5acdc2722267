"""Games for the expert's and the coach's tests, and a slow, plain search to check them against."""

import random
from dataclasses import replace

from mantis import COLOURS, Game, make_bot
from mantis.core.cards import DECK, Card
from mantis.core.position import counts

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
TABLES = [(rules, seats) for rules in ("standard", "direct") for seats in range(2, 7)]


def played(bots, rules="standard", seed=0, goal=None):
    game = Game.new(NAMES[: len(bots)], rules, seed=seed, goal=goal, first=seed % len(bots))
    players = [make_bot(name, 10 * seed + seat) for seat, name in enumerate(bots)]
    while not game.over:
        game = game.play(players[game.to_move].choose(game.view()))
    return game


def turns(rules, seats, games):
    """Every turn of some mixed games, to all sorts of goals."""
    for seed in range(games):
        bots = random.Random(seed).choices(["greedy", "casual", "random", "counter"], k=seats)
        *going_on, _ = played(bots, rules, seed, goal=(None, 20, 5, None, 13)[seed % 5]).history()
        yield from going_on


def ending(rules, seats, pile, seed):
    """A game with `pile` cards left, and scores set close to each other and to the goal."""
    chance = random.Random(seed)
    game = Game.new(NAMES[:seats], rules, seed=seed, goal=20)
    while game.draw_pile > pile:
        game = laid_out(game, scores=(0,) * seats).play(chance.randrange(seats))
    lead = chance.randrange(10, 20)
    return laid_out(game, scores=tuple(lead - chance.randrange(4) for _ in range(seats)))


def laid_out(game, tanks=None, scores=None):
    """The same draw pile, with other tanks or scores beside it."""
    old = game._position
    tanks = tuple(map(counts, tanks)) if tanks else old.tanks
    return replace(game, _position=old._replace(tanks=tanks, scores=scores or old.scores))


def with_top(game, card):
    deck = list(game._deal.deck)
    deck[-game.draw_pile] = card
    return replace(game, _deal=replace(game._deal, deck=tuple(deck)))


def staged(card, tanks, scores, rules="standard"):
    """Seat 0's first turn, with this card on top and these tanks and scores."""
    game = with_top(Game.new(NAMES[: len(tanks)], rules, seed=1), Card.parse(card))
    return laid_out(game, tanks, tuple(scores))


def long_runs():
    """Two-player endings in which a win needs several steals, and the knowledge of which cards they took."""
    for seed, first, second in (
        (7, (2, 1, 1, 2, 1, 3, 3), (3, 0, 0, 1, 1, 3, 3)),
        (17, (2, 3, 2, 0, 1, 2, 1), (2, 0, 3, 0, 0, 3, 3)),
    ):
        tanks = tuple({c: n for c, n in zip(COLOURS, tank, strict=True) if n} for tank in (first, second))
        for score in (15, 16):
            yield laid_out(ending("standard", 2, 6, seed), tanks, (score, score))


def next_cards(game):
    """Each card's chance of being on top before its back is seen, by counting."""
    flipped = [move.card for move in game.moves]
    unflipped = [card for card in DECK if card not in flipped]
    opening = game.view().opening_tanks
    chances = {}
    for card in unflipped:
        alike = sum(other.face == card.face for other in unflipped)
        dealt = sum(tank.get(card.face, 0) for tank in opening)
        if alike > dealt:
            chances[card] = (alike - dealt) / alike / game.draw_pile
    return chances


def sure_wins(game):
    """The moves that win against all play, following extra turns and the last three cards."""
    seat, seats = game.to_move, range(len(game.players))

    def wins(now, cards, target):
        return all(won(with_top(now, card).play(target)) for card in cards)

    def won(now):
        if now.over:
            return now.winners == [seat]
        if now.to_move != seat and now.draw_pile > 2:
            return False
        backs = {}
        for card in next_cards(now):
            backs.setdefault(card.back, []).append(card)
        enough = any if now.to_move == seat else all
        if now.draw_pile == 1:
            backs = dict([backs.popitem()])
        return all(enough(wins(now, cards, target) for target in seats) for cards in backs.values())

    back = tuple(game.view().back)
    shown = [card for card in next_cards(game) if card.back == back]
    return [target for target in seats if wins(game, shown, target)]
