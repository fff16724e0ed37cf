"""The fences, links and headings of a Markdown page."""

import re
import textwrap
from dataclasses import dataclass

FENCE = re.compile(r"^ *(`{3,})([^`\n]*)\n(.*?)^ *\1 *$", re.M | re.S)


@dataclass
class Fence:
    line: int
    language: str
    tags: dict
    text: str


def line_at(page, offset):
    return page.count("\n", 0, offset) + 1


def fences(page):
    found = []
    for match in FENCE.finditer(page):
        language, *words = match[2].split() or [""]
        tags = dict(word.partition("=")[::2] for word in words)
        found.append(Fence(line_at(page, match.start()), language, tags, textwrap.dedent(match[3])))
    return found


def prose(page):
    """The page with its fences blanked, and its line numbers as they were."""
    return FENCE.sub(lambda match: "\n" * match[0].count("\n"), page)


def relative_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for match in re.finditer(r"\]\(([^)\s]+)[^)]*\)|^\[[^]]+\]: *(\S+)", text, re.M):
        link = match[1] or match[2]
        if not re.match(r"[a-z]+:", link):
            yield line_at(text, match.start()), link


def anchors(page):
    """What GitHub makes of the headings."""
    headings = re.findall(r"^#+ +(.*)$", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def programs(page):
    return [fence for fence in fences(page) if fence.language == "cpp" and "program" in fence.tags]
