"""Reading an evening's pages."""

import re

from tests.reading import plain

EIGHT = "Ana Ben Cy Dee Eli Fay Gus Hal"


def refused(response, why):
    return response.is_client_error and why.lower() in plain(response).lower()


def hidden(page, name):
    return re.search(f'name="{name}" (?:value|content)="(.*?)"', plain(page))[1]
