"""Brings the `.po` catalogues in line with the messages in the source: `make catalogues`."""

from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from fekr.core.language import CATALOGUES, LANGUAGES

_SOURCES = [("**.py", "python"), ("web/static/js/**.js", "javascript")]
_KEYWORDS = {"msg": None, "mark": None, "plural": (1, 2)}


def messages_in_source() -> Catalog:
    found = Catalog(project="Fekr")
    for path, _, message, _, _ in extract_from_dir(CATALOGUES.parent, _SOURCES, keywords=_KEYWORDS):
        found.add(message, locations=[(path, None)])
    return found


def read_catalogue(language: str) -> Catalog:
    if not _path(language).exists():
        return Catalog(locale=language, project="Fekr", header_comment="", fuzzy=False)
    with _path(language).open("rb") as file:
        return pofile.read_po(file)


def write_catalogue(language: str, catalogue: Catalog) -> None:
    with _path(language).open("wb") as file:
        pofile.write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )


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
