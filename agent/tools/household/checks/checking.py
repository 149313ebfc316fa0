"""Questions about what a dish or a food holds. The answer is what was found, never that it is safe."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tools.finding.offering import short_titles
from agent.tools.household.checks.naming import is_a_kind_of_dish, last_check, namesakes
from agent.tools.household.checks.subjects import (
    Allergens,
    AvoidedFood,
    DishOrFood,
    Sought,
    Subject,
    cannot_check,
    restrictions_in,
    subject_of,
)
from agent.tools.household.people import AnyPerson, person_in
from agent.tools.household.statements import needs_of
from agent.tools.household.warnings import caution
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.foods.allergens import check_recipe
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import Restriction, found_in
from kitchen.household.clashes import (
    clashes_in,
    say_clashes,
    say_findings,
    say_notes,
    some_of,
    surest,
)
from kitchen.household.needs import Need
from kitchen.speech.phrases import listed

LABELS = "Check the labels too."
MOST_OFFERED = 3
EVERYONE = re.compile(r"\b(?:we|us|our|every\w+|house\w*|family)$")


def _none_found(restrictions: list[Restriction]) -> str:
    foods = [each.name for each in restrictions if not each.is_diet]
    diets = [each.name for each in restrictions if each.is_diet]
    parts = [f"no {listed(foods, 'or')}" * bool(foods), f"nothing that isn't {listed(diets)}" * bool(diets)]
    return f"I found {', and '.join(filter(None, parts))}."


def _looked_for(subject: Subject, question: Call, sought: str) -> Reply:
    restrictions = restrictions_in(sought)
    found = {each: found_in(subject.recipe, each) for each in restrictions}
    findings = [finding for each in found.values() for finding in surest(each)]
    absent = [each for each in restrictions if not found[each]]
    if not findings and subject.is_unknown:
        raise KitchenError(cannot_check(subject.recipe.title))
    if not findings:
        return subject.reply(question, _none_found(absent), say_notes(subject.recipe, absent), subject.doubt or LABELS)
    is_sure = any(each.certainty > Certainty.MAY for each in findings)
    # Never a yes: it would be an all-clear to anyone who had asked the other way round.
    verdict = ("No." if is_sure else "Maybe not.") if question.name == "suits_diet" else ""
    rest = (_none_found(absent), subject.doubt) if absent else ()
    return subject.reply(question, verdict, say_findings(findings), *rest)


def _of_each(context: Context, question: Call) -> Reply | None:
    """An answer for only the first of several suggestions would seem to clear them all."""
    offered = context.memory.offered
    if not (context.holds("choosing") and offered[1:]) or last_check(context):
        return None
    answers: dict[str, list[str]] = {}
    for offer, title in zip(offered, short_titles(offered), strict=True):
        text = run(question.given(dish=offer.recipe_id), context).reply.text
        answers.setdefault(text.replace(f"{offer.title}: ", "", 1).removesuffix(LABELS).strip(), []).append(title)
    said = " ".join(f"{listed(titles)}: {text}" for text, titles in answers.items())
    return Reply(f"{said} {LABELS}" if "I found no" in said and not said.endswith("label.") else said, offered=offered)


def _subject(context: Context, question: Call, dish: str | None) -> Subject | Reply:
    if not dish and (several := _of_each(context, question)):
        return several
    subject, asks = subject_of(context, dish), Blank(question, "dish")
    if subject is None:
        return Reply("Which dish?", asks=asks)
    if subject.namesakes:
        return subject._replace(preface=_of_namesakes(context, question, subject.namesakes))
    is_open = any(place.recipe.id == subject.recipe.id for place in context.kitchen.dishes.cooking())
    is_a_guess = dish and subject.recipe.id and not subject.offered and not is_open
    if dish and is_a_guess and (alike := _equally_meant(context, dish))[1:]:
        return Reply(f"Which one: {listed((each.title for each in alike), 'or')}?", asks=asks, offered=alike)
    return subject


def _of_namesakes(context: Context, question: Call, dishes: tuple[Offer, ...]) -> str:
    """Said before the answer for a food, when a dish may have been meant."""
    for dish in dishes:
        text = run(question.given(dish=dish.recipe_id), context).reply.text.removesuffix(LABELS).strip()
        if not dishes[1:] or "I found no" not in text:
            return f"If you mean {dish.title}: {text.replace(f'{dish.title}: ', '', 1)}"
    return f"If you mean a dish, such as {dishes[0].title}, ask by its name."


def _equally_meant(context: Context, dish: str) -> tuple[Offer, ...]:
    if is_a_kind_of_dish(dish):
        return namesakes(context, dish)[:MOST_OFFERED]
    found = names.best_of(context.kitchen.cookbook.by_name(dish))
    return tuple(Offer(each.id, each.title) for each in found[:MOST_OFFERED] if each.score < names.SAME_NAME)


@tool(Effect.READ_ONLY, while_cooking=True)
def contains(
    context: Context, food: Sought | None = None, dish: DishOrFood | None = None, allergen: Allergens | None = None
) -> Reply:
    """Say whether a dish or a food has an allergen or another food in it, listed or hidden."""
    if not (sought := food or allergen):
        return allergens(context, dish)
    question = Call("contains", {"food": sought})
    subject = _subject(context, question, dish)
    return subject if isinstance(subject, Reply) else _looked_for(subject, question, sought)


@tool(Effect.READ_ONLY, while_cooking=True)
def suits_diet(context: Context, diet: Sought, dish: DishOrFood | None = None) -> Reply:
    """Check a dish or a food against a diet, such as vegan, or for being free of a food, such as gluten."""
    question = Call("suits_diet", {"diet": diet})
    subject = _subject(context, question, dish)
    return subject if isinstance(subject, Reply) else _looked_for(subject, question, diet)


@tool(Effect.READ_ONLY, while_cooking=True)
def allergens(context: Context, dish: DishOrFood | None = None) -> Reply:
    """List the allergens found in a dish or a food."""
    if isinstance(subject := _subject(context, Call("allergens"), dish), Reply):
        return subject
    report = check_recipe(subject.recipe)
    if subject.is_unknown and not (report.allergens or report.may_contain):
        raise KitchenError(cannot_check(subject.recipe.title))
    none = f"none of the 14 main allergens{' for certain' * bool(report.may_contain)}"
    possible = f"Some brands add {listed(report.may_contain, 'or')}." if report.may_contain else ""
    notes = f"Its notes also mention {some_of(each.source for each in report.in_notes)}." if report.in_notes else ""
    found = f"I found {listed(report.allergens) if report.allergens else none}."
    return subject.reply(Call("allergens"), found, possible, notes, subject.doubt or LABELS)


@tool(Effect.READ_ONLY, while_cooking=True)
def suits_household(context: Context, dish: DishOrFood | None = None, person: AnyPerson | None = None) -> Reply:
    """Check a dish or a food against the household's allergies and diets. Use it when asked whether one is safe."""
    question = Call("suits_household", {"person": person} if person else {})
    if isinstance(subject := _subject(context, question, dish), Reply):
        return subject
    who = person_in(person, context) if person and not EVERYONE.search(person) else None
    # Whoever asks, a warning for someone else at the table is worth hearing.
    needs: list[Need] = context.kitchen.household.enforced()
    own = [need for need in needs_of(who, context) if need in needs] if who else needs
    if clashes := clashes_in(subject.recipe, own):
        return subject.reply(question, caution(context, clashes), subject.doubt)
    others = clashes_in(subject.recipe, needs)
    but = f"But {say_clashes(others, context.now)}" if others else ""
    if not own:
        none_noted = Reply(f"I have no allergies noted{f' for {who}' if who else ''}.")
        return none_noted.then(allergens(context, dish)).then(Reply(but))
    if subject.is_unknown and not others:
        raise KitchenError(cannot_check(subject.recipe.title))
    restrictions = list(dict.fromkeys(need.restriction for need in own))
    notes = say_notes(subject.recipe, restrictions)
    if subject.is_unknown:
        return subject.reply(question, subject.doubt, but)
    return subject.reply(question, _none_found(restrictions), but, notes, subject.doubt or LABELS)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def warn_against(context: Context, food: AvoidedFood) -> str:
    """Answer "can I add almonds?" in a household that avoids them."""
    return f"Don't. {context.kitchen.household.warning(food)}"


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def explain_checks(context: Context) -> str:
    """Answer "are you sure?" about an allergen."""
    return "I can only go by the recipe's words. I can't see your brands or any traces, so check each label."


@tool(Effect.READ_ONLY, while_cooking=True)
def allergic_reaction(context: Context) -> str:
    """Say what to do when someone is having an allergic reaction, or can't breathe."""
    return (
        "Call emergency services now. I can't call for you. For trouble breathing, swelling or faintness, use their"
        " adrenaline pen at once, if they have one."
    )
