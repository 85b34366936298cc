"""The command line. A command's module is imported only when it runs, for a quick start."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from byrnie.cli.arguments import parse
from byrnie_rules.errors import ByrnieError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run `byrnie` with these arguments, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    module, function = args.command
    try:
        status = getattr(import_module(f"byrnie.cli.{module}"), function)(args)
        sys.stdout.flush()
    except ByrnieError as error:
        print(f"byrnie: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again while exiting.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from byrnie.log import log_unexpected

        print(f"byrnie: {log_unexpected(error)}", file=sys.stderr)
        return 70
    return int(status or 0)
