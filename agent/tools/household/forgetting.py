"""Forgetting. Whatever is or may be an allergy goes only after a clear yes."""

from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.household.people import KnownPerson, person_in
from agent.tools.household.statements import Denial, bare_foods, denied, is_about, needs_of, statement_in
from kitchen.errors import KitchenError
from kitchen.foods.restrictions import restriction_for
from kitchen.household.needs import Need, clauses, described
from kitchen.speech.phrases import listed


def _question(needs: list[Need], context: Context) -> str | None:
    if not any(need.is_medical for need in needs):
        return None
    return f"Shall I forget that {listed(clauses(needs, context.now))}? I'd stop checking for it. Say yes to confirm."


def _forget(needs: list[Need], context: Context) -> str:
    for need in needs:
        context.kitchen.household.remove(need)
    return f"I've forgotten that {listed(clauses(needs, context.now))}."


def _meant(context: Context, statement: str) -> list[Need]:
    """A tap on the screen names a need by its key."""
    tapped = [need for need in context.kitchen.household.needs() if need.key == statement]
    return tapped if "|" in statement else denied(statement_in(statement), context)


def _need_question(context: Context, statement: str) -> str | None:
    return _question(_meant(context, statement), context)


@tool(Effect.CONFIRMED, question=_need_question)
def forget_need(context: Context, statement: Denial) -> str:
    """Forget an allergy, a diet or a dislike that no longer holds."""
    said = statement_in(statement)
    needs = _meant(context, statement)
    cleared = {
        name for claim in said.claims if claim.denied for food in claim.foods for name in restriction_for(food).avoids
    }
    done = _forget(needs, context) if needs else ""
    is_about_foods = all(not restriction_for(food).is_diet for claim in said.claims for food in claim.foods)
    left = [
        need for need in context.kitchen.household.enforced() if is_about_foods and need.restriction.avoids & cleared
    ]
    theirs = [need for need in left if any(is_about(person, need, said) for person in said.people)]
    if not done and (eased := _but_for_fish(theirs, cleared)):
        _forget(theirs, context)
        return f"Noted: {listed(clauses([context.kitchen.household.add(need) for need in eased], context.now))}."
    still = f"I still have it that {listed(clauses(left, context.now))}." if left else ""
    return f"{done or ('Nothing has changed.' if left else 'Okay. I had no note of that.')} {still}".strip()


def _but_for_fish(needs: list[Need], cleared: set[str]) -> list[Need]:
    """A vegetarian who eats fish is a pescatarian."""
    is_only_that = "fish" in cleared and len(needs) == 1 and needs[0].food == "vegetarian"
    return [needs[0].model_copy(update={"food": "pescatarian"})] if is_only_that else []


def _theirs(context: Context, person: str) -> list[Need]:
    if person == "guests":
        return [need for need in context.kitchen.household.needs() if need.until]
    return needs_of(person_in(person, context), context)


def _person_question(context: Context, person: str) -> str | None:
    return _question(_theirs(context, person), context)


@tool(Effect.CONFIRMED, question=_person_question)
def forget_person(context: Context, person: KnownPerson) -> str:
    """Forget all that one person avoids, as when a guest has left."""
    if not (needs := _theirs(context, person)):
        raise KitchenError("I have nothing noted about them.")
    return _forget(needs, context)


def _about(context: Context, words: str) -> list[Need]:
    """The needs that a food, a diet or a person names."""
    named = {restriction_for(food).avoids or food for food in bare_foods(words)}
    by_food = [need for need in context.kitchen.household.needs() if (need.restriction.avoids or need.food) in named]
    return by_food or denied(statement_in(f"forget {words}"), context) or needs_of(person_in(words, context), context)


Fact = Annotated[str, Slot("A food or a person", fit=lambda words, context: SURE * bool(_about(context, words)))]


def _fact_question(context: Context, fact: str | None = None) -> str | None:
    return _question(_about(context, fact), context) if fact else None


@tool(Effect.CONFIRMED, question=_fact_question, for_model=False)
def forget_fact(context: Context, fact: Fact | None = None) -> Reply | str:
    """Forget one of the things that were just told, or ask which."""
    if fact and (needs := _about(context, fact)):
        return _forget(needs, context)
    return Reply("What should I forget?", asks=Blank(Call("forget_fact"), "fact"))


def _everything_question(context: Context) -> str:
    allergies = described((need for need in context.kitchen.household.needs() if need.is_medical), context.now)
    what = "Shall I forget every allergy and diet, your settings, the pantry, your favourites and what you've cooked?"
    return f"{allergies} {what} Say yes to confirm.".strip()


@tool(Effect.CONFIRMED, question=_everything_question, for_model=False)
def forget_everything(context: Context) -> str:
    """Forget all that is known of the household. The cookbook stays."""
    kitchen = context.kitchen
    kitchen.household.clear()
    kitchen.pantry.clear()
    kitchen.diary.clear()
    kitchen.preferences.change(units=None, temperature_scale=None, oven=None, servings=None)
    return "I've forgotten everything about your household."
