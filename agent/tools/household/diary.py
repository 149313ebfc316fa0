"""Favourites, and what was cooked when."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tooling.slots import DOUBTFUL, SURE, Slot
from agent.tools.helpings import in_helpings
from agent.tools.household.checks.naming import dish_called, dish_in_question
from kitchen.errors import KitchenError
from kitchen.household.diary import Entry
from kitchen.household.needs import day_of, on_day
from kitchen.household.said.days import WEEKDAYS
from kitchen.recipe import Recipe
from kitchen.speech.phrases import counted

DAY_S = 24 * 3600
_WHEN = re.compile(rf"\b(?:today|tonight|yesterday|last night|(?:this|last) (?:week|month)|{'|'.join(WEEKDAYS)})\b")


def _dish_fit(words: str, context: Context) -> float:
    if re.match(r"(?:it|this|that)\b", words):
        return 0
    return SURE if dish_called(context, words) else DOUBTFUL * (words.count(" ") < 3)


KnownDish = Annotated[str, Slot("A dish in the cookbook. Leave out for the current one", "Which dish?", fit=_dish_fit)]
When = Annotated[
    str, Slot('Such as "yesterday", "monday" or "last week"', "When?", lambda text, _: _WHEN.findall(text))
]


def _meant(context: Context, dish: str | None, name: str) -> Recipe | Reply:
    recipe = dish_called(context, dish) if dish else dish_in_question(context)
    if recipe is None and dish:
        raise KitchenError(f"I don't have a recipe for {dish}.")
    return recipe or Reply("Which dish?", asks=Blank(Call(name), "dish"))


@tool(Effect.UNDOABLE)
def add_favourite(context: Context, dish: KnownDish | None = None) -> Reply | str:
    """Mark a dish as a favourite."""
    if isinstance(recipe := _meant(context, dish, "add_favourite"), Reply):
        return recipe
    context.kitchen.cookbook.keep(recipe.id)
    context.kitchen.diary.favour(recipe)
    return f"I've added {recipe.title} to your favourites."


@tool(Effect.UNDOABLE)
def remove_favourite(context: Context, dish: KnownDish | None = None) -> Reply | str:
    """Take a dish off the favourites."""
    if isinstance(recipe := _meant(context, dish, "remove_favourite"), Reply):
        return recipe
    if not context.kitchen.diary.is_favourite(recipe.id):
        return f"{recipe.title} isn't among your favourites."
    context.kitchen.diary.unfavour(recipe.id)
    return f"I've taken {recipe.title} off your favourites."


def _offering(context: Context, reply: Reply, entries: list[Entry], start: int) -> Reply:
    """A dish that someone can't have is named, as a matter of record, but is not on offer."""
    said = entries[start : reply.on_more.arguments["start"] if reply.on_more else None]
    recipes = filter(None, (context.kitchen.cookbook.get(entry.recipe_id) for entry in said))
    allowed = tuple(Offer(recipe.id, recipe.title) for recipe in recipes if context.kitchen.household.allows(recipe))
    return replace(reply, offered=allowed if len(allowed) == len(said) else ())


@tool(Effect.READ_ONLY)
def read_favourites(context: Context, start: int = 0) -> Reply | str:
    """Name the favourite dishes."""
    if not (entries := context.kitchen.diary.favourites()):
        return "You have no favourites yet."
    opening = "Your favourites are" if len(entries) > 1 else "Your favourite is"
    reply = in_helpings([entry.title for entry in entries], start, Call("read_favourites"), opening)
    return _offering(context, reply, entries, start)


def _is_within(entry: Entry, when: str, now: float) -> bool:
    day, today = day_of(entry.at), day_of(now)
    ago, monday, first = (today - day).days, today - timedelta(days=today.weekday()), today.replace(day=1)
    if when in WEEKDAYS:
        return 0 < ago <= 7 and WEEKDAYS[day.weekday()] == when
    return {
        "today": ago == 0,
        "tonight": ago == 0,
        "yesterday": ago == 1,
        "last night": ago == 1,
        "this week": day >= monday,
        "last week": monday - timedelta(days=7) <= day < monday,
        "this month": day >= first,
        "last month": (first - timedelta(days=1)).replace(day=1) <= day < first,
    }[when]


@tool(Effect.READ_ONLY)
def read_history(context: Context, when: When | None = None, start: int = 0) -> Reply | str:
    """Say what was cooked lately, or on a certain day."""
    period = next(iter(_WHEN.findall((when or "").lower())), None)
    entries = [
        entry for entry in context.kitchen.diary.cooked() if not period or _is_within(entry, period, context.now)
    ]
    if not entries:
        return (
            f"I have nothing noted for {period.title() if period in WEEKDAYS else period}."
            if period
            else "We haven't finished a dish yet."
        )
    names = [f"{entry.title} {on_day(entry.at, context.now)}" for entry in entries]
    reply = in_helpings(names, start, Call("read_history", {"when": period}), "You cooked")
    return _offering(context, reply, entries, start)


@tool(Effect.READ_ONLY)
def last_cooked(context: Context, dish: KnownDish | None = None) -> Reply | str:
    """Say when a dish was last cooked, and how often."""
    if isinstance(recipe := _meant(context, dish, "last_cooked"), Reply):
        return recipe
    times = [entry for entry in context.kitchen.diary.cooked() if entry.recipe_id == recipe.id]
    if not times:
        return f"I have no note of you cooking {recipe.title}."
    in_all = f", and {counted(len(times), 'time')} in all" if len(times) > 1 else ""
    return f"You last cooked {recipe.title} {on_day(times[0].at, context.now)}{in_all}."


@tool(Effect.UNDOABLE)
def note_cooked(context: Context, dish: KnownDish, when: When) -> Reply | str:
    """Note a dish that was cooked without Sous."""
    if isinstance(recipe := _meant(context, dish, "note_cooked"), Reply):
        return recipe
    period = next(iter(_WHEN.findall(when.lower())), "today")
    days = (Entry(recipe_id=recipe.id, title=recipe.title, at=context.now - ago * DAY_S) for ago in range(62))
    entry = next(entry for entry in days if _is_within(entry, period, context.now))
    context.kitchen.diary.add(recipe, context.now - entry.at)
    return f"Noted: you cooked {recipe.title} {period if ' ' in period else on_day(entry.at, context.now)}."
