"""Reads a page in the made-up language, in which any plain English has bypassed the catalogue."""

import re

from mantis.words.format.pseudo import PSEUDO
from tests.browser.harness import SMALL_PHONE, keep_screenshot

# The names of products and of file formats are the same in every language.
UNIVERSAL = ["Mantis", "BoardGameGeek", "BG Stats", "BGG", "CSV", "JSON", "XML", "Excel", "QR", "UTC"]
_TEXTS = """() => {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const skipped = "script, style, code, kbd, [translate=no]";
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    // With scripts on, all that is in a noscript is one text.
    if (parent.matches("noscript")) texts.push(...data.split(/<[^>]*>/));
    else if (!parent.closest(skipped)) texts.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder", "label"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  for (const element of document.body.querySelectorAll("*")) {
    for (const part of ["::before", "::after"]) {
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
    }
  }
  return texts;
}"""
# A menu cannot mark part of a choice, and in "Pebble (easy)" the second word matters more.
_TRANSLATABLE = """() => {
  const texts = [];
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!parent.closest("script, style, [translate=no], option[data-blurb]")) texts.push(data);
  }
  return texts;
}"""
_OVERFLOWS = """() => {
  const page = document.documentElement;
  const faults = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
  const worded = "h1, h2, h3, p, li, th, td, button, .button, label, summary, nav a, dialog[open]";
  for (const element of document.querySelectorAll(worded)) {
    const style = getComputedStyle(element);
    if (element.clientWidth < 2 || element.closest(".visually-hidden") || !element.innerText.trim()) continue;
    // Names may be shortened, but never a message.
    if (style.textOverflow === "ellipsis" && !/[áéíöü]{2}/.test(element.textContent)) continue;
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`cut off: ${element.innerText}`);
  }
  return faults;
}"""


def pseudo_phone(device, **options):
    return device(SMALL_PHONE, locale=PSEUDO, **options)


def english_on(page, names=()):
    """Hidden text counts too, since a dialog or a screen reader may show it."""
    own = "|".join(map(re.escape, sorted([*names, *UNIVERSAL], key=len, reverse=True)))
    # Addresses, table codes and names that were shortened to fit are no English either.
    no_words = re.compile(rf"\S*(://|@)\S*|{own}|\b[A-Z0-9]{{4,}}\b|\w*…\w*")
    return sorted(
        {text.strip() for text in page.evaluate(_TEXTS) if re.search("[A-Za-z]{2}", no_words.sub("", text))}
    )


def translatable(page, names):
    """The texts outside `translate="no"` that hold one of these names, whole or shortened."""
    own = re.compile(
        "|".join(
            [
                r"\b[A-Za-z]{5}…[A-Za-z]",
                *(rf"\b{re.escape(name[:15])}" + r"\b" * (len(name) < 15) for name in names),
            ]
        )
    )
    return [f"translatable: {text}" for text in page.evaluate(_TRANSLATABLE) if own.search(text)]


def check_pseudo(page, screenshot, names=(), words=()):
    """No English but these names and words, no name that a browser would translate, and nothing too wide."""
    page.wait_for_load_state()
    keep_screenshot(f"pseudo-{screenshot}", lambda: page.screenshot(full_page=True))
    faults = english_on(page, [*names, *words]) + translatable(page, names) + page.evaluate(_OVERFLOWS)
    assert not faults, (screenshot, faults)
