"""A sheet is one puzzle's part of a text: its rows, its titles, and the settings that go with it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from fekr.core.errors import InputError
from fekr.core.messages import Message, msg, paragraph, quoted
from fekr.core.notices import warn
from fekr.core.options import AnyOption
from fekr.reading.captions import report_title
from fekr.reading.sources import Line

SettingPatterns: TypeAlias = Mapping[str, str]
"""For each setting, a pattern for its line. The last group that matches is the value."""

_HAS_A_NAME = re.compile(r"[^\W\d_]{2}")


class Sheet(NamedTuple):
    rows: list[Line]
    titles: Sequence[Line] = ()
    facts: Sequence[str] = ()
    """What JSON says beside the rows, as `key: value`. Most of it is no setting."""
    name: str = ""


def setting(key: str, value: str) -> str:
    """A line such as `wrap: yes`. With any other value it is a title, as `Rules: turn them all off` is."""
    return rf"[#\s\"]*(?:{key})\"?\s*[:=][\s,;]*({value})[\s\",;]*"


def setting_in(text: str, patterns: SettingPatterns) -> tuple[str, str] | None:
    for key, pattern in patterns.items() if _HAS_A_NAME.search(text[:100]) else ():
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            return key, found[found.lastindex or 0]
    return None


def take_settings(sheet: Sheet, patterns: SettingPatterns) -> tuple[dict[str, str], Sheet]:
    """A sheet's settings, and the sheet without the lines that gave them."""
    settings = dict(filter(None, (setting_in(fact, patterns) for fact in sheet.facts)))

    def others(text: Sequence[Line]) -> list[Line]:
        found = [(line, setting_in(line.text, patterns)) for line in text]
        settings.update(given for _, given in found if given)
        return [line for line, given in found if not given]

    titles = others(sheet.titles)
    return settings, sheet._replace(rows=others(sheet.rows), titles=titles)


def settings_and_rows(sheet: Sheet, patterns: SettingPatterns) -> tuple[dict[str, str], list[Line]]:
    """For a puzzle that is read by itself, whose titles are only reported."""
    settings, rest = take_settings(sheet, patterns)
    for title in rest.titles:
        report_title(title)
    return settings, rest.rows


def only(sheets: Sequence[Sheet], *advice: Message) -> Sheet:
    if len(sheets) > 1:
        raise InputError(paragraph([msg("This is a list of several grids. Give one at a time."), *advice]))
    return sheets[0]


def report_overruled(option: AnyOption, own: object, given: object) -> None:
    """Warns that an option overrides a setting in the text, if they differ."""
    if own != given:
        own, given = (quoted(option.write(value)) for value in (own, given))
        warn(
            msg(
                "The text says {own}, but {option} says {given}, which is used.",
                own=own,
                option=option,
                given=given,
            )
        )
