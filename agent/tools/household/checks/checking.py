"""Questions about what a dish or a food holds. The answer is what was found, never that it is safe."""

import re

from agent.tooling.context import Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Blank, Call, Offer, Reply
from agent.tools.finding.offering import short_titles
from agent.tools.household.checks.naming import is_a_kind_of_dish, last_check, namesakes
from agent.tools.household.checks.subjects import (
    LABELS,
    NOT_FOUND,
    Allergens,
    AvoidedFood,
    DishOrFood,
    Sought,
    Subject,
    cannot_check,
    is_of_nuts,
    restrictions_in,
    subject_of,
)
from agent.tools.household.people import AnotherPerson, AnyPerson, one_person_in
from agent.tools.household.statements import needs_of
from agent.tools.household.warnings import caution
from kitchen.cookbook import names
from kitchen.errors import KitchenError
from kitchen.foods.allergens import check_recipe
from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction, contents, found_in, restriction_for
from kitchen.household.clashes import clashes_in, say_clashes, say_findings, say_notes, surest
from kitchen.household.needs import Need
from kitchen.shopping.missing import still_planned
from kitchen.speech.phrases import a_few, capitalised, listed

MOST_OFFERED = 3
THE_PLAN = re.compile(r"(?:the |my |our )?(?:meal |dinner )?plan")
WHOLE_MEAL = re.compile(r"dinner|lunch|supper|breakfast|everything|food")


def _none_found(subject: Subject, restrictions: list[Restriction]) -> str:
    foods = [each.name for each in restrictions if not each.is_diet]
    diets = [each.name for each in restrictions if each.is_diet]
    parts = [f"no {listed(foods, 'or')}" * bool(foods), f"nothing that isn't {listed(diets)}" * bool(diets)]
    rites = [diet for diet in diets if diet in ("halal", "kosher") and "meat" in contents(subject.recipe)]
    return f"I found {', and '.join(filter(None, parts))}." + f" The meat itself must be {listed(rites)}." * bool(rites)


def _other_nuts(subject: Subject, absent: list[Restriction]) -> str:
    """Whoever asks about cashews will want to hear of the peanuts."""
    nuts = found_in(subject.recipe, restriction_for("nuts")) if any(map(is_of_nuts, absent)) else []
    said = say_findings(
        each for each in nuts if each.certainty > Certainty.MAY and (each.hidden or not subject.is_a_food)
    )
    return f"But {said[0].lower()}{said[1:]}" if said else ""


def _looked_for(subject: Subject, question: Call, sought: str) -> Reply:
    restrictions = restrictions_in(sought)
    found = {each: found_in(subject.recipe, each) for each in restrictions}
    findings = [finding for each in found.values() for finding in surest(each)]
    absent = [each for each in restrictions if not found[each]]
    if not findings and subject.is_unknown:
        raise KitchenError(cannot_check(subject.recipe.title))
    if not findings:
        notes = say_notes(subject.recipe, absent)
        return subject.reply(
            question, _none_found(subject, absent), _other_nuts(subject, absent), notes, subject.caveat
        )
    is_sure = any(each.certainty > Certainty.MAY for each in findings)
    # Never a yes: it would be an all-clear to anyone who had asked the other way round.
    verdict = ("No." if is_sure else "Maybe not.") if question.name == "suits_diet" else ""
    rest = (_none_found(subject, absent) * (not subject.is_unknown), subject.doubt) if absent else ()
    subject = subject._replace(preface="") if is_sure and not absent else subject
    said, first = say_findings(findings), findings[0]
    if subject.is_a_food and said == f"It has {subject.recipe.title}." and stems(first.what) != stems(first.source):
        said = f"It counts as {first.what}."
    return subject.reply(question, verdict, said, *rest)


def _of_each(context: Context, question: Call) -> Reply | None:
    """An answer for only one of the dishes suggested, or of those cooking, would seem to clear them all."""
    offered = context.memory.offered if context.holds("choosing") else ()
    dishes = offered or tuple(Offer(each.recipe.id, each.recipe.title) for each in context.kitchen.dishes.cooking())
    if not dishes[1:] or (offered and last_check(context)):
        return None
    return _of_these(context, question, dishes, offered)


def _of_these(context: Context, question: Call, dishes: tuple[Offer, ...], offered: tuple[Offer, ...]) -> Reply:
    answers: dict[str, list[str]] = {}
    for dish, title in zip(dishes, short_titles(dishes), strict=True):
        answers.setdefault(_answer_for(context, question, dish), []).append(title)
    said = " ".join(f"{listed(titles)}: {text}" for text, titles in answers.items())
    said = f"{said} {LABELS}" if NOT_FOUND in said and not said.endswith("label.") else said
    return Reply(said, offered=offered, answers=None if offered else question.given(dish="everything"))


