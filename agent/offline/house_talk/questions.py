"""For each kind of question, the call that answers it of a topic, if any does."""

import re
from collections.abc import Callable
from functools import partial

from agent.offline.house_talk.mentions import THING
from agent.offline.house_talk.topic import Topic, call
from agent.tooling.replies import Call
from agent.tools.finding.cues import ABOUT_SOMETHING_ELSE
from agent.tools.finding.shortlist import shortlist
from agent.tools.household.checks.naming import last_check
from agent.tools.household.checks.subjects import sought_in

Reader = Callable[[Topic], Call | None]
_OF_FOOD = re.compile(r"\b(?:pasta|vegan|eat|cook|bake|feed|serve|give (?:him|her|them)|dinner|lunch|meal|of us)\b")
_AN_AMOUNT = re.compile(rf"how much {THING} (?:for|in|goes|do|should)\b")  # "how much butter for this?" is no price
# The question that each tool answers, for "and the risotto?" to ask again.
_ASKED_BY = {
    **dict.fromkeys(("recipe_cost", "get_product_price", "compare_dishes", "compare_prices"), "cost"),
    **dict.fromkeys(("nutrition", "compare_nutrition"), "nutrition"),
    "dish_time": "time",
    "dish_effort": "effort",
    "dish_servings": "servings",
    "dish_ingredients": "ingredients",
    "check_shopping_list": "listed",
    "read_pantry": "in_stock",
    "substitute": "substitute",
}


def _of_a_dish(tool: str, topic: Topic, parameter: str = "dish", **arguments: str | None) -> Call | None:
    is_settled = topic.dish and (parameter == "dish" or topic.context.kitchen.cookbook.get(topic.dish))
    return call(tool, **{parameter: topic.dish}, **arguments) if is_settled or topic.is_of_several else None


def _of_the_suggestions(by: str, topic: Topic) -> Call | None:
    return call("compare_suggestions", by=by) if shortlist(topic.context).among[1:] else None


def _cost(topic: Topic) -> Call | None:
    said = topic.said
    if _AN_AMOUNT.match(said.masked):
        return None
    if not said.things and not topic.names_the_list and topic.context.holds("ordering"):
        return call("read_cart", total_only="true")
    if topic.is_of_the_list or topic.is_of_the_plan:
        return call("price_shopping_list", shop=said.shop)
    if topic.is_of_a_dish or (topic.dish and re.search(r"\b(?:make|cook|feed|everything)\b", said.text)):
        return call("recipe_cost", dish=topic.dish, servings=said.figure, shop=said.shop)
    if topic.last_dish and not said.things and topic.last.name == "stock_pantry":
        return call("recipe_cost", dish=topic.last_dish)  # "so how much now?"
    return call("get_product_price", products=topic.foods, shop=said.shop) if topic.foods else None


def _cost_each(topic: Topic) -> Call | None:
    if topic.is_of_a_dish:
        return call("recipe_cost", dish=topic.named_dish, servings=topic.said.figure, per_serving="true")
    return call("find_cheapest", product=topic.foods) if topic.foods else None


def _extreme(topic: Topic, *, cheapest: bool) -> Call | None:
    if topic.is_of_the_list or topic.is_of_the_plan:
        return call("dearest_on_shopping_list", cheapest="true" * cheapest)
    if topic.context.holds("two priced") and not topic.said.things:
        return call("compare_last_prices")
    if cheapest:
        return None if topic.said.things else _of_the_suggestions("cost", topic)
    return _of_a_dish("cost_breakdown", topic)


def _pair(topic: Topic) -> tuple[str, str, bool] | None:
    """Two things to compare, and whether they are dishes."""
    match topic.said.things:
        case [one, other] if one.dish and other.dish and (one.is_made or other.is_made):
            return one.dish, other.dish, True
        case [one, other]:
            return one.words, other.words, False
        case [one] if one.dish and topic.last_dish and not topic.last_foods:
            return one.dish, topic.last_dish, True
        case [one] if one.is_food and " or " in one.words:
            first, _, second = one.words.partition(" or ")
            return first, second, False
        case [one] if one.is_food and topic.last_foods:
            return one.words, topic.last_foods, False
    return None


