"""What any of the browser's scripts may say."""

from mantis.words.format.lines import Kind


class Server:
    unreachable = Kind("cannot reach the Mantis server: check that it is running, and your Wi-Fi")
    said = Kind("the server said {status}")


class Figure:
    """`one`, `two`, `few` and `other` are the ordinals, by their CLDR categories."""

    under_one = Kind("<1%")
    nearly_all = Kind(">99%")
    seconds = Kind("{count} s")
    one = Kind("{place}st")
    two = Kind("{place}nd")
    few = Kind("{place}rd")
    other = Kind("{place}th")


class Felt:
    """On a tank 140 pixels wide, so very short. The whole sentences are for screen readers."""

    score = Kind("Score")
    steal = Kind("Steal")
    tank = Kind("{name}, {score} of {goal} scored. Tank: {cards}.")
    tank_to_score = Kind("Score: {name}, {score} of {goal} scored. Tank: {cards}.")
    tank_to_steal = Kind("Steal from {name}, {score} of {goal} scored. Tank: {cards}.")
    best = Kind("The coach's choice.")
    pile = Kind("Draw pile: {cards}.")
    top_card = Kind("The top card is {colours}.")
    left = Kind("{count} left")
    odds = Kind("{count} in 3")
    hit = Kind("hit {hit}")
    win = Kind("win {win}")
    away = Kind("Away")
    stand_in = Kind("Stand-in")


class Turn:
    whose = Kind("{mover}'s turn", mover="Your turn!")
    again = Kind("{mover} goes again!", mover="Go again!")
    scoring = Kind("{mover} tries to score…", mover="You try to score…")
    stealing = Kind(
        "{mover} tries to steal from {owner}…",
        mover="You try to steal from {owner}…",
        owner="{mover} tries to steal from you…",
    )
    card = Kind("The card is {colours}.")
    goal = Kind("The first to score {count} cards wins.")
    two_players = Kind("With two players, the first to {count} cards wins, and a steal earns another turn.")
    why_again = Kind("With two players, a steal earns another turn.")
    dealt = Kind("The cards are dealt.")
    timed_out = Kind("Time ran out!")
    now_practice = Kind(
        "A bot moved for {player}, so this game won't count in the standings.",
        player="A bot moved for you, so this game won't count in the standings.",
    )
    lost_touch = Kind("{mover} has lost touch with the table.")
    paused = Kind("The game is paused: the server cannot save it, or has a fault. It keeps trying.")
    slow = Kind("Still waiting for {mover}.")


class Hint:
    """These give rules and never advice, which the coach might contradict."""

    first = Kind("The next card is {colours}. Tap your tank to score, or another to steal.")
    glowing = Kind("The next card is {colours}. Glowing stacks could match it!")
    no_match = Kind("Nothing in your tank can match. A miss stays in the tank that you pick.")
    goal = Kind("Only scored cards count. The first to {goal} wins!")
    tall = Kind("Thieves can take a whole stack, however tall.")
    safe = Kind("Scored cards are safe.")
    to_tank = Kind("Stolen cards go to the thief's tank.")
    to_score = Kind("Stolen cards score at once.")


class Offer:
    places = Kind("See the places")
    back = Kind("I'm back")
    coach = Kind("Ask the coach")
    stand_in = Kind("Let a bot stand in")


class Sitter:
    """Notes and buttons beside a name in the list of seats."""

    host = Kind("host")
    mine = Kind("this device")
    bot = Kind("bot")
    away = Kind("away")
    stand_in = Kind("bot standing in")
    waiting = Kind("waiting to play")
    action = Kind("{action}: {name}")
    more = Kind("More for {name}", name="More for your seat")
    up = Kind("Move {name} up", name="Move your seat up")
    remove = Kind("Remove {name}", name="Remove your seat")
    rename = Kind("Rename")
    new_name = Kind("What name should everyone see?")
    move_device = Kind("Move to another device")
    give_back = Kind("Give seat back")
    call_stand_in = Kind("Bot stands in")
    end_stand_in = Kind("End stand-in")
    make_host = Kind("Make host")
    vouch = Kind("It's really them")


class Guest:
    playing = Kind(
        "{guest} is a guest, and gets no rating, because that name is somebody else's.",
        guest="You are a guest, and get no rating, because that name is somebody else's.",
    )
    remedy = Kind("If it is yours, open your personal link, or ask a player here to tap “It's really them”.")


class News:
    reacts = Kind("{name} says: {words}")
    host = Kind("{host} is the host now.", host="You are the host now.")
    host_missed = Kind("{host} isn't here just now, so anyone can keep the table going.")
    host_back = Kind("{host} is back as the host.")
    asks = Kind("{name} would like to play the next game.")
    moved = Kind("{name} has moved to another device.", name="Your seat has moved to another device.")
    arrived = Kind(
        "You are now playing as {name} on this device.", unnamed="Your seat is on this device now."
    )
    removed = Kind("{name} has been taken off this table.", name="You are no longer seated at this table.")
    dealt_in = Kind(
        "{name} is back, so the cards were dealt again.", name="The cards were dealt again, with you."
    )
    called_off = Kind("The game was called off, to change players.")


