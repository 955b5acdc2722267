"""Why something can't be done to a club, or in one."""

from mantis.words.format.lines import Kind


class Clubs:
    first = Kind("Home")
    unknown = Kind("there is no club called {name}: mantis club list shows them all")
    several = Kind("more than one club is called {name}: give its number, {numbers}")
    no_such_number = Kind("there is no club at this address")
    name_taken = Kind("there is already a club called {name}: choose another name")
    too_many = Kind("this server already holds {count} clubs, which is the limit")
    unknown_zone = Kind("{zone} is not a time zone: name one such as Europe/London or America/New_York")
    no_link = Kind("this needs one of the club's links: ask its organiser for one")
    read_only = Kind("a read-only link can look at the results, but cannot record matches or open tables")
    organiser_only = Kind("only an organiser can do this, and a member's link cannot")
    owner_only = Kind("only the server's owner can do this")
    permanent = Kind("only a club that a visitor founded on a public site can be deleted")
    restored = Kind("This club takes the file's name, {name}, and its time zone.")
    restored_zone = Kind("This club takes the file's time zone, but not its name: {name} is in use here.")
    not_restored = Kind("The file's name and time zone are left out: {why}.")
