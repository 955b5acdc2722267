"""What the host is told about reaching this Mantis."""

from mantis.words.format.lines import Kind


class Hosting:
    no_such_address = Kind("this machine has no address {address} that a phone could use: choose {choices}")
