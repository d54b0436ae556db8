"""Brings the `.po` catalogues in line with the messages in the source: `make catalogues`."""

import ast
import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from fekr.core.language import CATALOGUES, LANGUAGES

PACKAGE = CATALOGUES.parent

_TEMPLATES_TAKEN = {"msg": 1, "mark": 1, "plural": 2}
# Babel fills the header with made-up names and dates. `msgfmt` wants four of those fields, even if empty.
_IDLE_HEADERS = re.compile(rb'^"(Report-Msgid|POT-|Generated-By)[\w-]*:.*\n', re.MULTILINE)
_EMPTIED_HEADERS = re.compile(
    rb'^"(Project-Id-Version|PO-Revision-Date|Last-Translator|Language-Team):.*', re.M
)


def message_calls(path: Path) -> Iterator[tuple[ast.Call, tuple[str, ...]]]:
    """Each call that makes a message, with its templates. Babel's own reader stumbles over f-strings."""
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    for call in sorted((node for node in nodes if isinstance(node, ast.Call)), key=lambda call: call.lineno):
        if taken := _TEMPLATES_TAKEN.get(getattr(call.func, "id", "")):
            if not all(isinstance(template, ast.Constant) for template in call.args[:taken]):
                raise SyntaxError(f"{path}:{call.lineno}: a template must be a string literal")
            yield call, tuple(template.value for template in call.args[:taken])


def messages_in_source() -> Catalog:
    found = Catalog(project="Fekr")
    for path in sorted(PACKAGE.rglob("*.py")) + sorted(PACKAGE.rglob("*.js")):
        for message in messages_in(path):
            found.add(message, locations=[(path.relative_to(PACKAGE).as_posix(), None)])
    return found


def messages_in(path: Path) -> list[str | tuple[str, ...]]:
    if path.suffix == ".py":
        return [templates if len(templates) > 1 else templates[0] for _, templates in message_calls(path)]
    return [found[1] for found in extract_from_file("javascript", path, {"msg": None, "plural": (1, 2)})]


def read_catalogue(language: str) -> Catalog:
    if not _path(language).exists():
        return Catalog(locale=language, project="Fekr", header_comment="", fuzzy=False)
    with _path(language).open("rb") as file:
        return pofile.read_po(file)


def write_catalogue(language: str, catalogue: Catalog) -> None:
    text = io.BytesIO()
    for message in catalogue:
        message.flags.discard("python-format")  # Babel sees it in any % sign, and the templates use braces.
    pofile.write_po(text, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False)
    _path(language).write_bytes(_EMPTIED_HEADERS.sub(rb'"\1: \\n"', _IDLE_HEADERS.sub(b"", text.getvalue())))


def _path(language: str) -> Path:
    return CATALOGUES / f"{language}.po"


def main() -> None:
    template = messages_in_source()
    for language in sorted(LANGUAGES.keys() - {"en"}):
        catalogue = read_catalogue(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(language, catalogue)
        missing = sum(not any(message.string or "") for message in catalogue if message.id)
        print(f"{_path(language).name}: {len(catalogue)} messages, {missing} to translate")


if __name__ == "__main__":
    main()
