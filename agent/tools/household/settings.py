"""Units, the oven and usual servings, and the three questions that set a household up."""

import re
from typing import Annotated, Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Number, Slot
from agent.tools.shopping.recipes import dish_at_hand
from kitchen.errors import KitchenError
from kitchen.household.said.days import tonight
from kitchen.household.servings import is_scaled_to_the_table
from kitchen.kitchen import Kitchen
from kitchen.measures.numbers import parse_number
from kitchen.preferences import Choices

FIRST_USE_OFFER = "To tell me your units, oven and allergies, say: set me up."
MOST_SERVINGS = 50
UNITS = {
    "metric": r"metric|grams?|grammes|millilit(?:re|er)s|kilos|kilograms|european",
    "us": r"u ?s|american|cups|ounces|pounds|imperial|customary",
    "uk": r"u ?k|british",
}
SCALES = {"celsius": r"celsius|centigrade", "fahrenheit": r"fahrenheit"}
OVENS = {
    "conventional": r"conventional|(?:no|not an?|non|without a) (?:fan|convection)"
    r"|regular|normal|ordinary|standard|static|electric(?! fan| conv)",
    "fan": r"(?:electric )?(?:fan(?: assisted| forced)?|convection)",
    "gas": r"gas(?: marks?)?",
}


def _named(text: str, *tables: dict[str, str]) -> list[tuple[str, str]]:
    """Each setting that the text names, with the words for it."""
    found = ((name, re.search(rf"\b(?:{words})\b", text.lower())) for table in tables for name, words in table.items())
    return [(name, words[0]) for name, words in found if words]


def _measures_in(text: str, _: Context) -> list[str]:
    word = "|".join((*UNITS.values(), *SCALES.values()))
    return re.findall(rf"\b(?:{word})(?: (?:units |measures )?(?:and )?(?:{word}))*\b", text)


Measures = Annotated[
    str, Slot('"metric", "US", "UK", "Celsius" or "Fahrenheit"', "Metric or US measures?", _measures_in)
]
Oven = Annotated[
    str,
    Slot(
        '"fan", "conventional" or "gas"',
        "Is your oven fan, conventional or gas?",
        lambda text, _: [words for _name, words in _named(text, OVENS)],
    ),
]


def first_use_offer(kitchen: Kitchen) -> str:
    """A sentence for the first start, and after that nothing. It is no turn, so it holds up no request."""
    is_known = bool(kitchen.household.summary())
    return FIRST_USE_OFFER if not is_known and kitchen.preferences.first_time("set up") else ""


@tool(Effect.READ_ONLY)
def set_up(context: Context, question: int = 0) -> Reply:
    """Ask for the household's units, oven and allergies, one at a time."""
    questions = (
        ("Do you cook in metric or US measures?", Blank(Call("set_units"), "measures")),
        ("Is your oven fan, conventional or gas?", Blank(Call("set_oven"), "oven")),
        ("Is there anything you're allergic to?", Blank(Call("remember_more", {"about": "i have allergies"}), "foods")),
    )
    if not 0 <= question < len(questions):
        return Reply("That's all I need. What shall we cook?")
    text, blank = questions[question]
    on_yes = Call("remember_needs", {"statement": "i have allergies"}) if question == len(questions) - 1 else None
    return Reply(text, asks=blank, on_yes=on_yes, on_no=Call("set_up", {"question": question + 1}))


def _read_back(context: Context, changed: Choices) -> Reply:
    reply, skip = Reply(f"Noted: y{changed.described()[1:]}"), context.memory.reply.on_no
    return reply.then(set_up(context, **skip.arguments)) if skip and skip.name == "set_up" else reply


def _usual_scale(units: str | None) -> str:
    return "fahrenheit" if units == "us" else "celsius"


@tool(Effect.UNDOABLE)
def set_units(context: Context, measures: Measures) -> Reply:
    """Remember the household's system of measures or its temperature scale."""
    preferences = context.kitchen.preferences
    changes = {
        field: named[0][0]
        for field, table in (("units", UNITS), ("temperature_scale", SCALES))
        if (named := _named(measures, table))
    }
    if not changes:
        raise KitchenError("I know metric, US and UK measures, and Celsius and Fahrenheit.")
    old = preferences.get()
    if "units" in changes and old.temperature_scale in (None, old.units and _usual_scale(old.units)):
        changes.setdefault("temperature_scale", _usual_scale(changes["units"]))
    preferences.change(**changes)
    return _read_back(context, Choices.model_validate(changes))


@tool(Effect.UNDOABLE)
def set_oven(context: Context, oven: Oven) -> Reply:
    """Remember the household's kind of oven."""
    if not (named := _named(oven, OVENS)):
        raise KitchenError("I know fan, conventional and gas ovens.")
    context.kitchen.preferences.change(oven=named[0][0])
    return _read_back(context, Choices.model_validate({"oven": named[0][0]}))


def _heads(people: str) -> int:
    count = parse_number(people)
    if count is None or count.denominator > 1 or not 1 <= count <= MOST_SERVINGS:
        raise KitchenError(f"I need a whole number of people, from 1 to {MOST_SERVINGS}.")
    return int(count)


@tool(Effect.UNDOABLE)
def set_usual_servings(context: Context, people: Number) -> Reply:
    """Remember how many the household usually cooks for."""
    context.kitchen.preferences.change(servings=(count := _heads(people)))
    return Reply(f"Noted: you usually cook for {count}.")


@tool(Effect.UNDOABLE)
def set_head_count(context: Context, people: Number) -> Reply:
    """Remember how many are eating tonight, before any dish is started."""
    kitchen, count, recipe = context.kitchen, _heads(people), dish_at_hand(context)
    kitchen.household.set_head_count(count, tonight(context.now))
    text = f"Noted: {count} for tonight."
    if recipe and not is_scaled_to_the_table(kitchen.store, recipe):
        text += f" {recipe.title} stays as written. Once it's started, say: make it for {count}."
    return Reply(text, offered=context.memory.offered if context.memory.reply.offered else ())


@tool(Effect.UNDOABLE, for_model=False)
def forget_setting(context: Context, setting: Literal["units", "oven", "servings"]) -> str:
    """Go back to each recipe's own units, oven or servings."""
    fields = {"units": ("units", "temperature_scale"), "oven": ("oven",), "servings": ("servings",)}[setting]
    context.kitchen.preferences.change(**dict.fromkeys(fields))
    return f"I'll keep to each recipe's own {'temperatures' if setting == 'oven' else setting}."


@tool(Effect.READ_ONLY, for_model=False)
def recall_settings(context: Context, setting: Literal["units", "oven", "servings"] | None = None) -> str:
    """Tell the household's units, oven and usual servings."""
    return context.kitchen.preferences.get().described(setting) or "You haven't told me. Say: set me up."
