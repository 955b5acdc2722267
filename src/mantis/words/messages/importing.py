"""What an import says about a file. Nothing here names a control: the page and the command add their own."""

from mantis.words.format.lines import Kind


class Source:
    spreadsheet = Kind("spreadsheet")
    bg_stats = Kind("BG Stats file")
    bgg = Kind("BoardGameGeek plays file")
    export = Kind("Mantis export")


class Where:
    """A place in a file. Places are listed in the order of their `number`."""

    row = Kind("row {number}")
    rows = Kind("rows {number}-{last}")
    column = Kind("column {number}")
    in_sheet = Kind("sheet {sheet}, {place}")
    play = Kind("play {number}")
    play_without_id = Kind("play with no id")
    dated_play = Kind("play {number} ({date})")
    match = Kind("match {number}")
    player = Kind("player {number}")
    sheet = Kind("sheet {sheet}")
    file = Kind("the file")


class Limit:
    rows = Kind("{count:,} rows")
    columns = Kind("{count:,} columns")
    levels = Kind("{count:,} levels")
    elements = Kind("{count:,} elements")


class File:
    """Why a whole file is refused."""

    not_chosen = Kind("choose a file first")
    stopped = Kind("the import was stopped: try again, which adds nothing twice")
    empty = Kind("the file is empty")
    too_large = Kind("the file is too large: the limit is {megabytes} MB")
    too_many_matches = Kind("the file holds too many matches: the limit is {limit:,}, so split it")
    too_many_cells = Kind("the file has too many cells: the limit is {limit:,}")
    too_long_or_wide = Kind("the file is past the limit of {rows} or {columns}")
    too_large_unpacked = Kind("the workbook is too large: the limit is {megabytes} MB unpacked")
    unknown_encoding = Kind("unknown encoding {encoding}: try cp1250, cp1251 or mac-roman")
    not_text = Kind("the file is not text in a usual encoding: save it as CSV UTF-8 or .xlsx")
    which_encoding = Kind("the file is not text in {encoding}, so its letters are in doubt")
    no_memory = Kind("this computer has too little free memory for the file, and nothing was imported")
    bad_csv = Kind("line {line} is not valid CSV: a cell is far too long")
    open_quote = Kind("line {line} is not valid CSV: a quotation mark is never closed")
    not_a_workbook = Kind("this is not an .xlsx or .ods workbook: unzip it, or save it as .xlsx or CSV")
    bad_workbook = Kind("the workbook is damaged, cut off or password-protected: save it again")
    no_header = Kind("{sheet} has no header row, such as Date,Ana,Ben or Match,Date,Player,Score")
    no_dates = Kind("{sheet} has no dates under row {row} ({header}): add a date column")
    no_scores = Kind(
        "{sheet} has no scores for two players under row {row} ({header}): say what each column holds"
    )
    bad_json = Kind("line {line}, column {column}: the JSON is damaged or cut off")
    bad_export = Kind("this export is damaged or cut off: export it again")
    deep_json = Kind("the JSON is nested far too deeply for a file of results")
    long_number = Kind("the JSON holds a number far too long for a file of results")
    no_object = Kind("this JSON is not an object, as BG Stats files and Mantis exports are")
    other_json = Kind('this JSON is neither a BG Stats file nor a Mantis export: it has no "{name}" list')
    game_record = Kind("this is the record of one game, not a file of results: open it with mantis replay")
    other_format = Kind('this is not a Mantis export: its "format" is {format}')
    newer_export = Kind("this export's version {version} is newer than this Mantis can read: upgrade Mantis")
    cut_export = Kind("this export is cut off, so matches are missing: export it again")
    no_end = Kind(
        "this export is cut off, so matches are missing: export it again or, if you took out its last row"
        ' on purpose, delete its "end" column'
    )
    other_xml = Kind("this XML is not BoardGameGeek's plays: it starts with {tag}")
    large_xml = Kind("the XML is past the limit of {levels} or {elements}")
    bad_xml = Kind("line {line}, column {column}: the XML is damaged or cut off")
    entities = Kind("the XML declares entities, which BoardGameGeek's files never do")
    unauthorized = Kind(
        'this is BoardGameGeek\'s "Unauthorized" reply, not your plays: get a token at'
        " boardgamegeek.com/applications, and download them again with it"
    )


class Skip:
    """Why one entry is not used."""

    incomplete = Kind("it is marked as incomplete")
    no_win_stats = Kind("it is marked not to count for wins")
    ignored = Kind("it is marked as ignored in BG Stats")
    teams = Kind("it was played in teams")
    no_players = Kind("it has no players")
    unknown_player = Kind("its player {player} is not in the file")
    no_scores = Kind("it has no scores, so who played is not known")
    no_heading = Kind("it has a count in a column with no heading")
    unread_cell = Kind("cell {cell} holds {text}, which is no count: type the number there")
    stray_row = Kind("row {row} is alone in its match, and may belong to this one: check its number and date")
    stranger_won = Kind("the winner {winner} is not one of its players")
    uneven_lists = Kind("its lists differ in length: {names} for names, and {scores} for scores")
    no_place = Kind("the place of {name} is {text}, and should be 1 to 6")
    odd_places = Kind("it has a place past the last of its {count} players")
    no_field = Kind('it has no "{field}"')
    bad_field = Kind('"{field}" is {value}: {wanted}')
    bad_entry = Kind("it is {value}: {wanted}")
    near = Kind("it may be match {match}, which is already here")


