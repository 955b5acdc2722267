"""Why a table, or the server around it, says no."""

from mantis.words.format.lines import Kind


class Tables:
    unknown = Kind("there is no table with that code: check it, or ask the host for a new one")
    not_a_tables = Kind("that link is not a table's: open it in your browser's address bar")
    closed = Kind("this table has been closed")
    damaged = Kind("what was saved of this table cannot be read, so it cannot go on: please open a new one")
    too_many = Kind("this server already holds {count} tables: abandon some first")
    crowded = Kind("this table already has {count} connections")
    paused = Kind("The game is paused: {why}.")
    fault = Kind("The game is paused by a fault on the server. It keeps trying.")


class Seats:
    full = Kind("the table is full: Mantis seats {most}")
    queue_full = Kind("{count} people are already waiting to play here")
    fixed = Kind("the cards are dealt, so the seats are fixed until the host changes players")
    name_taken = Kind("somebody called {name} is already at the table: choose another name")
    gone = Kind("that seat is no longer at this table")
    order = Kind("the order must name each seat at the table once")
    bot_host = Kind("a bot cannot be the host")
    bot_pass = Kind("a bot's seat cannot be moved to a device")
    bot_stand_in = Kind("a bot needs no stand-in")
    no_stand_ins = Kind("everybody takes their time at this table, so nobody gets a stand-in")
    not_playing = Kind("only those who have been dealt in can react")
    reacted = Kind("wait a moment before you react again")
    bad_pass = Kind(
        "that seat code is wrong, used, or older than {count} minutes: ask the host for a new one"
    )
    not_the_openers = Kind("this key did not open the table with that seat: ask the host for its code")
    somebody_elses = Kind(
        "that seat is somebody else's: open their personal link here, or ask them for its code"
    )
    somebody_elses_table = Kind("somebody else opened this table: only they or an organiser can abandon it")
    in_use = Kind(
        "{name} is being played on another device: move the seat from there",
        unnamed="that seat is being played on another device: move it from there",
    )
    out_of_range = Kind('"{field}" must be a seat from 0 to {last}')


class Play:
    fixed_setting = Kind('"{setting}" cannot change during a game')
    started = Kind("the game has already started")
    not_started = Kind("the game has not started yet")
    over = Kind("the game is over")
    level_evening = Kind("an evening's games have no head starts")
    too_late = Kind("this game is under way: you will be dealt into the next")
    not_over = Kind("the game is not over yet")
    too_few = Kind("Mantis needs at least {count} players: add a person or a bot")
    stale = Kind("that move is out of date: the game is at turn {turn}")
    not_your_turn = Kind("it is {name}'s turn")
    coach_off = Kind("the coach is off for this game")
    record_hidden = Kind("the game is still going on, and its record shows the whole deck")
    none_yet = Kind("no game has been played at this table yet")
    no_such_game = Kind("no such game has been played at this table")
    no_record = Kind("that match has no game record to review")
    no_position = Kind("the game has no position to play from at turn {turn}")


class Access:
    no_token = Kind("this needs a seat's token")
    wrong_token = Kind("that token holds no seat at this table")
    host_only = Kind("only the host can do this")
    no_key = Kind("this needs the owner's key or the household link")
    wrong_key = Kind("that key is wrong, or has been replaced")
    owner_only = Kind("only the owner can do this, and the household link cannot")
    at_the_computer = Kind("only the owner can do this, at the computer that runs Mantis")
    cannot_listen = Kind("phones cannot be let in on port {port} ({reason}): another program may be using it")
    code_guesses = Kind("too many wrong codes from this address: wait a minute, then try again")
    key_guesses = Kind("too many wrong keys from this address: wait a minute, then try again")
    sockets = Kind("this server already has {count} connections")
    host_name = Kind("this server does not answer to that host name: see --lan and --public-url")
    other_site = Kind("requests from another site's pages are refused")
    too_large = Kind("the request is too large: the limit is {limit:,} bytes")
