"""What is said about people, their links and their names."""

from mantis.words.format.lines import Kind


class Me:
    nobody = Kind("this device does not know who you are: give your name, or open your personal link")
    not_here = Kind("that person is not on this device: open their personal link")
    nobodys_name = Kind("{name} is what Mantis calls somebody without a name: choose another")
    name_on_device = Kind("{name} is already on this device: tap that name, or choose another")
    name_in_standings = Kind("somebody in the standings is already called {name}: choose another name")
    device_full = Kind("this device already holds {count} people, which is the limit: remove one first")
    too_many_new = Kind("too many new people from this address: wait a minute, then try again")
    bad_link = Kind("that personal link is incomplete, or has been replaced: ask for a new one")
    unconfirmed = Kind("nothing was forgotten: tick the box to say that you are sure")


class Carrying:
    not_a_person = Kind("no person played in seat {seat} of that game")
    not_yours = Kind("nobody on this device has that game")


class ThisIsMe:
    taken = Kind("{name} is somebody already: if that is you, tap the name on your page")
    one_each = Kind("you are already {name}, and a person has one name here")
    not_asking = Kind("that device is no longer waiting for an answer, so nothing was changed")
    not_leaving = Kind("that player is no longer waiting to be forgotten, so nothing was changed")
    not_yours = Kind("only {name}, or whoever runs these results, can take that back")
    only_way_in = Kind("this device gets in only as {name}: first open the link that everybody here uses")
    both = Kind("{name} and {other} are two people: one of them must first take back “this is me”")


class Claiming:
    members_vouch = Kind("only somebody who can record matches here can say who a player is")
    own_seat = Kind(
        "somebody else must say that it's really you, or you can open your personal link on this device"
    )


class Entering:
    not_yours = Kind("a match can be changed only by whoever entered it, or by whoever runs these results")
    deleted_by_another = Kind(
        "somebody else deleted this match, so only whoever runs these results can change it"
    )
