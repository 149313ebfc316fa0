"""What an action is called: a phrase such as "adding milk to the list", made from the records that it changed."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from agent.tooling.registry import all_tools
from kitchen.cooking.dishes import Dish
from kitchen.cooking.timer_wording import timer_name
from kitchen.cooking.timers import Timer
from kitchen.foods import rows
from kitchen.household.needs import Need, clauses
from kitchen.kitchen import Kitchen
from kitchen.shopping.ordering.carts import Cart, Line
from kitchen.speech.phrases import listed
from kitchen.store.history import Action

MOST_NAMED = 3
_BLANK = re.compile(r"\{(\w+)\}")


def deed(action: Action, kitchen: Kitchen) -> str:
    if action.undone and (other := kitchen.history.get(action.undone)):
        return (
            f"undoing {deed(other, kitchen)}"
            if action.tool == "undo"
            else deed(other, kitchen).removeprefix("undoing ")
        )
    for wording in _wordings().get(action.tool, ()):
        blanks = _BLANK.findall(wording)
        words = {
            name: _NAMES[name](action, kitchen) if name in _NAMES else action.arguments.get(name) for name in blanks
        }
        if all(words.values()):
            return wording.format_map(words)
    return _after_its_docstring(action.tool)


@cache
def _wordings() -> dict[str, list[str]]:
    table = rows.rows(Path(__file__).with_suffix(".txt"), 2)
    return {tool: wordings for tools, *wordings in table for tool in rows.listed(tools)}


def _after_its_docstring(name: str) -> str:
    tool = all_tools().get(name)
    request = re.split(r"[,.]", tool.description)[0] if tool else ""
    return f"the request to {request[0].lower()}{request[1:]}" if request else "the last change"


def _records(action: Action, kind: str) -> list[str]:
    """Each record of a kind that it changed: as it was left or, if it was removed, as it had been."""
    return list({each.key: each.after or each.before or "" for each in action.changes if each.kind == kind}.values())


def _few(names: list[str], many: str) -> str:
    return listed(names) if len(names) <= MOST_NAMED else f"{len(names)} {many}"


def _timers(action: Action, _: Kitchen) -> str:
    timers = [Timer.model_validate_json(record) for record in _records(action, "timer")]
    live = [timer for timer in timers if timer.stopped_at is None]  # starting one also clears out old ones
    return _few([f"the {timer_name(timer)}" for timer in live or timers], "timers")


def _things(kind: str) -> Callable[[Action, Kitchen], str]:
    return lambda action, _: _few([json.loads(record)["name"] for record in _records(action, kind)], "things")


def _cart(action: Action, _: Kitchen) -> str:
    """The lines that are not as they were."""

    def lines(record: str | None) -> set[Line]:
        return set(Cart.model_validate_json(record).lines) if record else set()

    changed = (lines(each.before) ^ lines(each.after) for each in action.changes if each.kind == "cart")
    return _few(sorted({line.label for some in changed for line in some}), "things")


def _needs(action: Action, _: Kitchen) -> str:
    changes = [change for change in action.changes if change.kind == "need"]
    records = [each.after for each in changes if each.after] or [each.before for each in changes if each.before]
    return listed(clauses((Need.model_validate_json(record) for record in records), action.at))


def _recipe(action: Action, kitchen: Kitchen) -> str:
    ids = (change.key for change in action.changes if change.kind in ("dish", "favourite", "recipe version"))
    shown = (json.loads(record)["recipe_id"] for record in _records(action, "screen"))
    recipe = kitchen.cookbook.get(next(ids, "") or next(shown, ""))
    return recipe.title if recipe else ""


def _step_number(action: Action, kitchen: Kitchen) -> str:
    dish = next(map(Dish.model_validate_json, _records(action, "dish")), None)
    recipe = kitchen.cookbook.get(dish.recipe_id) if dish else None
    return str(dish.anchor.step_number(kitchen.dishes.reading(recipe))) if dish and dish.anchor and recipe else ""


_NAMES: dict[str, Callable[[Action, Kitchen], str]] = {
    "timers": _timers,
    "shopping": _things("shopping"),
    "pantry": _things("pantry"),
    "cart": _cart,
    "needs": _needs,
    "recipe": _recipe,
    "step_number": _step_number,
}
