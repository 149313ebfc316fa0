"""What a question about allergens looks for, and in which dish or food."""

import re
from typing import Annotated, NamedTuple

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.replies import Call, Offer, Reply
from agent.tooling.slots import LIKELY, SURE, Slot
from agent.tools.finding.shortlist import narrowed, shortlist
from agent.tools.household.checks.naming import (
    dish_called,
    dish_in_question,
    is_a_kind_of_dish,
    last_check,
    namesakes,
    open_dishes_with,
)
from agent.tools.household.statements import bare_foods
from kitchen.errors import KitchenError
from kitchen.foods.allergens import allergen_names, unchecked
from kitchen.foods.checking.contents import contents_of
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction, restriction_for, things_to_avoid
from kitchen.foods.table import all_foods
from kitchen.household.clashes import (
    in_the_pan,
    say_too_late,
    say_unchecked,
)
from kitchen.household.said.cues import DIETS
from kitchen.recipe import IngredientLine, Recipe
from kitchen.speech.phrases import capitalised

LONGEST_NAME_WORDS = 8
NOT_FOUND = "I found no"
LABELS = "Check the labels too."
ONLY_THE_USUAL = "That's for the usual kind, so check the label."
_ADDS_NOTHING = frozenset(
    stems(
        "the a some my our fresh raw plain whole ripe organic dried frozen tinned canned ground chopped sliced grated"
        " boiled steamed red green white brown black yellow unsalted salted runny clear smooth crunchy fine coarse"
        " large small light dark mild mature skimmed pure natural"
    )
)
ARTICLE = re.compile(r"^(?:the|an?|some) ")
_AFTER_A_NAME = "that|which|is|are|be|going|contain|have|got|include|at all|might|could|i|we|for"
_NAMED = re.compile(
    r"\b(?:in|for|of|about|does|do|has|have|is|are|will|would) (?=(?!there\b|any|in\b)(.+?)"
    rf"(?:$| (?:{_AFTER_A_NAME})\b))"
)
_NO_NAME = re.compile(
    r"\b(?:with|and|or|on|in|the|an?|not)$|\b(?:been|had) in the\b"
    r"|^(?:not|it|this|that|there|these|those|they|them|you|he|she|my|i|we|any|either|both|all (?:of|that|this|those)"
    r"|what|which|how|is|are|does|do|has|have|can|could|would|will)\b"
)
_ANY_NAME = re.compile(
    r"(?:\bin (?:the |an? |my |our )?|\b(?:is|are|does|do|has|will|would) (?:the |my |our |(?=\w+'s )))(.+?)"
    rf"(?=$| (?:{_AFTER_A_NAME}|free|safe|okay|suit\w*)\b)"
)
_NO_OTHER_DISH = re.compile(r"\b(?:here|recipes?|dish|meal|ingredients?|list|steps?|total|general|ones?|any\w*)\b")
_NO_DISH = re.compile(r"(?:the )?(?:ingredients?(?: list)?|list|step \w+|fridge|freezer|cupboard|pantry|house)")
_SERVED_WITH = re.compile(r" (?:and|with|on) (?:(?:the|an?|some) )?")
_OF_A_PERSON = re.compile(r"\b(?:allerg|intoleran|someone|somebody|anyone|people|who\b|free\b)")
_JOINT = re.compile(r"(?:(?:free|allergy) )?(?:and|or|as well as)(?: an?| any| also| maybe)?")
_JOINT_OF_WORDS = re.compile(rf" (?:{_JOINT.pattern}) ")
_DIET = re.compile(rf"\b(?:{DIETS}|c[oe]{{1,2}}liacs?)\b")


def _often_avoided() -> set[str]:
    return {*allergen_names(), "wheat", "meat", "pork", "alcohol"}


def sought_in(text: str, _: Context) -> list[str]:
    """Each run of foods and diets, the longest first."""
    spans = sorted([*things_to_avoid(text), *(found.span() for found in _DIET.finditer(text))])
    runs = []
    for index, (start, end) in enumerate(spans):
        runs.append(text[start:end])
        last = text[start:end]
        for following, further in spans[index + 1 :]:
            # "Is the chicken pie gluten free?" does not ask whether chicken is free of pie and gluten.
            joint = text[end:following].strip()
            if not _JOINT.fullmatch(joint) and (joint or not restriction_for(last).avoids & _often_avoided()):
                break
            end, last = further, text[following:further]
            # Nor is "scotch egg gluten free" a list, as "egg soy and nut free" is.
            if joint or not text.startswith(" free", end):
                runs.append(text[start:end])
    return sorted(runs, key=len, reverse=True)


