"""Every sentence that a browser can show, as a kind that takes facts.

Code elsewhere decides what is true and gives a `Line`. Only this package and the templates know English.
"""

from mantis.words.format.lines import ANYONE, Kind, Line, Listed, Reader, Who, sentences

__all__ = ["ANYONE", "Kind", "Line", "Listed", "Reader", "Who", "sentences"]
