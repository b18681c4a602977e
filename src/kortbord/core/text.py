"""Words for people. A `Text` is written in English and translated when its reader is known."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain

LANGUAGES = {"en": "English", "nb": "Norsk bokmål"}
_NORWEGIAN = {"nb", "nn", "no", "norwegian"}


def language_of(locale: str | None) -> str:
    """Our language for a locale name such as `nb_NO.UTF-8`, `nn-NO` or `Norwegian Bokmål_Norway`."""
    words = (locale or "").lower().replace("-", " ").replace("_", " ").replace(".", " ").split()
    return "nb" if words and words[0] in _NORWEGIAN else "en"


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """English templates and their translations. Both languages have one plural form, which is a key of its own."""
    if language == "en":
        return {}
    from babel.messages.pofile import read_po  # English readers never pay for this import

    with (files("kortbord") / "locale" / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    pairs = (zip(_forms(message.id), _forms(message.string or ""), strict=False) for message in messages)
    return {english: translated for english, translated in chain.from_iterable(pairs) if translated}


def _forms(text: str | Sequence[str]) -> Sequence[str]:
    return [text] if isinstance(text, str) else text


class Text:
    """A template with `{named}` values, which may be texts themselves."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, language: str = "en") -> str:
        template = catalogue(language).get(self.template, self.template)
        return template.format_map({name: _rendered(value, language) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"


def plural(one: str, many: str, count: int, /, **values: object) -> Text:
    """The text that suits `count`, which both templates may show as `{count}`."""
    return Text(one if abs(count) == 1 else many, count=count, **values)


def joined(parts: Iterable[object], separator: str = ", ") -> Text:
    values = {f"part{index}": part for index, part in enumerate(parts)}
    template = separator.join(f"{{{name}}}" for name in values)
    return Text(template, **values)


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # a number too long to print, or a list nested too deep
        text = "…"
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'


def _rendered(value: object, language: str) -> object:
    return value.render(language) if isinstance(value, Text) else value
