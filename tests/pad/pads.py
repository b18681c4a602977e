from kortbord.pad import Change, edit, new_pad

NAMES = ("Åse", "Bo", "Kari", "Ola", "Per", "Pål", "Siri", "Tor")
OUT = {"cards": []}


def pad_for(game, players=4, **options):
    return new_pad(game, NAMES[:players], options)


def write(pad, entries, **how):
    """Change these places, having seen what they hold."""
    return edit(pad, [Change(place, now, pad.entries.get(place)) for place, now in entries.items()], **how)


def hands(number, *typed):
    """A round of Garbage as it is typed. None leaves a seat alone."""
    return {f"{number}.{seat}": {"typed": str(hand)} for seat, hand in enumerate(typed) if hand is not None}
