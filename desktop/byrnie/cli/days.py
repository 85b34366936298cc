"""The command pass."""

from argparse import Namespace

from byrnie.actions.days import pass_days
from byrnie.actions.passing import Days, Rolls
from byrnie.cli.campaigns import opened
from byrnie_rules.dice import RolledDice


def run(args: Namespace) -> None:
    days = Days(args.days, in_bed=args.in_bed, date=args.date)
    with opened(args.campaign) as session:
        edit = session.commit(lambda now: pass_days(now, days, Rolls(RolledDice(args.seed))))
    print(edit.report)
