"""The noun phrase that takes the place of "the butter", and whether there is a sound one."""

from dataclasses import replace
from difflib import get_close_matches

from kitchen.measures.ingredients import Ingredient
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


def can_be_said(mention: Mention, amount: Ingredient) -> bool:
    if not amount.quantity or mention.covers_the_next:
        return False
    unit, count = amount.quantity.unit, amount.quantity.amount
    if mention.before == "cut" and mention.sentence.text.endswith("ed and cut ", 0, mention.start):
        return False
    if unit:
        is_echo = (
            unit in NOT_COUNTED or stems_of(amount.name)[-1:] == [unit] == ["leaf"] or UNITS[unit].name == mention.verb
        )
        return not is_echo and (mention.share is not Share.FRACTION or kind_of(unit) != "vague")
    stems = stems_of(amount.name)
    if ("of" in stems and mention.modifiers) or (stems[-1:] == ["leaf"] and mention.following == "leave"):
        return False  # no "two hot bits of grease"
    is_countable = count <= _MOST_COUNTED and ("of" in stems or lexicon.UNCOUNTABLE.isdisjoint(stems[-1:]))
    return is_countable and (mention.share is not Share.FRACTION or (count.denominator == 1 and count > 1))


def _name_in_step(mention: Mention, amount: Ingredient) -> str:
    """The list's fuller name, in the step's own spelling, unless the step says more or the list is tangled."""
    listed, said = amount.name.lower().split(), mention.name.lower().split()
    stems, last = stems_of(amount.name), stems_of(mention.name)[-1]
    is_tangled = (
        len(listed) > _LONGEST_NAME_WORDS
        or len(set(listed)) < len(listed)
        or not all(word.replace("-", "").isalpha() and word not in ("or", "for", "choice", "any") for word in listed)
    )
    unit = amount.quantity.unit if amount.quantity else None
    is_other_form = len(said) > 1 and last in lexicon.FORMS and last not in (*stems, unit, "cheese", "meat", "pasta")
    is_other_cut = is_other_form and not lexicon.FORMS.isdisjoint(stems[-1:])  # "lamb steaks" for lamb leg
    is_misspelt = last not in stems and get_close_matches(last, stems, cutoff=_NEARLY_THE_SAME)
    if (
        is_tangled
        or is_misspelt
        or (unit and stems[:1] == [unit])
        or ((unit or is_other_cut) and is_other_form and not amount.part)
    ):
        return " ".join(said)
    if unit and mention.following in lexicon.CUTS | {"leaf"}:
        return " ".join(said)  # "100 g walnut pieces"
    is_plural = unit and stems[-1:] == [last] and said[-1].endswith("s") and last not in WORDS["unchanging"]
    return " ".join([*listed[:-1], said[-1]] if is_plural else listed)


def phrase_for(mention: Mention, amount: Ingredient, *, is_swapped: bool) -> tuple[str, str]:
    """Written and spoken: "200 g melted butter", "50 g of the butter", "the remaining two eggs"."""
    name = amount.name.lower() if is_swapped else _name_in_step(mention, amount)
    modifiers = [] if is_swapped else mention.modifiers
    own = [word for word in mention.name.lower().split() if word in lexicon.PREPARATIONS and not is_swapped]
    said = {amount.size, *(word + ending for word in name.split() for ending in ("", "d", "ly"))}  # no "minced mince"
    if amount.quantity and kind_of(amount.quantity.unit) == "container":
        said |= {"canned", "tinned"}
    name = " ".join([*(word for word in (*modifiers, *own) if word not in said), name])
    is_prepared = amount.measured_prepared and not modifiers and mention.verb not in lexicon.PREPARING
    if mention.share is Share.FRACTION and amount.quantity and amount.quantity.unit:
        name, is_prepared = f"the {name}", False
    amount = replace(amount, name=name, measured_prepared=is_prepared)
    written = write_ingredient(amount, preparation=False, comment=False).replace(" the ", " of the ")
    spoken = say_ingredient(amount, comment=False)
    if mention.share is not Share.REST:
        return f"the {written}" if amount.part else written, spoken
    return (
        f"the remaining {written}",
        f"the remaining {spoken.removeprefix('a ').replace('half a ', 'half ', 1).replace('half an ', 'half ', 1)}",
    )
