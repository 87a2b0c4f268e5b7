"""Brings every catalogue into step with the source: `make messages`."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from app.home import HOME
from app.i18n.languages import ENGLISH, LANGUAGES, Language

_KEYWORDS = {
    "_": (1,),
    "lazy_gettext": (1,),
    "ngettext": (1, 2),
    "LazyPlural": (1, 2),
    "pgettext": ((1, "c"), 2),
    "lazy_pgettext": ((1, "c"), 2),
}

# A message or its two forms, and its context.
Found = tuple[str | tuple[str, ...], str | None]


def _in_code(path: Path) -> Iterator[Found]:
    source = io.BytesIO(path.read_bytes())
    for _, message, _, context in extract("python", source, _KEYWORDS):
        yield message, context


def _in_template(path: Path) -> Iterator[Found]:
    for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Filter):
        if call.name in ("t", "tn"):
            parts = [call.node, *call.args[:1]]
            texts = tuple(part.value for part in parts if isinstance(part, nodes.Const))
            if len(texts) < len(parts):
                raise ValueError(f"{path}, line {call.lineno}: `{call.name}` takes literal text")
            yield (texts, None) if call.name == "tn" else (texts[0], texts[1] if call.args else None)


def source_messages() -> Catalog:
    catalogue = Catalog()
    code = [path for path in sorted(HOME.glob("app/**/*.py")) if path.parent.name != "i18n"]
    for paths, read in ((code, _in_code), (sorted(HOME.glob("templates/**/*.*ml")), _in_template)):
        for path in paths:
            for message, context in read(path):
                catalogue.add(message, context=context)
    return catalogue


def load(language: Language) -> Catalog:
    if not language.catalogue_path.exists():
        comment = f"# Halfpoint: {language.name}. The glossary is ../glossary.md."
        return Catalog(language.code, header_comment=comment, project="Halfpoint", version="", fuzzy=False)
    with language.catalogue_path.open("rb") as file:
        return read_po(file)


def save(catalogue: Catalog, language: Language) -> None:
    for message in catalogue:
        # Babel takes the "% o" of "50% of" for a placeholder.
        message.flags.discard("python-format")
    language.catalogue_path.parent.mkdir(parents=True, exist_ok=True)
    # Sorted and without locations, the file changes only where a message does, and not when code moves.
    with language.catalogue_path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, no_location=True, sort_output=True)


def main() -> None:
    source = source_messages()
    for language in LANGUAGES:
        if language is not ENGLISH:
            catalogue = load(language)
            catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
            save(catalogue, language)
            waiting = sum(message.fuzzy or not all(message.string or [""]) for message in catalogue if message.id)
            print(f"{language.code}: {len(catalogue)} messages, {waiting} to translate or check")


if __name__ == "__main__":
    main()