def allergens_in(text: str, context: Context) -> list[str]:
    """Of those runs, the ones that name an allergen or something that the household avoids."""
    runs = sought_in(text, context)
    watched = {name for each in context.kitchen.household.restrictions() for name in each.avoids} if runs else set()
    watched |= _often_avoided()
    return [run for run in runs if any(each.avoids & watched or is_of_nuts(each) for each in restrictions_in(run))]


def is_of_nuts(restriction: Restriction) -> bool:
    """Such as cashews, or peanut oil."""
    return any(contents_of(all_foods()[name]).get("nut") == Certainty.CONTAINS for name in restriction.avoids)


def restrictions_in(words: str) -> list[Restriction]:
    text = _JOINT_OF_WORDS.sub(" and ", re.sub(r"(?<!meat) free\b", "", tidy(words)))
    names = [found[0].removesuffix("s").replace("meat free", "vegetarian") for found in _DIET.finditer(text)]
    return [restriction_for(name) for name in (*names, *bare_foods(_DIET.sub("", text)))] or [restriction_for(text)]


def _plateful(context: Context, words: str) -> Recipe | None:
    """A recipe and what goes with it, as in "the tomato soup with croutons". Every part is checked."""
    parts = {part: dish_called(context, part, loosely=False) for part in _SERVED_WITH.split(words) if part != words}
    recipes = [recipe for recipe in parts.values() if recipe]
    lines = [
        line
        for part, recipe in parts.items()
        for line in (recipe.ingredients if recipe else [IngredientLine(text=part)])
    ]
    method = "\n".join(recipe.method for recipe in recipes)
    return Recipe(title=words, ingredients=tuple(lines), method=method) if recipes else None


def subject_fit(words: str, context: Context) -> float:
    if words.count(" ") >= LONGEST_NAME_WORDS or _NO_DISH.fullmatch(words):
        return 0
    if _NO_NAME.search(words):
        return SURE * bool(words.startswith("my ") and dish_called(context, words, loosely=False))
    line = read_line(words)
    if dish_called(context, words) or _plateful(context, words) or (line.sightings and not line.unknown_words):
        return SURE
    sounds_like_a_dish = "'s " in words or is_a_kind_of_dish(words.rpartition(" ")[2])
    return LIKELY * bool(line.sightings or sounds_like_a_dish or (line.unknown_words and words.count(" ") < 2))


def _subjects_in(text: str, context: Context) -> list[str]:
    """The whole of the name after "in", "for" or "the", since a part of it might clear the wrong thing."""
    found = (ARTICLE.sub("", name) for name in _NAMED.findall(text))
    fitting = [name for name in found if subject_fit(name, context) and not _OF_A_PERSON.search(name)]
    if context.place:  # a food that is named then is what to look for in the dish
        known = [name for name in fitting if dish_called(context, name, loosely=False)]
    else:
        known = [name for name in fitting if dish_called(context, name) or read_line(name).sightings]
    return known or _other_names_in(text)


def _other_names_in(text: str) -> list[str]:
    """A name that Sous can't place is still what was asked about: to drop it would clear some other dish."""
    return [
        name
        for name in _ANY_NAME.findall(text)
        if not (_NO_NAME.search(name) or _OF_A_PERSON.search(name) or _NO_OTHER_DISH.search(name))
    ]


Sought = Annotated[str, Slot('Foods, allergens or a diet, such as "nuts" or "vegan"', "Check for what?", sought_in)]
Allergens = Annotated[str, Slot("Allergens", "Check for what?", allergens_in)]
DishOrFood = Annotated[
    str, Slot("A dish or a food. Leave out for the current dish", "Which dish?", _subjects_in, subject_fit)
]


def _avoided_fit(words: str, context: Context) -> float:
    clashes = context.kitchen.household.food_clashes(words) if subject_fit(words, context) == SURE else []
    return SURE * any(found.certainty > Certainty.MAY for _, found in clashes)


AvoidedFood = Annotated[str, Slot("A food that someone avoids", "Which food?", fit=_avoided_fit)]


