"""Questions about what a dish or a food holds. The answer is what was found, never that it is safe."""

import re
from typing import Annotated, NamedTuple

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import LIKELY, SURE, Slot
from agent.tools.household.naming import dish_called, dish_in_question
from agent.tools.household.people import AnyPerson, person_in
from agent.tools.household.statements import bare_foods, needs_of
from agent.tools.household.warnings import caution
from kitchen.errors import KitchenError
from kitchen.foods.allergens import allergen_names, check_recipe, unchecked
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import Restriction, found_in, restriction_for, things_to_avoid
from kitchen.household.clashes import (
    as_cooked,
    clashes_in,
    say_clashes,
    say_findings,
    say_notes,
    say_unchecked,
    some_of,
    surest,
)
from kitchen.household.needs import Need
from kitchen.household.said.cues import DIETS
from kitchen.recipe import IngredientLine, Recipe
from kitchen.speech.phrases import listed

LABELS = "Check the labels too."
LONGEST_NAME_WORDS = 6
_ARTICLE = re.compile(r"^(?:the|an?|some) ")
_NAMED = re.compile(
    r"\b(?:in|for|of|about|does|do|has|have|is|are|will|would) (?=(?!there\b|any|in\b)(.+?)"
    r"(?:$| (?:that|which|is|are|be|going|contain|have|got|include|at all|might|could|i|we|for)\b))"
)
_OF_A_PERSON = re.compile(r"\b(?:allerg|intoleran|someone|somebody|anyone|people|who\b|free\b)")
_DIET = re.compile(rf"\b(?:{DIETS}|c[oe]{{1,2}}liacs?)\b")


def _sought_in(text: str, _: Context) -> list[str]:
    """Each run of foods and diets, the longest first."""
    spans = sorted([*things_to_avoid(text), *(found.span() for found in _DIET.finditer(text))])
    runs = []
    for index, (start, end) in enumerate(spans):
        runs.append(text[start:end])
        for following, further in spans[index + 1 :]:
            if text[end:following].strip() not in ("", "and", "or", "free and", "free or"):
                break
            end = further
            runs.append(text[start:end])
    return sorted(runs, key=len, reverse=True)


def _allergens_in(text: str, context: Context) -> list[str]:
    """Of those runs, the ones that name an allergen or something that the household avoids."""
    watched = {*allergen_names(), "wheat", "meat", "pork", "alcohol"}
    runs = _sought_in(text, context)
    watched |= {name for each in context.kitchen.household.restrictions() for name in each.avoids} if runs else set()
    return [run for run in runs if any(each.avoids & watched for each in _restrictions(run))]


def _restrictions(words: str) -> list[Restriction]:
    text = re.sub(r"(?<!meat) free\b", "", tidy(words))
    names = [found[0].removesuffix("s").replace("meat free", "vegetarian") for found in _DIET.finditer(text)]
    return [restriction_for(name) for name in (*names, *bare_foods(_DIET.sub("", text)))] or [restriction_for(text)]


def _subject_fit(words: str, context: Context) -> float:
    if words.count(" ") >= LONGEST_NAME_WORDS or re.match(
        r"(?:it|this|that|there|these|those|they|you|he|she|my|i|we)\b", words
    ):
        return 0
    line = read_line(words)
    if dish_called(context, words) or (line.sightings and not line.unknown_words):
        return SURE
    return LIKELY * bool(line.sightings or (line.unknown_words and words.count(" ") < 2))


def _subjects_in(text: str, context: Context) -> list[str]:
    """The whole of the name after "in", "for" or "the", since a part of it might clear the wrong thing."""
    found = (_ARTICLE.sub("", name) for name in _NAMED.findall(text))
    fitting = [name for name in found if _subject_fit(name, context) and not _OF_A_PERSON.search(name)]
    if context.place:  # a food that is named then is what to look for in the dish
        return [name for name in fitting if dish_called(context, name, loosely=False)]
    return [name for name in fitting if dish_called(context, name) or read_line(name).sightings]


Sought = Annotated[str, Slot('Foods, allergens or a diet, such as "nuts" or "vegan"', "Check for what?", _sought_in)]
Allergens = Annotated[str, Slot("Allergens", "Check for what?", _allergens_in)]
DishOrFood = Annotated[
    str, Slot("A dish or a food. Leave out for the current dish", "Which dish?", _subjects_in, _subject_fit)
]


def _avoided_fit(words: str, context: Context) -> float:
    clashes = context.kitchen.household.food_clashes(words) if _subject_fit(words, context) == SURE else []
    return SURE * any(found.certainty > Certainty.MAY for _, found in clashes)


AvoidedFood = Annotated[str, Slot("A food that someone avoids", "Which food?", fit=_avoided_fit)]


class Subject(NamedTuple):
    recipe: Recipe
    name: str = ""  # said first, if the cook might have meant another
    may_be_a_brand: bool = False

    @property
    def doubt(self) -> str:
        return say_unchecked([self.recipe.title] if self.may_be_a_brand else unchecked(self.recipe))

    def reply(self, *sentences: str) -> Reply:
        text = " ".join(filter(None, sentences))
        return Reply(
            f"{self.name}: {text[0].lower() if text[:2] not in ('I ', 'I’') else text[0]}{text[1:]}"
            if self.name
            else text
        )


