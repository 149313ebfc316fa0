"""Forgetting. Whatever is or may be an allergy goes only after a clear yes."""

from typing import Annotated

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import SURE, Slot
from agent.tools.household.statements import Denial, denied, needs_of, statement_in
from kitchen.errors import KitchenError
from kitchen.foods.restrictions import restriction_for
from kitchen.household.needs import YOU, Need, clauses, described
from kitchen.household.said.people import person_named
from kitchen.speech.phrases import listed


def _known_fit(words: str, context: Context) -> float:
    person = person_named(words.replace("'s", " 's").removesuffix(" 's"))
    return SURE * bool(person and (person == YOU or needs_of(person, context)))


KnownPerson = Annotated[str, Slot('Someone in the household, or "me"', "Who?", fit=_known_fit)]


def person_in(words: str) -> str:
    return person_named(tidy(words).replace("'s", " 's").removesuffix(" 's")) or words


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
    still = f"I still have it that {listed(clauses(left, context.now))}." if left else ""
    return f"{done or ('Nothing has changed.' if left else 'Okay. I had no note of that.')} {still}".strip()


def _theirs(context: Context, person: str) -> list[Need]:
    if person == "guests":
        return [need for need in context.kitchen.household.needs() if need.until]
    return needs_of(person_in(person), context)


def _person_question(context: Context, person: str) -> str | None:
    return _question(_theirs(context, person), context)


@tool(Effect.CONFIRMED, question=_person_question)
def forget_person(context: Context, person: KnownPerson) -> str:
    """Forget all that one person avoids, as when a guest has left."""
    if not (needs := _theirs(context, person)):
        raise KitchenError("I have nothing noted about them.")
    return _forget(needs, context)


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