def _answer_for(context: Context, question: Call, dish: Offer) -> str:
    """Without its name."""
    text = run(question.given(dish=dish.recipe_id), context).reply.text
    text = text.replace(f"Careful with {capitalised(dish.title)}: ", "careful, ", 1)
    return text.replace(f"{capitalised(dish.title)}: ", "", 1).removesuffix(LABELS).strip()


def _subject(context: Context, question: Call, dish: str | None) -> Subject | Reply:
    dish = None if dish and context.place and WHOLE_MEAL.fullmatch(dish) else dish
    if dish and THE_PLAN.fullmatch(dish):
        if not (planned := tuple(Offer(key, each.title) for key, each in still_planned(context.kitchen).items())):
            raise KitchenError("Nothing is planned.")
        return _of_these(context, question, planned, planned)
    if not dish and (several := _of_each(context, question)):
        return several
    subject, asks = subject_of(context, dish), Blank(question, "dish")
    if subject is None:
        return Reply("Which dish?", asks=asks)
    if subject.namesakes:
        subject = subject._replace(preface=_of_namesakes(context, question, subject.namesakes))
    is_open = any(place.recipe.id == subject.recipe.id for place in context.kitchen.dishes.cooking())
    is_a_guess = dish and subject.recipe.id and not subject.offered and not is_open
    if dish and is_a_guess and (alike := _equally_meant(context, dish))[1:]:
        return Reply(f"Which one: {listed((each.title for each in alike), 'or')}?", asks=asks, offered=alike)
    return subject


def _of_namesakes(context: Context, question: Call, dishes: tuple[Offer, ...]) -> str:
    """Said first, when another dish may have been meant."""
    for dish in dishes:
        text = _answer_for(context, question, dish)
        if not (dishes[1:] and re.fullmatch(rf"{NOT_FOUND}[^.]*\.", text)):
            return f"If you mean {dish.title}: {text}"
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
    notes = f"Its notes also mention {a_few(each.source for each in report.in_notes)}." if report.in_notes else ""
    found = f"I found {listed(report.allergens) if report.allergens else none}."
    return subject.reply(Call("allergens"), found, possible, notes, subject.caveat)


@tool(Effect.READ_ONLY, while_cooking=True)
def suits_household(context: Context, dish: DishOrFood | None = None, person: AnyPerson | None = None) -> Reply:
    """Check a dish or a food against the household's allergies and diets. Use it when asked whether one is safe."""
    question = Call("suits_household", {"person": person} if person else {})
    if isinstance(subject := _subject(context, question, dish), Reply):
        return subject
    who = one_person_in(person, context)
    # Whoever asks, a warning for someone else at the table is worth hearing.
    needs: list[Need] = context.kitchen.household.enforced()
    own = [need for need in needs_of(who, context) if need in needs] if who else needs
    if clashes := clashes_in(subject.recipe, own):
        is_sure = all(found.certainty > Certainty.MAY for _, found in clashes) and len(
            {each for each, _ in clashes}
        ) == len(own)
        subject = subject._replace(preface="") if is_sure else subject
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
    return subject.reply(
        question, _none_found(subject, restrictions), but or _other_nuts(subject, restrictions), notes, subject.caveat
    )


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def suits_another(context: Context, person: AnotherPerson, dish: DishOrFood) -> Reply:
    """Answer "can Tom have hummus?". From the cook, those words would be a wish or an order."""
    return suits_household(context, dish, person)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def warn_against(context: Context, food: AvoidedFood) -> str:
    """Answer "can I add almonds?" in a household that avoids them."""
    return f"Don't. {context.kitchen.household.warning(food)}"


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def explain_checks(context: Context) -> str:
    """Answer "are you sure?" about an allergen."""
    return "I can only go by the recipe's words. I can't see your brands or any traces, so check each label."


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def explain_traces(context: Context, allergen: Allergens | None = None) -> str:
    """Answer "can't I just pick them out?" in a household with an allergy."""
    return "Don't count on it. A trace can cause a reaction, even after it's cooked or picked out."


@tool(Effect.READ_ONLY, while_cooking=True)
def allergic_reaction(context: Context) -> str:
    """Say what to do when someone is having an allergic reaction, or can't breathe."""
    return (
        "Call emergency services now. I can't call for you. For trouble breathing, swelling or faintness, use their"
        " adrenaline pen at once, if they have one."
    )
