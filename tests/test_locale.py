"""Every text in the source has a translation, and the catalogue has nothing else."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract

import kortbord
from kortbord.core.text import Text, catalogue, language_of, plural

SOURCE = Path(kortbord.__file__).parent
READERS = {
    "*.py": ("python", {"Text": (1,), "plural": (1, 2)}, {}),
    "*.js": ("javascript", {"t": (1,), "tn": (1, 2)}, {"template_string": True, "parse_template_string": True}),
    "*.html": ("jinja2", {"_": (1,), "ngettext": (1, 2)}, {"silent": "false"}),
}


@cache
def templates():
    found = set()
    for pattern, (method, keywords, options) in READERS.items():
        for path in SOURCE.rglob(pattern):
            with path.open("rb") as file:
                for _, message, _, _ in extract(method, file, keywords, options=options):
                    found.update([message] if isinstance(message, str) else message)
    return found


def test_every_text_is_translated():
    assert sorted(templates() - catalogue("nb").keys()) == []


def test_every_translation_is_used():
    assert sorted(catalogue("nb").keys() - templates()) == []


def test_a_translation_asks_only_for_values_that_it_gets():
    for english, translated in catalogue("nb").items():
        wanted, given = (set(re.findall(r"{(\w+)}", text)) - {"count"} for text in (translated, english))
        assert wanted == given, english


def test_values_stay_text():
    assert Text("You have no {card}", card="{card} {0}").render("nb") == "Du har ingen {card} {0}"
    assert plural("dumped {count} card", "dumped {count} cards", 2).render() == "dumped 2 cards"


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("nb_NO.UTF-8", "nb"),
        ("nn-NO", "nb"),
        ("no", "nb"),
        ("Norwegian Bokmål_Norway", "nb"),
        ("nl_NL", "en"),
        (None, "en"),
    ],
)
def test_the_language_of_a_locale(locale, language):
    assert language_of(locale) == language
