"""The command simulate."""

from argparse import Namespace

from byrnie.actions.encounters import encounter_named
from byrnie.actions.simulation import simulator_of
from byrnie.cli.campaigns import opened
from byrnie.cli.output import print_json
from byrnie_rules.encounters import Start
from byrnie_rules.errors import InputError
from byrnie_rules.fields import fields_of
from byrnie_rules.simulation.outlook import (
    GUIDE,
    MOST_FIGHTS,
    USUAL_FIGHTS,
    USUAL_SEED,
    Outlook,
    chance_text,
)
from byrnie_rules.simulation.running import simulate
from byrnie_rules.wording import listed, quoted


def run(args: Namespace) -> None:
    fights = USUAL_FIGHTS if args.fights is None else args.fights
    if not 1 <= fights <= MOST_FIGHTS:
        raise InputError(f"--fights can be from 1 to {MOST_FIGHTS:,}, not {fights:,}.")
    with opened(args.campaign) as session:
        campaign = session.campaign
    encounter = encounter_named(campaign, args.encounter)
    start = encounter.start.but(**dict(_option(encounter.start, each) for each in args.options))
    simulator = simulator_of(campaign, encounter.but(start=start))
    outlook = simulate(simulator, fights, USUAL_SEED if args.seed is None else args.seed)
    if args.json:
        print_json(outlook.as_json())
    else:
        print(" · ".join([encounter.name, *start.unusual]))
        _print(outlook)


def _option(start: Start, pair: str) -> tuple[str, object]:
    key, equals, text = pair.partition("=")
    specs = {spec.key: spec for spec in fields_of(type(start))}
    if not equals or key not in specs:
        fault = f"{quoted(key)} is not an option" if equals else f"{quoted(pair)} is not KEY=VALUE"
        raise InputError(f"{fault}. The options are {listed(specs)}.")
    try:
        return key, specs[key].parse(text)
    except InputError as error:
        raise InputError(f"{key}: {error}") from None


def _print(outlook: Outlook) -> None:
    print(f"The party wins {chance_text(outlook.win)} ({outlook.basis}). {outlook.verdict}")
    print(outlook.in_brief)
    titles = ("Falls", "Wounded", outlook.gear_loss)
    rows = [
        (toll.name, map(chance_text, (toll.down, toll.wounded, toll.loses_gear)))
        for toll in outlook.tolls
    ]
    width = max((len(name) for name, _ in rows), default=0)
    for name, cells in [("", iter(titles)), *rows] if rows else ():
        figures = (cell.rjust(len(title)) for cell, title in zip(cells, titles, strict=True))
        print("  ".join([name.ljust(width), *figures]))
    for line in outlook.left_out:
        print(f"Left out: {line}")
    print(f"{GUIDE} The manual's “Simulated fights” says what is assumed.")
