import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import kortbord
from tests.cli.command import kortbord_command

ROOT = str(Path(__file__).parents[2])
OWN = "tests.arena.own_bots:"


def arena(*arguments, home):
    return kortbord_command("arena", "reco", *arguments, home=home, PYTHONPATH=ROOT)


def test_the_example_bot_gets_a_table_and_a_plot(tmp_path):
    (tmp_path / "mine.py").write_bytes(Path(ROOT, "examples", "greedy.py").read_bytes())
    run = arena("--seats", "mine:Greedy,random", "--games", 10, "--jobs", 1, "--plot", "wins.svg", home=tmp_path)
    assert run.returncode == 0, run.stderr
    assert "mine:Greedy" in run.stdout
    assert "10 games in" in run.stdout
    assert "<svg" in (tmp_path / "wins.svg").read_text()


def test_json_is_not_spoilt_by_a_bot_that_prints(tmp_path):
    run = arena("--seats", f"{OWN}Chatty,normal", "--games", 3, "--jobs", 1, "--json", home=tmp_path)
    result = json.loads(run.stdout)
    assert result["games"] == 3
    assert result["actions"] > 0 < result["seconds"]
    assert [seat["bot"] for seat in result["seats"]] == [f"{OWN}Chatty", "normal"]
    assert sum(seat["win_share"] for seat in result["seats"]) == pytest.approx(1)


def test_a_fault_leaves_a_record(tmp_path):
    run = arena("--seats", f"normal,{OWN}Raising", "--seed", 1, "--jobs", 1, home=tmp_path)
    [record] = tmp_path.glob("fault-*.json")
    assert run.returncode == 2
    assert f"{OWN}Raising" in run.stderr
    assert record.name in run.stderr
    assert "Traceback" not in run.stderr
    assert kortbord.from_json(record.read_bytes()).turn == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--jobs", 0], "jobs is a whole number"),
        (["--plot", "wins.txt"], ".png, .svg, .pdf"),
        (["--cluster", "nonsense://127.0.0.1"], "No Dask scheduler"),
    ],
)
def test_bad_input(flags, message, tmp_path):
    run = arena("--seats", "easy,easy", *flags, home=tmp_path)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT to a process group")
def test_ctrl_c_prints_the_results_so_far(tmp_path):
    command = ["arena", "reco", "--seats", f"{OWN}Stalling,normal", "--jobs", "1", "--json", "--lang", "en"]
    with subprocess.Popen(
        [sys.executable, "-m", "kortbord", *command],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": ROOT},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while run.poll() is None and not (tmp_path / "stalled").exists():
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate(timeout=60)
    games = json.loads(output)["games"]
    assert (run.returncode, errors) == (130, f"Stopped after {games} of 1000 games.\n")
    assert 0 < games <= 12