def _cheaper_than(topic: Topic) -> Call | None:
    if (pair := _pair(topic)) is None:
        return topic.last if topic.last.name in ("compare_dishes", "compare_prices") else None
    one, other, are_dishes = pair
    return (
        call("compare_dishes", dish=one, other=other)
        if are_dishes
        else call("compare_prices", product=one, other=other)
    )


def _nutrient(topic: Topic) -> str | None:
    return topic.said.nutrient or topic.last.arguments.get("nutrient") or "calories" * ("fatten" in topic.said.text)


def _nutrition(topic: Topic) -> Call | None:
    food = topic.dish if topic.is_of_a_dish else topic.foods
    return call("nutrition", food=food, nutrient=_nutrient(topic)) if food or topic.is_of_several else None


def _healthier(topic: Topic) -> Call | None:
    if pair := _pair(topic) or (
        not topic.said.things and topic.last.arguments.get("last_two", ())[1:] and topic.last.arguments["last_two"]
    ):
        return call("compare_nutrition", food=pair[0], other=pair[1], nutrient=_nutrient(topic))
    return call("nutrition", nutrient=_nutrient(topic) or "calories") if topic.is_of_several else None


def _checked(topic: Topic) -> str:
    """With no name, the checks themselves know what "it" is."""
    thing = next(iter(topic.said.things), None)
    if thing is None:
        return "" if last_check(topic.context) or topic.last.name == "substitute" else topic.last_foods
    return thing.words


def _suits(topic: Topic) -> Call | None:
    diet, dish = topic.said.diet, _checked(topic)
    if re.search(r"\b(?:without|with no) pasta\b", topic.said.masked):
        return _make_without(topic)
    if topic.is_of_the_list:
        return call("vet_shopping_list", diet=diet)
    if not (dish or topic.is_of_a_dish or topic.context.memory.reply.answers) or topic.said.things[1:]:
        return None
    household = topic.context.kitchen.household
    if not (diet or household.enforced()) and (disliked := " or ".join(need.food for need in household.needs())):
        return call("contains", food=disliked, dish=dish)
    return call("suits_diet", diet=diet, dish=dish) if diet else call("suits_household", dish=dish)


def _contains(topic: Topic) -> Call | None:
    things, text = topic.said.things, topic.said.text
    if topic.last.name == "nutrition" and text.startswith(("how about", "what about")):
        return None  # "how about sugar in it?" asks how much
    if len(things) == 2:
        is_inside = re.search(r"\bpasta (?:\w+ )?in pasta\b", topic.said.masked)
        food, dish = things if is_inside else reversed(things)
        return call("contains", food=food.words, dish=dish.words) if food.is_food else None
    if len(things) != 1 or things[0].words not in sought_in(text, topic.context):
        return None
    if topic.names_the_list or topic.context.holds("at the list"):
        return call("vet_shopping_list", diet=things[0].words)
    return call("contains", food=things[0].words) if topic.context.memory.offered or last_check(topic.context) else None


def _make_without(topic: Topic) -> Call | None:
    things = topic.said.things
    dish = things[0].dish if things and things[0].is_made else ""
    free_of = topic.said.diet or next((each.words for each in things[bool(dish) :] if each.is_food), "")
    if not (dish or last_check(topic.context) or topic.last_dish):
        return None
    return call("make_without", free_of=free_of, dish=dish or ("" if last_check(topic.context) else topic.last_dish))


def _recall(topic: Topic) -> Call | None:
    return call("recall_needs") if topic.context.kitchen.household.needs() and not topic.said.things else None


def _listed(topic: Topic) -> Call | None:
    return call("check_shopping_list", items=topic.foods) if topic.foods else None


def _read_list(topic: Topic) -> Call | None:
    is_kept = topic.context.holds("shopping") or topic.context.holds("at the list")
    return call("read_shopping_list") if is_kept and topic.is_of_the_list and not topic.said.things else None


