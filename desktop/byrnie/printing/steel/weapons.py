"""A weapon's figures, as the sheet, the cards and the overview all give them."""

from byrnie.printing.figures import NOTHING, graded, spaced, total
from byrnie.printing.marks import BODY, FIGURE, SMALL, Style, pip, tick
from byrnie.printing.text import Text, joined
from byrnie_rules.steel.gear import Hands, Use
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.repair import SUCCESSES_NEEDED
from byrnie_rules.steel.settings import SteelRules
from byrnie_rules.steel.wear import Condition, Quality

_HANDS = {Hands.EITHER: "1\xa0or\xa02\xa0hands", Hands.TWO: "2\xa0hands"}


def tn(item: SteelItem, use: Use) -> Text:
    return total(item.tns[use]) if use in item.tns else NOTHING


def damage(item: SteelItem, use: Use, st: int | None) -> Text:
    if not item.weapon or use not in item.weapon.attacks:
        return ""
    return graded(item.weapon.damage_text(use, st), item.weapon.grade_of(f"{use.value}_dm"))


def name_of(item: SteelItem) -> str:
    return item.name if item.count == 1 else f"{item.name} × {item.count}"


def sort_of(item: SteelItem) -> str:
    """What it is, beyond its name."""
    words = [
        item.figures.name if item.figures.name != item.name else "",
        item.quality.value if item.quality is not Quality.NORMAL else "",
        "mended" if item.mends == 1 else f"mended\xa0×{item.mends}" if item.mends else "",
        _HANDS.get(item.weapon.hands, "") if item.weapon else "",
        "" if item.at_hand else item.carry.value,
    ]
    return ", ".join(filter(None, words))


def fail_roll(item: SteelItem, rules: SteelRules, style: Style = FIGURE) -> Text:
    """`2d / 7`."""
    if not item.weapon or not item.wears_out:
        return NOTHING
    threshold = graded(style(item.weapon.threshold), item.weapon.grade_of("threshold"))
    return (style(item.fail_dice(rules)), BODY("d"), SMALL(" at "), threshold)


def condition_boxes(condition: Condition | None, between: str = "  ") -> Text:
    """Wear only goes one way, so the boxes are crossed from left to right."""
    reached = list(Condition).index(condition or Condition.SOUND)
    boxes = (
        (tick(place <= reached), f"\xa0{each.value}")
        for place, each in enumerate(Condition)
        if each is not Condition.SOUND
    )
    return joined(boxes, between)


def mending(progress: int) -> Text:
    return spaced(pip(n < progress) for n in range(SUCCESSES_NEEDED[Condition.BROKEN]))
