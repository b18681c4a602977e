"""Every timed benchmark, each in a process of its own. Arguments go to the server's, which takes `--peer COMMAND`."""

import subprocess
import sys

runs = [["engine"], ["envs"], ["server", *sys.argv[1:]], ["doors"], ["thinking"], ["pad"], ["browser"]]
failed = [name for name, *rest in runs if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *rest])]
sys.exit(f"Did not finish: {', '.join(failed)}" if failed else 0)
