"""What the coach says. It speaks of moves and cards, and never finds fault with a person."""

from mantis.words.format.lines import Kind


class Advised:
    """Always said to the player who is to move."""

    why = Kind("{move} {reason}")
    why_with_other_hits = Kind(
        "{move} {reason} All in all, the chance of a hit is {hit}.",
        hit="{move} {reason} If not, it is still a hit.",
    )
    why_not_the_leader = Kind(
        "{move} {reason} {leader} has scored even more, so why not steal there? {answer}"
    )
    score = Kind("Score.")
    steal = Kind("Steal from {owner}.")
    give = Kind("Give this card to {owner}.")
    score_narrowly = Kind("Score, though it is close.")
    steal_narrowly = Kind("Steal from {owner}, though it is close.")
    give_narrowly = Kind("Give this card to {owner}, though it is close.")


class Reason:
    """Follows the advice. `owner` has the tank that is advised, and `other` the one that it beats.

    In a message for `other`, that tank is the reader's own. In one for `chance`, it is certain.
    """

    last_card_loses = Kind("This is the last card, and no choice can win with it.")
    last_card_shares = Kind("This is the last card, and this way you share the win.")
    any_colour_wins = Kind("Whichever colour this card is, it wins you the game.")
    counted_win = Kind("This card can only be {colours}, which wins you the game.")
    extra_turn_wins = Kind("With the extra turn that it earns, you are sure to win.")
    endgame_wins = Kind("With only {count} cards left, this makes you sure to win.")
    sure_either_way = Kind(
        "You are sure to win, as you would be with {other}'s tank.",
        other="You are sure to win, as you would be by scoring.",
    )
    level = Kind("{other}'s tank would do just as well.", other="Scoring would do just as well.")
    may_win = Kind("You win right now if the card is {colours}, and the chance of that is {chance}.")
    wins_oftener = Kind(
        "The chance that this card wins you the game is {chance} here, and {others} in {other}'s tank.",
        other="The chance that this card wins you the game is {chance} here, and {others} in your own tank.",
    )
    stop_rival = Kind(
        "{rival} is one hit from winning, but not if this card is {colours} and you take that stack.",
        chance="{rival} is one hit from winning, and this is sure to put a stop to that.",
    )
    slow_rival = Kind(
        "{rival} is one hit from winning. If this card is {colours}, you take one stack that could do it, "
        "though another still could.",
        chance="{rival} is one hit from winning. You take one stack that could do it, "
        "though another still could.",
    )
    arms_rival = Kind(
        "If the card is {colours}, leaving it in {other}'s tank would give {rival} a new way to win.",
        other="If the card is {colours}, leaving it in your own tank would give {rival} a new way to win.",
    )
    save_stack = Kind(
        "You have {chance:a} chance to make your {cards} safe from thieves.",
        chance="You are sure to make your {cards} safe from thieves.",
    )
    take_stack = Kind(
        "You have {chance:a} chance to take the {cards}.", chance="You are sure to take the {cards}."
    )
    flipped = Kind(
        "{card:^} with this back has already been flipped, so {other}'s tank is worse than it looks.",
        other="{card:^} with this back has already been flipped, so your tank is worse than it looks.",
    )
    ruled_out = Kind(
        "This card cannot be {colours}, so {other}'s tank is worse than it looks.",
        other="This card cannot be {colours}, so your tank is worse than it looks.",
    )
    cannot_miss = Kind(
        "It cannot miss, while the chance of a hit in {other}'s tank is {others}.",
        other="It cannot miss, while the chance of a hit in your own tank is {others}.",
    )
    likelier = Kind(
        "The chance of a hit is {chance} here, and only {others} in {other}'s tank.",
        other="The chance of a hit is {chance} here, and only {others} in your own tank.",
    )
    only_hit = Kind(
        "The chance of a hit is {chance} here, and the card cannot match {other}'s tank.",
        other="The chance of a hit is {chance} here, and the card cannot match your own tank.",
    )
    bigger = Kind(
        "A hit here can take {count} cards, and one in {other}'s tank only {others}.",
        other="A hit here can take {count} cards, and one in your own tank only {others}.",
    )
    keep_the_card = Kind("It cannot match, but you keep the card. A miss in {other}'s tank would be a gift.")
    scores_count = Kind("A hit here scores. Cards stolen from {other} would only go to your tank.")
    out_of_reach = Kind("A hit here also takes your own cards out of the reach of thieves.")
    miss_is_a_gift = Kind("A miss in {other}'s tank would be a gift, while here the card stays yours.")
    tempts_thieves = Kind("Cards stolen from {other} would sit in your tank, where others could take them.")
    extra_turn = Kind("A steal that hits earns you another turn, and a score does not.")
    sets_back = Kind("A hit here also takes cards away from {owner}, which scoring would not.")
    rob_the_leader = Kind("{owner} is in the lead, and so is the one to take cards from.")
    rob_the_closer = Kind("{owner} has scored more than {other}, and so is the bigger danger of the two.")
    help_the_last = Kind("If it misses, the card is safer with {owner}, who has scored less than {other}.")
    by_the_card = Kind(
        "It turns out better than {other}'s tank if the card is {colours}, and that tips the balance.",
        other="It turns out better than scoring if the card is {colours}, and that tips the balance.",
    )
    any_card = Kind(
        "Whatever the card is, the tanks suit you better this way than if it goes to {other}.",
        other="Whatever the card is, the tanks suit you better this way than if you score.",
    )


