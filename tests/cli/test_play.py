import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import kortbord
from tests.cli.command import kortbord_command
from tests.games.tables import garbage

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def run(tmp_path):
    return partial(kortbord_command, home=tmp_path)


def saved(tmp_path, game, **changes):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(json.loads(game.to_json()) | changes))
    return path


@pytest.mark.parametrize(
    ("name", "language", "ending"), [("reco", "nb", "Sluttresultat"), ("garbage", "en", "Final score")]
)
def test_a_whole_game_against_bots(run, tmp_path, name, language, ending):
    done = run("play", name, "--seed", 1, "--lang", language, typed=["1"] * 3000)
    assert (done.returncode, ending in done.stdout) == (0, True)
    [record] = tmp_path.glob("kortbord/saves/*.json")
    assert kortbord.from_json(record.read_bytes()).winners


def test_refusals_help_hints_undo_and_saving(run, tmp_path):
    path = saved(tmp_path, garbage("Kc Ac 2c 3c Qd", contract="run3"), players=["North", "Bot 2 (normal)"])
    typed = ["meld Kc Ac 2c", "help", "hint", "meld Ac 2c 3c", "undo", "save copy.json", "qd", "save copy.json", "quit"]
    shown = run("play", "--resume", path, typed=typed).stdout
    for expected in ("K-A-2 is not a run: an ace cannot be in the middle", "add 8c 2", "Hint: ", "exists already"):
        assert expected in shown
    assert f"kortbord play --resume {path}" in shown
    assert json.loads((tmp_path / "copy.json").read_text())["moves"] == []
    resumed = kortbord.from_json(path.read_bytes())
    assert (resumed.moves[0], len(resumed.moves) > 1, resumed.turn) == ("discard Qd", True, 0)


def test_a_shared_keyboard_shows_a_hand_only_after_it_is_passed(run, tmp_path):
    path = saved(tmp_path, garbage("Kc Qc", "Jc", stock="10c"), players=["Åse", "Bø"])
    shown = run(
        "play", "--resume", path, typed=["", "discard Qc", "", "draw", "discard 10c", ""], FORCE_COLOR="1"
    ).stdout
    first, second, third, _ = shown.split("\x1b[3J")
    assert ["K♣" in screen for screen in (first, second, third)] == [True, False, True]
    assert ["J♣" in screen for screen in (first, second, third)] == [False, True, False]
    assert second.startswith("Pass the keyboard to Bø")
    assert "drew 10♣" not in third


def test_replay_as_json(run):
    done = run("replay", CASES / "garbage-whole-game.json", "--json")
    assert json.loads(done.stdout) == {"finished": True, "scores": [260, 320, 355], "winners": [0]}


def test_replay_follows_the_locale_and_keeps_names_as_text(run, tmp_path):
    game = kortbord.from_json((CASES / "reco-example.json").read_bytes())
    path = saved(tmp_path, game, players=["[red]N[/red]", "\x1b[2JE", ":smile:", "{W}"])
    shown = run("replay", path, LC_ALL="", LANG="nb_NO.UTF-8").stdout
    for expected in ("[red]N[/red]: leverte glass", "?[2JE", ":smile:", "{W}", "Spillet er ikke ferdig"):
        assert expected in shown
    assert "\x1b" not in shown


def test_a_terminal_that_cannot_show_suits_still_plays(run):
    done = run("replay", CASES / "garbage-whole-game.json", PYTHONIOENCODING="ascii")
    assert (done.returncode, "Winner: North" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play poker", "reco, garbage"),
        ("play", "reco, garbage"),
        ("play reco --seats human", "2 to 5 players"),
        ("play reco --seats human,genius", "human, "),
        ("play reco --rule singles=3 --lang nb", "Velg mellom: 19 til 22"),
        ("play garbage --rule contracts=run12", "at most 11 cards"),
        ("play reco --lang sv", "en, nb"),
        ("play reco --seed x", "--seed"),
        ("replay missing.json", "missing.json"),
        ("replay .", "directory"),
        ("replay /dev/zero", "at most 5 MB"),
    ],
)
def test_bad_input_exits_with_2_and_a_plain_message(run, arguments, message):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "kortbord", "--help"]
    imported = {
        line.split("|")[-1].strip()
        for line in subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    }
    assert "typer" in imported
    assert imported.isdisjoint({"numba", "numpy", "aiohttp", "jinja2"})
