"""The `kortbord` command. Each subcommand has a file, and imports what is slow only when it runs."""

from kortbord.cli.app import main

__all__ = ["main"]