class Subject(NamedTuple):
    recipe: Recipe  # a food is a recipe of one line, with no id
    may_be_a_brand: bool = False
    offered: tuple[Offer, ...] = ()  # if it is one of the dishes suggested, so that "it" goes on meaning it
    namesakes: tuple[Offer, ...] = ()  # the dishes that the same words may mean
    preface: str = ""  # the answer for those
    gone_in: tuple[str, ...] = ()

    @property
    def is_a_food(self) -> bool:
        return not self.recipe.id and len(self.recipe.ingredients) == 1

    @property
    def is_unknown(self) -> bool:
        """Finding nothing in a few words that Sous can't place says nothing of the dish that they name."""
        return self.is_a_food and (self.may_be_a_brand or bool(read_line(self.recipe.title).unknown_words))

    @property
    def doubt(self) -> str:
        return say_unchecked([self.recipe.title] if self.may_be_a_brand else unchecked(self.recipe))

    @property
    def caveat(self) -> str:
        """Follows whatever was not found. Of a muffin, Sous knows only what muffins usually hold."""
        is_made = self.is_a_food and any(seen.food.made_of for seen in read_line(self.recipe.title).sightings)
        return self.doubt or (ONLY_THE_USUAL if is_made else LABELS)

    def reply(self, question: Call, *sentences: str) -> Reply:
        """Names what was checked, since the cook may have meant something else."""
        text = " ".join(filter(None, sentences))
        name = capitalised(self.recipe.title) + " alone" * bool(self.preface and self.is_a_food)
        text = f"{text} {say_too_late(self.gone_in, text)}".strip()
        is_named = self.is_a_food and name.lower() in text.lower() and NOT_FOUND not in text
        if not is_named and text.startswith("Careful:"):
            text = text.replace("Careful:", f"Careful with {name}:", 1)
        elif not is_named:
            text = f"{name}: {text if text.startswith(('I ', 'I’')) else text[0].lower() + text[1:]}"
        answers = question.given(dish=self.recipe.id or self.recipe.title)
        return Reply(f"{self.preface} {text}".strip(), answers=answers, offered=self.offered)


def _is_more_than_its_words(name: str) -> bool:
    """There is wheat in "honey loops" and in "grape nuts", and in "crispy pork" too."""
    sightings = read_line(name).sightings
    *others, last = sightings
    is_prepared = not _ADDS_NOTHING.issuperset(stems(name[: min(seen.start for seen in sightings)]))
    is_compound = any(name[other.end : last.start].isspace() for other in others)
    return is_prepared or is_compound or last.end < len(name.rstrip())


def cannot_check(name: str) -> str:
    return f"I don't know {name}, so I can't check it."


def subject_of(context: Context, words: str | None) -> Subject | None:
    """With no words, "it" is what was last checked or proposed as a substitute, unless a dish is cooking."""
    last = last_check(context) or context.memory.reply.answers or Call("")
    earlier = last.arguments.get("replacement" if last.name == "substitute" else "dish")
    if not (meant := words or (None if context.place else earlier)):
        recipe = dish_in_question(context)
        return _dish(context, recipe, None) if recipe else None
    line = read_line(meant)
    is_one_food = bool(line.sightings) and not (line.unknown_words or _is_more_than_its_words(meant))
    is_one_food = is_one_food and not is_a_kind_of_dish(meant)
    if recipe := dish_called(context, meant, loosely=not is_one_food):
        return _dish(context, recipe, words)
    if plateful := _plateful(context, meant):
        return Subject(plateful)
    if not line.sightings:
        raise KitchenError(cannot_check(meant))
    food = Recipe(title=meant, ingredients=(IngredientLine(text=meant),), method="")
    dishes = open_dishes_with(context, meant) or (namesakes(context, meant) if is_one_food else ())
    return Subject(food, not is_one_food, namesakes=dishes)


def _dish(context: Context, recipe: Recipe, words: str | None) -> Subject:
    cooking = {place.recipe.id: place for place in context.kitchen.dishes.cooking()}
    among = shortlist(context).among if words and context.holds("choosing") else ()
    offered = narrowed(context, recipe) if any(each.recipe_id == recipe.id for each in among) else ()
    if place := cooking.get(recipe.id):
        return Subject(in_the_pan(place), offered=offered, gone_in=place.dish.gone_in)
    # "The stir fry" may be the pad thai on the hob, though another recipe has that in its title.
    is_loose = words and not offered and not dish_called(context, words, loosely=False)
    others = tuple(Offer(place.recipe.id, place.recipe.title) for place in cooking.values() if is_loose)
    return Subject(recipe, offered=offered, namesakes=others)
