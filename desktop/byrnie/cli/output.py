"""Results go to standard output; warnings to standard error."""

import json
import sys


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def warn(message: str) -> None:
    print(f"byrnie: {message}", file=sys.stderr)
