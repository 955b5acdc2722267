"""The core's rules for names, remembered: a long history repeats a few names many thousands of times."""

from functools import lru_cache

from mantis.core import names

clean_name = lru_cache(maxsize=1024)(names.clean_name)
name_key = lru_cache(maxsize=1024)(names.name_key)
