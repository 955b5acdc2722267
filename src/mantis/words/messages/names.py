"""What can be wrong with a name."""

from mantis.words.format.lines import Kind


class Name:
    not_text = Kind("a name must be text, not {value}")
    too_long = Kind("the name {name} is longer than {count} characters")
    control_character = Kind("the name {name} holds a control character")
    blank = Kind("a name cannot be blank")
    twice = Kind("{name} and {other} are the same name: each needs their own")
