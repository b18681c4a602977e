"""Running `kortbord` as a user does."""

import os
import subprocess
import sys


def kortbord_command(*arguments, home, typed=(), **environment):
    """`home` stands in for the user's data folder."""
    environment = {"XDG_DATA_HOME": str(home), "LC_ALL": "C.UTF-8", "COLUMNS": "120"} | environment
    return subprocess.run(
        [sys.executable, "-m", "kortbord", *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        env=os.environ | environment,
        cwd=home,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
    )
