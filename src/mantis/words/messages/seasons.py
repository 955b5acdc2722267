"""What is said about seasons."""

from mantis.words.format.lines import Kind


class Seasons:
    unknown = Kind("there is no season called {name}")
    gone = Kind("there is no such season: it may have been deleted")
    name_taken = Kind("there is already a season called {name}: choose another name")
    name_is_a_period = Kind("{name} already means a stretch of days: add a word, as in Season 2026")
    backwards = Kind("the season would end on {until}, before it starts on {since}")
    no_dates = Kind("a season needs a first and a last day")
    too_many = Kind("there are already {count} seasons, which is the limit: delete one first")
    not_over = Kind("{name} has no champion until its last day, {until}, is over")
    no_matches = Kind("{name} has no rated matches, so it has no champion")
    other_dates = Kind("there is already a season called {name} here, with other dates")
    in_file = Kind("season {number}")
    imported = Kind("The file brings {count} new seasons.", count="The file brings 1 new season.")
    former_player = Kind("a former player")