def _in_stock(topic: Topic) -> Call | None:
    if not topic.said.things and topic.is_of_a_dish:
        return _of_a_dish("dish_ingredients", topic, needed="true")
    names_the_place = re.search(r"\b(?:cupboards?|fridge|pantry|food)\b", topic.said.text)
    return call("read_pantry", items=topic.foods) if topic.foods or names_the_place else None


def _substitute(topic: Topic) -> Call | None:
    match [thing.words for thing in topic.said.things if thing.is_food]:
        case [ingredient, replacement] if "pasta in pasta" not in topic.said.masked:
            return call("substitute", ingredient=ingredient, replacement=replacement)
        case [lacking] if lacking in (topic.last.arguments.get("replacement") or ""):
            return call("substitute", ingredient=topic.last.arguments["ingredient"], free_of=lacking)
        case [ingredient, *_]:
            return call("substitute", ingredient=ingredient)
    return call("another_substitute") if topic.last.name == "substitute" else None


def _only_have(topic: Topic) -> Call | None:
    if topic.named_foods and last_check(topic.context):
        return call("make_without", replacement=topic.named_foods)
    if topic.last.name != "substitute" or not topic.named_foods:
        return None
    return call("substitute", ingredient=topic.last.arguments.get("ingredient"), replacement=topic.named_foods)


def _read_plan(topic: Topic) -> Call | None:
    return (
        call("read_meal_plan", dinner=topic.day) if topic.context.holds("planned") and not topic.said.strange else None
    )


def _time(topic: Topic) -> Call | None:
    return _of_a_dish("dish_time", topic) if topic.is_of_a_dish else None


def _again(topic: Topic) -> Call | None:
    if last_check(topic.context):
        is_one_name = len(topic.said.things) == 1
        return call("check_again", other=topic.said.things[0].words) if is_one_name else None
    offer = topic.context.memory.reply.on_yes
    if topic.last.name == "run_out" and offer and topic.named_foods and topic.said.masked == THING:
        return topic.last.given(items=f"{offer.arguments['items']}, {topic.named_foods}")  # "and bin bags"
    if topic.last.name not in _ASKED_BY:
        return None
    if topic.said.things or topic.said.figure:
        return QUESTIONS[_ASKED_BY[topic.last.name]](topic)
    return None


def _search(topic: Topic) -> Call | None:
    return (
        call("find_recipe", request=topic.said.text)
        if _OF_FOOD.search(topic.said.masked) and not ABOUT_SOMETHING_ELSE.search(topic.said.text)
        else None
    )


QUESTIONS: dict[str, Reader] = {
    "cost": _cost,
    "cost_each": _cost_each,
    "dearest": partial(_extreme, cheapest=False),
    "cheapest": partial(_extreme, cheapest=True),
    "cheaper_than": _cheaper_than,
    "economise": partial(_of_a_dish, "make_it_cheaper"),
    "nutrition": _nutrition,
    "healthier": _healthier,
    "time": _time,
    "quickest": partial(_of_the_suggestions, "time"),
    "effort": partial(_of_a_dish, "dish_effort", parameter="which"),
    "servings": partial(_of_a_dish, "dish_servings"),
    "ingredients": partial(_of_a_dish, "dish_ingredients"),
    "needs": partial(_of_a_dish, "dish_ingredients", needed="true"),
    "describe": lambda topic: _of_a_dish("choose_dish", topic, "which") if topic.dish and topic.is_of_a_dish else None,
    "suits": _suits,
    "contains": _contains,
    "make_without": _make_without,
    "recall": _recall,
    "listed": _listed,
    "read_list": _read_list,
    "in_stock": _in_stock,
    "substitute": _substitute,
    "only_have": _only_have,
    "how_much_instead": lambda topic: call("ask_of_another_amount") if topic.last.name == "substitute" else None,
    "read_plan": _read_plan,
    "again": _again,
    "search": _search,
    "another": lambda topic: (
        call("suggest_another") if topic.context.holds("choosing") and not topic.said.things else None
    ),
}
