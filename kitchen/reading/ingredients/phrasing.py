"""The noun phrase that takes the place of "the butter", and whether there is a sound one."""

import re
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction

from kitchen.foods.table import find_food, food_named, foods_in
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, kind_of
from kitchen.measures.wording import say_ingredient, write_ingredient
from kitchen.measures.words import WORDS
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import stems_of
from kitchen.reading.scaling.growing import NOT_COUNTED

_LONGEST_NAME_WORDS = 4
_MOST_COUNTED = 60
_NEARLY_THE_SAME = 0.82
_SAID_AFTER = ("pod", "leaf", "stick")  # "two vanilla pods"
_MEASURED_AISLES = ("herbs and spices", "baking")
_HEATS = {"boiling", "hot", "warm", "warmed", "lukewarm", "cold", "chilled", "ice-cold"}
_SO_MANY_OF = re.compile(r"[a-z -]{1,20} of [a-z]+(?: [a-z]+)?")
_AFTER_THE_NAME = re.compile(r" (?:(?:packed )?in|with|from|for) .*")
_ALSO_DESCRIBE = {"white", "top", "fat", "half", "cheese", "bean", "nut", "pasta", "pastry", "meat", "sausage", "berry"}


def can_be_said(mention: Mention, amount: Ingredient) -> bool:
    if not amount.quantity or mention.covers_the_next:
        return False
    unit, count = amount.quantity.unit, amount.quantity.amount
    if not lexicon.COOKWARE.isdisjoint(stems_of(_listed_name(amount).partition(" or ")[0])[-1:]):
        return False  # a baking dish in the list is no food
    if unit:
        is_echo = (
            unit in NOT_COUNTED or stems_of(amount.name)[-1:] == [unit] == ["leaf"] or UNITS[unit].name == mention.verb
        )
        if mention.share in (Share.FRACTION, Share.REST) and kind_of(unit) == "container" and count.denominator > 1:
            return False  # "half the sauce" is plainer than three quarters of a jar
        return not is_echo and (mention.share not in (Share.FRACTION, Share.REST) or kind_of(unit) != "vague")
    stems = stems_of(amount.name)
    if ("of" in stems and mention.modifiers) or (stems[-1:] == ["leaf"] and mention.following == "leave"):
        return False  # no "two hot bits of grease"
    is_in_tins = not amount.pack and not {"canned", "tinned"}.isdisjoint(amount.name.lower().split())
    if is_in_tins or not _counts_the_same(mention, amount):
        return False
    food = find_food(amount.name)
    lacks_its_unit = count < 2 and food and food.aisle in _MEASURED_AISLES and set(food.grams_per) == {"cup"}
    is_countable = count <= _MOST_COUNTED and ("of" in stems or lexicon.UNCOUNTABLE.isdisjoint(stems[-1:]))
    is_countable = is_countable and (not lacks_its_unit or "of" in stems or stems[-1] in (*lexicon.FORMS, "nutmeg"))
    is_whole = count.denominator == 1 and (count > 1 or mention.share is Share.REST)
    return is_countable and (is_whole or mention.share not in (Share.FRACTION, Share.REST))


def _counts_the_same(mention: Mention, amount: Ingredient) -> bool:
    """Four chicken breasts are not "4 chickens"."""
    name = _listed_name(amount)
    listed, said = stems_of(name.partition(" or ")[0]), stems_of(mention.name)[-1]
    if said in ("pulp", "paste", "flesh"):
        return False
    is_a_form = said in lexicon.FORMS
    if _has_a_measure(listed[:-1]) or (is_a_form and said not in listed and lexicon.FORMS.isdisjoint(listed[-1:])):
        return False  # two trout are not two of "the fillets"
    is_counted = listed[-1:] == [said] or (is_a_form and mention.name.endswith("s"))
    return is_counted or _is_plain(name) or bool(_SO_MANY_OF.fullmatch(name))


def _has_a_measure(stems: list[str]) -> bool:
    """In "1 tail monkfish" and "1 bowl corn", the figure counts the first noun."""
    return not (lexicon.COOKWARE | {"cup", "tail"}).isdisjoint(stems)


def _listed_name(amount: Ingredient) -> str:
    return _AFTER_THE_NAME.sub("", amount.name.lower()).replace(",", "")


def _is_plain(name: str) -> bool:
    """Whether it is a known food, with nothing after it but its form, and no noun out of place before it."""
    words, foods = name.split(), foods_in(name)
    if not foods or len(words) > _LONGEST_NAME_WORDS or len(set(words)) < len(words):
        return False
    if not all(word.replace("-", "").isalpha() and word not in ("or", "for", "choice", "any") for word in words):
        return False
    before, after = stems_of(name[: foods[-1].start]), stems_of(name[foods[-1].end :])
    nouns = lexicon.FORMS | lexicon.PARTS | lexicon.SHAPES | {"cut"}
    return nouns.issuperset(after) and (nouns - _ALSO_DESCRIBE).isdisjoint(before)