class Closed:
    by = Kind("{player} closed the table.", player="You closed the table.")
    by_key = Kind("The table was closed by whoever opened it, or by an organiser.")
    meanwhile = Kind("The table was closed while this device was away.")
    no_result = Kind("The game that was going on has no result.")


class Watch:
    watching = Kind("You are watching.")
    full = Kind("The table is full, so you are watching.")
    next_game = Kind("You will be dealt into the next game.")
    no_seat = Kind("The table is full. You get the next free seat.")
    just_begun = Kind("The game has only just begun.")
    lost = Kind("Lost your seat? Ask the host for a seat code.")
    sitting_out = Kind("You are sitting out.")
    elsewhere = Kind("This game is open on another device.")
    play_here = Kind("Play here as {names}")
    play_here_unnamed = Kind("Play here")


class Lobby:
    your_name = Kind("Your name")
    another = Kind("Another player on this device")
    sit = Kind("Sit down")
    keep = Kind("That's me")
    wait = Kind("Wait for a seat")
    too_few = Kind("Mantis needs 2 to 6 players.")
    waiting = Kind("Waiting for {host} to start.")
    no_host = Kind("Waiting for the host to start.")
    host_missed = Kind("{host} isn't here just now, so you can deal.")
    name_first = Kind("Type your name and sit down, or choose “I'm not playing”.")
    absent = Kind("Not here just now: {names}. Deal anyway?")
    draw_lots = Kind("Draw lots")


class Invite:
    qr = Kind("QR code of this table's link")
    pass_qr = Kind("QR code for this seat")
    pass_for = Kind(
        "Scan this on the device that should play as {name}.",
        name="Scan this on the device that you want to play on.",
    )
    pass_lasts = Kind("It works once, within {count} minutes.")
    take_pass = Kind("This code is meant for another device. Take that seat on this one too?")


class Menu:
    standard = Kind("Standard rules, to {goal}.")
    direct = Kind("Direct rules, to {goal}.")
    abandon = Kind("Abandon this table for everyone? It cannot be resumed.")
    abandon_game = Kind("Abandon this game? It cannot be resumed.")
    stand_in = Kind(
        "If a bot moves for {player}, this game won't count in the standings. Go ahead?",
        player="If a bot moves for you, this game won't count in the standings. Go ahead?",
    )
    call_off = Kind("Call this game off for everyone, and change players? It will have no result.")


class HeadStart:
    legend = Kind("Head starts, in points")
    each = Kind("{player} +{points}")
    given = Kind("Head start: {given}.")
    suggested = Kind("Even it up: {given}")
    level = Kind("Even it up: no head start")


class Practice:
    bots = Kind("Games with bots don't count in the standings.")
    coach = Kind("Games with the coach on don't count in the standings.")
    stand_in = Kind("A bot moved for somebody, so this game doesn't count in the standings.")
    no_club = Kind("This table is in no club, so its games go into no standings.")
    retry = Kind("A replay doesn't count in the standings.")
    guests = Kind("Only guests are playing, so this game doesn't count in the standings.")


class Retried:
    best = Kind("Your new move was the best!")
    fine = Kind("Your new move was about as good as the best.")
    worse = Kind("Your new move had {chosen} to win, and the best {best}.")


class Finish:
    """The end of a game. `names` may include "you". The praise goes under a player's name."""

    counted = Kind("This game counts in the standings.")
    guest = Kind("guest")
    close = Kind("So close!")
    stole = Kind("Stole {count} cards at once!")
    scored = Kind("Scored {count} cards at once!")
    matched = Kind("Found {count} matches!", count="Found a match!")
    unlucky = Kind("No luck this time.")
    starts = Kind("{starter} starts", starter="You start")
    joining = Kind("Joining the next game: {names}.")
    without = Kind("Left out of the rematch, and free to join later: {names}.")
    missing = Kind("Not here just now: {names}.")
    no_room = Kind("Still without a seat: {names}. Change players to make room.")
    host_decides = Kind("{host} can start a rematch.")


class Front:
    aloud = Kind(
        "To play, tap the big yellow button with the triangle. If the talking face turns yellow, tap it."
    )
    back = Kind("Back to table {code}")


class Speech:
    no_voice = Kind(
        "This browser has no voice on the device for this language. "
        "Mantis never uses an online voice, which would be sent the players' names."
    )


class Setup:
    person = Kind("Seat {number}: name")
    bot = Kind("Seat {number}: bot")
    remove = Kind("Remove seat {number}")
    name = Kind("Name")
