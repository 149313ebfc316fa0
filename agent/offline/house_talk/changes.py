"""For each kind of change, the call that makes it to a topic, if any does."""

import re
from collections.abc import Callable
from functools import partial

from agent.offline.house_talk.questions import Reader
from agent.offline.house_talk.topic import Topic, call
from agent.tooling.replies import Call
from agent.tools.shopping.dinners import planned_id
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shopping.said import separate


def _only_foods(topic: Topic) -> str:
    """None if they lie in several places, since the words between may turn the sense: "eggs but no milk"."""
    return "" if topic.said.things[1:] else topic.foods


def _of_foods(tool: str, topic: Topic, **arguments: str) -> Call | None:
    return call(tool, items=_only_foods(topic), **arguments) if topic.named_foods and _only_foods(topic) else None


def _shop_for(topic: Topic) -> Call | None:
    if topic.is_of_the_plan and not (topic.said.things or topic.day):
        return call("read_shopping_list", count_only="true")  # planning has put it all on the list
    if not (topic.dish or topic.is_of_several) or topic.said.things[1:]:
        return None
    return call("plan_dish" if topic.day else "add_recipe_to_shopping_list", dish=topic.dish, day=topic.day)


def _add(topic: Topic) -> Call | None:
    if topic.is_of_a_dish and (topic.day or not topic.named_foods):
        return _shop_for(topic)
    foods, figure = _only_foods(topic), topic.said.figure
    if not foods or topic.context.holds("ordering"):
        return None
    if figure and not topic.said.things:
        foods = f"{figure} {parse_ingredient(foods).name}"
    return call("add_to_shopping_list", items=foods)


def _on_the_list(topic: Topic) -> str:
    foods = _only_foods(topic)
    return foods if foods and any(map(topic.context.kitchen.shopping_list.find, separate(foods))) else ""


def _remove(topic: Topic) -> Call | None:
    if topic.context.holds("ordering") and not topic.names_the_list:
        return _of_foods("remove_from_cart", topic)
    if topic.named_dish and planned_id(topic.said.things[0].words, topic.context):
        return _unplan(topic)
    foods = _on_the_list(topic) or (
        _only_foods(topic) if topic.named_foods and topic.context.holds("at the list") else ""
    )
    return call("remove_from_shopping_list", items=foods) if foods else None


def _bought(topic: Topic) -> Call | None:
    """ "The bread is done" says that it was bought only if it was to be."""
    is_plain = _on_the_list(topic) or re.search(r"\b(?:bought|brought|picked|got|fetched|grabbed)\b", topic.said.text)
    return _of_foods("tick_off", topic) if is_plain else None


def _counted(make: Callable[[str, str], Call], topic: Topic) -> Call | None:
    """Of one thing on the list."""
    figure = topic.said.figure or "one" * bool(re.search(r"\bone\b", topic.said.text))
    foods = separate(_on_the_list(topic)) if topic.context.holds("at the list") or topic.said.things else ()
    return make(parse_ingredient(foods[0]).name, figure) if figure and len(foods) == 1 else None


def _dinner(topic: Topic) -> str:
    dishes = [thing.words for thing in topic.said.things] or [topic.last_dish]
    named = (dish for dish in dishes if dish and planned_id(dish, topic.context))
    return (topic.day or next(named, "")) * topic.context.holds("planned")


def _replan(topic: Topic) -> Call | None:
    wishes = [topic.said.diet, *(f"with {each.words}" for each in topic.said.things if each.words != _dinner(topic))]
    if re.search(r"\b(?:no|not|without)\b", topic.said.text) and any(wishes):
        return None  # the food may be the one that isn't wanted
    return call("swap_dinner", dinner=_dinner(topic), wishes=" ".join(wishes).strip()) if _dinner(topic) else None


def _unplan(topic: Topic) -> Call | None:
    dish = planned_id(_dinner(topic), topic.context) if _dinner(topic) else None
    return call("remove_recipe_from_shopping_list", dish=dish) if dish else None


def _order(topic: Topic) -> Call | None:
    if topic.is_of_the_list:
        return call("shopping_list_to_cart", shop=topic.said.shop)
    return call("open_shop", shop=topic.said.shop) if topic.said.shop and not topic.said.things else None


def _clear_list(topic: Topic) -> Call | None:
    return call("clear_shopping_list") if topic.is_of_the_list and not topic.said.things else None


def _avoids(topic: Topic) -> Call | None:
    return call("ask_if_avoided", statement=topic.said.text) if topic.named_foods else None


CHANGES: dict[str, Reader] = {
    "add": _add,
    "shop_for": _shop_for,
    "remove": _remove,
    "amount": partial(_counted, lambda name, figure: call("change_shopping_amount", items=name, amount=figure)),
    "more": partial(_counted, lambda name, figure: call("add_to_shopping_list", items=f"{figure} {name}")),
    "fewer": partial(_counted, lambda name, figure: call("remove_from_shopping_list", items=f"{figure} {name}")),
    "bought": _bought,
    "clear_list": _clear_list,
    "have": partial(_of_foods, "stock_pantry"),
    "out": partial(_of_foods, "run_out"),
    "low": partial(_of_foods, "run_out", low="true"),
    "favourite": lambda topic: call("add_favourite", dish=topic.dish) if topic.dish else None,
    "replan": _replan,
    "unplan": _unplan,
    "order": _order,
    "avoids": _avoids,
}