def _name_in_step(mention: Mention, amount: Ingredient) -> str:
    """The list's fuller name, in the step's own spelling, unless the step says more or the list is tangled."""
    name, said = _listed_name(amount), mention.name.lower().split()
    stems, last = stems_of(name), stems_of(mention.name)[-1]
    overruled = _HEATS if _HEATS.intersection(mention.modifiers) else set()  # no "hot warm water"
    # A grade matters in the shop. At the stove it only tells two lines of the list apart.
    needless = overruled | (set() if len(mention.naming.fits) > 1 else lexicon.FOR_THE_SHOP | {"very"})
    listed = [word for word in name.split() if word not in needless or word in said]
    is_count = amount.quantity and not amount.quantity.unit
    is_counted_by = is_count and _SO_MANY_OF.fullmatch(name)  # "2 heads of garlic"
    is_tangled = not (_is_plain(name) or is_counted_by)
    unit = amount.quantity.unit if amount.quantity else None
    is_other_form = len(said) > 1 and last in lexicon.FORMS and last not in (*stems, unit, "cheese", "meat", "pasta")
    is_other_cut = is_other_form and not lexicon.FORMS.isdisjoint(stems[-1:])  # "lamb steaks" for lamb leg
    is_misspelt = last not in stems and get_close_matches(last, stems, cutoff=_NEARLY_THE_SAME)
    # An American step's "tomato paste" must not become the list's "tomato puree", which is another thing there.
    is_a_synonym = (
        last not in (*stems, *lexicon.FORMS) and (food := food_named(" ".join(said))) and food is find_food(name)
    )
    own = set(stems_of(mention.name))
    says_more = stems[-1:] == [last] and set(stems) < own and own.isdisjoint((unit, "of"))  # "dark soy sauce"
    if (
        is_tangled
        or says_more
        or is_misspelt
        or (is_a_synonym and not is_counted_by)
        or (unit and stems[:1] == [unit])
        or ((unit or is_other_cut) and is_other_form and not amount.part)
    ):
        return " ".join(said)
    if unit and mention.following in lexicon.CUTS | {"leaf"}:
        return " ".join(said)  # "100 g walnut pieces"
    is_same = stems[-1:] == [last] or (stems[-1:], last) == (["leaf"], "leave")
    is_plural = (unit or name.endswith("s")) and is_same and said[-1].endswith("s") and last not in WORDS["unchanging"]
    return " ".join([*listed[:-1], said[-1]] if is_plural else listed)


def _needs_its_size(mention: Mention, amount: Ingredient) -> bool:
    """Two turkeys are two turkeys, but "2 x 400 g tomatoes" are not two tomatoes."""
    if not amount.quantity or not amount.pack or amount.quantity.unit:
        return mention.share not in (Share.FRACTION, Share.REST)
    food = find_food(amount.name)
    is_whole = food and (food.aisle in ("meat", "fish") or food.is_a("egg")) and food.grams_per.keys() - {"cup", "can"}
    return not (is_whole or kind_of(amount.pack.unit) == "length")


def _participles(verb: str) -> set[str]:
    """Which would echo it: "boil 300 g boiled potatoes", "2 slices of sliced ham"."""
    return {f"{verb}{ending}" for ending in ("ed", "d", f"{verb[-1:]}ed")}


def phrase_for(mention: Mention, amount: Ingredient, *, is_swapped: bool) -> tuple[str, str]:
    """Written and spoken: "200 g melted butter", "50 g of the butter", "the remaining two eggs"."""
    name = amount.name.lower() if is_swapped else _name_in_step(mention, amount)
    modifiers = [] if is_swapped else mention.modifiers
    own = [word for word in mention.name.lower().split() if word in lexicon.PREPARATIONS and not is_swapped]
    said = {amount.size, *(word + ending for word in name.split() for ending in ("", "d", "ly"))}  # no "minced mince"
    if amount.quantity and kind_of(amount.quantity.unit) == "container":
        said |= {"canned", "tinned"}
    if amount.quantity and amount.quantity.unit == "clove":
        said |= {"whole"}  # no "cloves of whole garlic"
    name = " ".join([*(word for word in (*modifiers, *own) if word not in said), name])
    echoes = _participles(mention.verb) - set(modifiers) if mention.before == mention.verb else set()
    echoes |= _participles(amount.quantity.unit or "") if amount.quantity else set()
    name = " ".join(word for word in name.split() if word not in echoes)
    is_prepared = amount.measured_prepared and not modifiers and mention.verb not in lexicon.PREPARING
    is_prepared = is_prepared and amount.preparation.endswith("ed") and amount.preparation not in echoes
    if not _needs_its_size(mention, amount):
        amount = replace(amount, pack=None)  # "sixteen fifteen centimetre tortillas" can't be followed by ear
    if mention.share is Share.FRACTION and amount.quantity and amount.quantity.unit:
        name, is_prepared = f"the {name}", False
    if amount.quantity and amount.quantity.unit in _SAID_AFTER and stems_of(mention.name)[-1] == amount.quantity.unit:
        name = name if stems_of(name)[-1] == amount.quantity.unit else f"{name} {amount.quantity.unit}"
        amount = replace(amount, quantity=replace(amount.quantity, unit=None))
    amount = replace(amount, name=name, measured_prepared=is_prepared)
    written = write_ingredient(amount, preparation=False, comment=False).replace(" the ", " of the ")
    spoken = say_ingredient(amount, comment=False)
    if mention.share is not Share.REST:
        return f"the {written}" if amount.part else written, spoken
    if amount.quantity == Quantity(Fraction(1)):
        written, spoken = written.removeprefix("1 "), spoken.removeprefix("one ")
    return (
        f"the remaining {written}",
        f"the remaining {spoken.removeprefix('a ').replace('half a ', 'half ', 1).replace('half an ', 'half ', 1)}",
    )