def _is_more_than_its_words(name: str) -> bool:
    """A product may be named after foods and hold others: there is wheat in "honey loops" and in "grape nuts"."""
    *others, last = read_line(name).sightings
    return last.end < len(name.rstrip()) or any(name[other.end : last.start].isspace() for other in others)


def _subject(context: Context, words: str | None) -> Subject | None:
    if words is None:
        recipe = dish_in_question(context)
    elif (
        recipe := dish_called(
            context, words, loosely=bool(read_line(words).unknown_words) or not read_line(words).sightings
        )
    ) is None:
        if not read_line(words).sightings:
            raise KitchenError(f"I don't know {words}, so I can't check it.")
        food = Recipe(title=words, ingredients=(IngredientLine(text=words),), method="")
        return Subject(food, may_be_a_brand=_is_more_than_its_words(words))
    if recipe is None:
        return None
    cooking = (place for place in context.kitchen.dishes.cooking() if place.recipe.id == recipe.id)
    is_plain = tidy(recipe.title) == words or (words is None and context.place and context.place.recipe.id == recipe.id)
    return Subject(next((as_cooked(place.reading) for place in cooking), recipe), "" if is_plain else recipe.title)


def _which(name: str, **arguments: str | None) -> Reply:
    return Reply(
        "Which dish?", asks=Blank(Call(name, {key: value for key, value in arguments.items() if value}), "dish")
    )


def _none_found(restrictions: list[Restriction]) -> str:
    foods = [each.name for each in restrictions if not each.is_diet]
    diets = [each.name for each in restrictions if each.is_diet]
    parts = [f"no {listed(foods, 'or')}" * bool(foods), f"nothing that isn't {listed(diets)}" * bool(diets)]
    return f"I found {', and '.join(filter(None, parts))}."


def _looked_for(subject: Subject, restrictions: list[Restriction], if_found: str) -> Reply:
    found = {each: found_in(subject.recipe, each) for each in restrictions}
    findings = [finding for each in found.values() for finding in surest(each)]
    absent = [each for each in restrictions if not found[each]]
    if not findings:
        return subject.reply(_none_found(absent), say_notes(subject.recipe, absent), subject.doubt or LABELS)
    verdict = (
        if_found
        if any(each.certainty > Certainty.MAY for each in findings)
        else "Maybe."
        if if_found == "Yes."
        else "Maybe not."
    )
    return subject.reply(verdict, say_findings(findings), *((_none_found(absent), subject.doubt) if absent else ()))


@tool(Effect.READ_ONLY, while_cooking=True)
def contains(
    context: Context, food: Sought | None = None, dish: DishOrFood | None = None, allergen: Allergens | None = None
) -> Reply:
    """Say whether a dish or a food has an allergen or another food in it, listed or hidden."""
    if not (sought := food or allergen):
        return allergens(context, dish)
    subject = _subject(context, dish)
    return _looked_for(subject, _restrictions(sought), "Yes.") if subject else _which("contains", food=sought)


@tool(Effect.READ_ONLY, while_cooking=True)
def suits_diet(context: Context, diet: Sought, dish: DishOrFood | None = None) -> Reply:
    """Check a dish or a food against a diet, such as vegan, or for being free of a food, such as gluten."""
    subject = _subject(context, dish)
    return _looked_for(subject, _restrictions(diet), "No.") if subject else _which("suits_diet", diet=diet)


@tool(Effect.READ_ONLY, while_cooking=True)
def allergens(context: Context, dish: DishOrFood | None = None) -> Reply:
    """List the allergens found in a dish or a food."""
    if (subject := _subject(context, dish)) is None:
        return _which("allergens")
    report = check_recipe(subject.recipe)
    none = f"none of the 14 main allergens{' for certain' * bool(report.may_contain)}"
    possible = f"Some brands add {listed(report.may_contain, 'or')}." if report.may_contain else ""
    notes = f"Its notes also mention {some_of(each.source for each in report.in_notes)}." if report.in_notes else ""
    found = f"I found {listed(report.allergens) if report.allergens else none}."
    return subject.reply(found, possible, notes, subject.doubt or LABELS)


@tool(Effect.READ_ONLY, while_cooking=True)
def suits_household(context: Context, dish: DishOrFood | None = None, person: AnyPerson | None = None) -> Reply:
    """Check a dish or a food against the household's allergies and diets. Use it when asked whether one is safe."""
    if (subject := _subject(context, dish)) is None:
        return _which("suits_household", person=person)
    who = person_in(person, context) if person else None
    # Whoever asks, a warning for someone else at the table is worth hearing.
    needs: list[Need] = context.kitchen.household.enforced()
    own = [need for need in needs_of(who, context) if need in needs] if who else needs
    if clashes := clashes_in(subject.recipe, own):
        return subject.reply(caution(context, clashes), subject.doubt)
    others = clashes_in(subject.recipe, needs)
    but = f"But {say_clashes(others, context.now)}" if others else ""
    if not own:
        return (
            Reply(f"I have no allergies noted{f' for {who}' if who else ''}.")
            .then(allergens(context, dish))
            .then(Reply(but))
        )
    restrictions = list(dict.fromkeys(need.restriction for need in own))
    notes = say_notes(subject.recipe, restrictions)
    return subject.reply(_none_found(restrictions), but, notes, subject.doubt or LABELS)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def warn_against(context: Context, food: AvoidedFood) -> str:
    """Answer "can I add almonds?" in a household that avoids them."""
    return f"No. {context.kitchen.household.warning(food)}"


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
