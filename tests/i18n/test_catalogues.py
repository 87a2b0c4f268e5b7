"""Every language has every message and every prose file, with the same placeholders and tags."""

import re

import pytest

from app.home import HOME
from app.i18n.languages import ENGLISH, LANGUAGES
from tools.catalogues import load, source_messages

each_translation = pytest.mark.parametrize(
    "language", [each for each in LANGUAGES if each is not ENGLISH], ids=lambda each: each.code
)


@pytest.fixture(scope="module")
def wanted():
    return keys(source_messages())


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def shape(text):
    """What a translation must keep. A stray quote or bracket would break the HTML around it."""
    outside_tags = re.sub(r"<[^<>]+>|\{\w+\}", "", text)
    return set(re.findall(r"\{\w+\}", text)), sorted(re.findall("<[^<>]+>", text)), re.findall('["<>{}]', outside_tags)


@each_translation
def test_no_message_is_missing_or_stale(language, wanted):
    found = keys(load(language))
    assert (wanted - found, found - wanted) == (set(), set()), "run `make messages`"


@each_translation
def test_every_message_is_translated_and_none_is_fuzzy(language):
    catalogue = load(language)
    assert not catalogue.fuzzy
    assert [each.id for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))] == []
    assert {len(each.string) for each in catalogue if each.pluralizable} == {catalogue.num_plurals}


@each_translation
def test_placeholders_and_tags_are_those_of_the_english(language):
    differing = [
        (message.id, translation)
        for message in load(language)
        for translation in forms(message.string)
        if message.id and shape(translation) not in map(shape, forms(message.id))
    ]
    assert differing == []


@each_translation
def test_the_prose_has_the_same_files_figures_and_links_in_other_words(language):
    def figures_and_links(text):
        expressions = re.findall(r"\{\{(.*?)\}\}", text)
        return {each.strip() for each in expressions}, set(re.findall('href="[^"]*"', text)), text.count("{% call")

    def sentences(text):
        return set(re.findall(r"[A-Z][a-z]+(?: [a-z]+){5,}", text))

    english = {path.name: path.read_text(encoding="utf-8") for path in (HOME / "templates" / "prose").iterdir()}
    own = {path.name: path.read_text(encoding="utf-8") for path in (language.folder / "prose").iterdir()}
    assert own.keys() == english.keys()
    for name, text in own.items():
        assert figures_and_links(text) == figures_and_links(english[name]), name
        assert not sentences(text) & sentences(english[name]), name
