"""Each line of tests/files/*-checks.jsonl is a worked example of a rule."""

import io
import json

import pytest

from helpers.files import FILES

EXAMPLE_FILES = sorted(FILES.glob("*-checks.jsonl"))
EXAMPLES = [
    json.loads(line) for file in EXAMPLE_FILES for line in file.read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["why"])
def test_the_command_gives_each_worked_examples_result_and_odds(example, byrnie, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(example).encode())))
    status, out, _ = byrnie("check", "--batch")
    answer, expect = json.loads(out), example["expect"]
    assert status == 0
    if "error" in expect:
        assert list(answer) == ["error"]
        return
    assert {key: answer["result"][key] for key in expect["result"]} == expect["result"]
    if "odds" in expect:
        assert possible(answer["odds"]) == possible(expect["odds"])


def possible(odds):
    return {outcome: chance for outcome, chance in odds.items() if chance != "0"}
