"""Reading an evening's pages."""

import html
import re

from tests.reading import plain

EIGHT = "Ana Ben Cy Dee Eli Fay Gus Hal"


def refused(response, why):
    return response.is_client_error and why.lower() in plain(response).lower()


def hidden(page, name):
    return re.search(f'name="{name}" (?:value|content)="(.*?)"', plain(page))[1]


def sent_back(page):
    """What a browser sends of a form that is left as it is."""
    fields = {}
    for tag in re.findall(r"<input [^>]*>", page.text):
        value = re.search(r'value="(.*?)"', tag)
        if "checkbox" not in tag or "checked" in tag:
            fields[re.search(r'name="(.*?)"', tag)[1]] = html.unescape(value[1]) if value else "on"
    return fields
