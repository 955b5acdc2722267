"""What somebody can be in a club."""

from enum import StrEnum


class Role(StrEnum):
    """What somebody is in a club. Each may do all that those before it may."""

    READER = "reader"
    MEMBER = "member"
    ORGANISER = "organiser"
    OWNER = "owner"

    def at_least(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)

    @property
    def plays(self) -> bool:
        return self.at_least(Role.MEMBER)

    @property
    def organises(self) -> bool:
        return self.at_least(Role.ORGANISER)

    @property
    def opener(self) -> str:
        """What its tables have as `opened_by`."""
        return "household" if self is Role.MEMBER else self.value

    @property
    def openers_reached(self) -> list[str]:
        return [each.opener for each in Role if each.plays and self.at_least(each)]

    def reaches(self, opened_by: str) -> bool:
        """Whether it may resume or abandon a table that `opened_by` opened in its club."""
        return self is Role.OWNER or opened_by in self.openers_reached