class Counted:
    """Why a tank that matches the back has no chance of a hit."""

    ruled_out = Kind(
        "Going by the cards seen so far, this one cannot be {colours}.",
        flipped="This card cannot be {colours}: that one has already been flipped.",
    )


class Judged:
    """Follows what happened in a move."""

    lucky = Kind("That was lucky.")
    unlucky = Kind("That was unlucky.")
    no_matter = Kind("Every choice was as good as any other.")
    best = Kind("It was the best move.")
    fine = Kind("It was about as good as the best move.")
    scoring = Kind(
        "Scoring was better: {best:a} chance to win the game, against {chosen}.",
    )
    stealing = Kind(
        "Stealing from {owner} was better: {best:a} chance to win the game, against {chosen}.",
        owner="Stealing from you was better: {best:a} chance to win the game, against {chosen}.",
    )
    giving = Kind(
        "Giving the card to {owner} was better: {best:a} chance to win the game, against {chosen}.",
        owner="Giving the card to you was better: {best:a} chance to win the game, against {chosen}.",
    )
    scoring_won = Kind("Scoring was a sure win.")
    stealing_won = Kind("Stealing from {owner} was a sure win.", owner="Stealing from you was a sure win.")
    giving_won = Kind(
        "Giving the card to {owner} was a sure win.", owner="Giving the card to you was a sure win."
    )
    memory = Kind("Only someone remembering every card would know that.")
    memory_of = Kind("Only someone remembering every card would know that this one could not be {colours}.")


class Often:
    """The `times` and `turns` of "Ben missed a better move 3 times in 9 turns"."""

    times = Kind("{count} times", count="once", twice="twice")
    turns = Kind("{count} turns", count="1 turn")


class Summary:
    stood_in = Kind(
        "A stand-in made moves {moves}, so they do not count.",
        count="A stand-in made move {moves}, so it does not count.",
    )
    no_turn = Kind("{player} made no move.", player="You made no move.")
    slips = Kind(
        "{player} missed a better move {times} in {turns}.",
        player="You missed a better move {times} in {turns}.",
    )
    forgot = Kind(
        "{player} made no clear mistake. Remembering every card would have helped {times} in {turns}.",
        player="You made no clear mistake. Remembering every card would have helped {times} in {turns}.",
    )
    picked = Kind("The coach picked {lessons} of those moves to look at again.")
    close_calls = Kind(
        "{player} made no clear mistake. Accuracy also counts close calls, and this game had little else.",
        player="You made no clear mistake. Accuracy also counts close calls, and this game had little else.",
    )
    flawless = Kind("{player} chose a good move every time.", player="You chose a good move every time.")
    flawless_in_part = Kind(
        "{player} had {turns} besides, and chose well.", player="You had {turns} besides, and chose well."
    )


class Tip:
    passed_up_a_win = Kind("Before anything else, check whether one hit would take you to the goal.")
    let_a_rival_win = Kind("When a rival is close to the goal, look for the stack that would get them there.")
    left_a_tall_stack = Kind("When the back shows the colour of your tall stack, try to score it.")
    missed_a_tall_stack = Kind("Check the back against every tank: a tall stack is worth a try.")
    gave_a_gift = Kind("A steal that misses is a gift, but a score that misses leaves the card with you.")
    should_have_scored = Kind("Only scored cards are safe, and a miss in your own tank keeps the card.")
    should_have_stolen = Kind("When another tank matches the back better than yours, think about stealing.")
    wrong_tank = Kind("Compare the tanks: how likely is a hit, how many cards would it take, and from whom?")
    forgot_a_card = Kind(
        "Each back comes once in each of its colours, so a card you have seen cannot return."
    )