class Wanted:
    """What a value in a JSON file should have been."""

    fields = Kind("it should be an object")
    items = Kind("it should be a list")
    number = Kind("it should be a whole number")
    text = Kind("it should be text")
    shorter = Kind("it is too long")
    truth = Kind("it should be true or false")
    date = Kind("it should be a date, such as 2026-05-14")
    one_of = Kind("it should be {choices}")
    other = Kind("that is not allowed there")


class Dates:
    missing = Kind("it has no date")
    not_whole = Kind("{text} is not a whole date: write it like 2026-05-14")
    not_a_date = Kind("{text} is not a date: write it like 2026-05-14")
    either = Kind("the date {text} could be {one} or {other}: write it so")
    no_order = Kind("day and month can't be told apart: {text} could be {one} or {other}")
    no_year = Kind("the date {text} has no year")
    day = Kind("{date:yMMMMd}")


class Doubt:
    """Why a sheet is not imported until somebody has said what its columns hold."""

    unlike = Kind("{sheet} doesn't read as games of Mantis ({why})")
    at = Kind("{where}: {why}")
    odd_counts = Kind("a game to {goal} doesn't end with {counts}")
    unsure = Kind("it is not clear what the columns of {sheet} hold")
    rivals = Kind("{sheet} can be read in more than one way")
    no_player = Kind("the column {column} doesn't look like a player's scores")
    dates = Kind("the columns {columns} hold different dates, and only one can be the day of play")


class Progress:
    read = Kind("Step 1 of 4: read {done:,} matches.")
    checked = Kind("Step 2 of 4: checked {done:,} of {total:,} matches.")
    worked = Kind("Step 3 of 4: compared {done:,} of {total:,} matches.")
    stored = Kind("Step 4 of 4: saved {done:,} of {total:,} matches.")


class Choosing:
    no_role = Kind("{role} is no role for a column: use {roles}")
    no_column = Kind("there is no column {names}")
    no_year = Kind("{text} is not a year: write it like 2026")
    unknown = Kind("{choice} is no choice for a near match: use keep, replace or add")
    not_near = Kind("Nothing in this file is near match {match}, so the choice for it was not used.")
    stale = Kind("nothing was imported, because the file or the results have changed since the preview")


class Note:
    as_before = Kind("Read as you chose the last time that a sheet had these headings.")
    sheet_left_out = Kind("Left out: {why}.")
    hidden_sheet = Kind("Left out the hidden sheet {sheet}.")
    in_sheet = Kind("Sheet {sheet}: {note}")
    columns_left_out = Kind("Left out the columns {columns}.", count="Left out the column {columns}.")
    hidden_columns = Kind(
        "Left out the hidden columns {columns}.", count="Left out the hidden column {columns}."
    )
    both_sides = Kind(
        "{count:,} games are listed from each player's side, and count once.",
        count="1 game is listed from each player's side, and counts once.",
    )
    forgotten = Kind(
        "{count:,} people in this export have been forgotten here, and stay forgotten.",
        count="1 person in this export has been forgotten here, and stays forgotten.",
    )
    rows_left_out = Kind(
        "Left out rows {rows}, which hold no result.",
        count="Left out row {rows}, which holds no result.",
    )
    more = Kind("{count:,} more")
    no_column = Kind("There is no column for {names}.")
    cell_left_out = Kind("Left out the score {text} of {name} in {where}, which is no count.")
    absent = Kind("Took {words} to mean that somebody didn't play.")
    reordered = Kind("The matches were put in the order of play, the earliest first.")
    other_games = Kind("Left out {count:,} plays of other games.", count="Left out 1 play of other games.")
    one_page = Kind(
        "This file is one page of {count} plays: page {page}, with {here} of them. Import the other"
        " pages too."
    )
    some_pages = Kind("This file has {here} of {count} plays: pages {page}. Import the other pages too.")
    quantity = Kind(
        "{count:,} plays have a quantity above 1, and are each counted once: {plays}.",
        count="1 play has a quantity above 1, and is counted once: {plays}.",
    )
    namesake = Kind("More than one person is called {name}, so one of them is {numbered} here.")
    near_name = Kind(
        "{name} is a new name, but near {player}. If they are one person, correct the file, or merge them"
        " afterwards."
    )
    one_person = Kind("{names} are one person in this file.")
    deleted = Kind("Kept {count:,} deleted matches to restore.", count="Kept 1 deleted match to restore.")
    deleted_here = Kind(
        "{count:,} matches in this file were deleted here, and count for nothing unless you restore them.",
        count="1 match in this file was deleted here, and counts for nothing unless you restore it.",
    )
    changed_rows = Kind(
        "{count:,} matches in this export differ from the ones here, and their changes were ignored.",
        count="1 match in this export differs from the one here, and its change was ignored.",
    )
    about_matches = Kind("{count:,} matches ({places}): {note}", count="1 match ({places}): {note}")


# The option that would help with each, by its name in `Options`.
HELPED_BY = {
    File.not_text: "encoding",
    File.unknown_encoding: "encoding",
    Dates.no_year: "year",
    File.no_dates: "date",
    Dates.missing: "fill_down",
    File.no_scores: "columns",
}
