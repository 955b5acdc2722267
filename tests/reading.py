import re


def plain(response):
    """A page without the marks around its names, so that its sentences can be found whole."""
    return re.sub(r"</?bdi[^>]*>", "", response.text)
