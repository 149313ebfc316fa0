"""The foods in a spoken list of things to avoid."""

import re
from typing import NamedTuple

from rapidfuzz import fuzz, process

from kitchen.foods.allergens import allergen_names
from kitchen.foods.checking.contents import contents_of
from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import restriction_for, things_to_avoid
from kitchen.foods.table import food_named

# Never a food's name, nor a person's.
SMALL_WORDS = (
    "a|an|the|i|me|my|we|us|our|you|your|he|she|they|him|her|his|them|their|it|its|this|that|these|those|there|here|s"
    "|am|is|are|was|were|be|been|being|has|have|had|do|does|did|can|could|shall|should|would|must|might|got|get|need|want"
    "|what|which|who|whom|how|when|where|why|if|whether|so|because|since|as|and|or|nor|but|then|though|although|while"
    "|to|of|in|on|at|by|for|from|with|without|about|until|till|up|out|off|over|like|not|no|never|yes|okay|now|again|too|also"
    "|any|anymore|some|all|both|each|every|everything|anything|something|nothing|one|ones|more|else|either|neither|just|only"
    "|very|still|well|please|thanks|sorry|chef|today|tonight|tomorrow|next|back|stop|repeat|help|surprise|suggest|find|show"
    "|give|tell|make|makes|made|cook|lets|set|start|add|put|use|keep|go|say|said|know|note|remember|forget|remove|delete|sure"
    "|recipes?|dish|dishes|meals?|dinner|lunch|breakfast|supper|dessert|food|foods|things?|stuff|options?|ideas?|version|list"
    "|restaurant|menu|timer|step|quick|easy|good|best|nice|cheap|really|actually|apparently|unfortunately|sadly"
    "|wait|hang|oh|oops|hey|hi|hello|look|listen|careful|warning|important|right|yeah|anyway|btw|fyi"
    "|(?:severe|bad|mild|serious|slight)(?:ly)?"
)
NO_FOODS = re.compile(
    r"(?:cat|dog|horse|pet|animal|bee|wasp)s?(?: (?:hair|fur|dander|stings?))?|(?:\w+ )?pollen|grass|dust(?: mites?)?"
    r"|latex|nickel|wool|perfume|penicillin|amoxicillin|antibiotics|aspirin|ibuprofen|codeine|plasters|mondays|work"
)
MISSPELT = 80  # of 100
LONGEST_UNKNOWN_WORDS = 3
_SMALL = re.compile(rf"(?:{SMALL_WORDS})")
_JOINT = re.compile(
    r"(?:^| )(?:(?:,|and|or|nor|plus|as well as|but also|also|including|especially|like|such as)(?: |$))+"
)
_OPENING = re.compile(
    r"^(?:(?:to|both|either|neither|any|all|some|most|the|an?|eating|of|(?:kind|sort|type|form)s?|(?:any|every)thing"
    r"|foods?|things|products|with|that (?:has|contains?)|containing"
    r"|made (?:with|from|of)|just|only|much|lots?|taste|texture|smell) )+"
)
_CLOSING = re.compile(
    r"(?: (?:in (?:it|them)|too|either|at all|products?|foods?|of any (?:kind|sort)|in any form"
    r"|any ?more|now|again|actually|really|please|after all|though|very much|much))+$"
)
EXCEPT = re.compile(
    r"(?:^| )(?:, )?(?:(?:but|and|though|just) not|not|except(?: for)?|apart from|other than|besides"
    r"|(?:(?<=thing )|(?<=thing , ))but)\b"
)


class Foods(NamedTuple):
    names: list[str]
    rest: str  # from the first words that are no food


def _respelt(words: str) -> str | None:
    usual = ("nuts", "dairy", "lactose", "shellfish", "wheat", *allergen_names().values())
    near = process.extractOne(words, usual, scorer=fuzz.ratio, score_cutoff=MISSPELT)
    return near[0] if near else None


def _in_piece(piece: str, unknown_too: bool) -> Foods:
    piece = _CLOSING.sub("", _OPENING.sub("", f"{piece} ").rstrip())
    names, reached = [], 0
    for start, end in things_to_avoid(piece):
        before = _OPENING.sub("", piece[reached:start].lstrip()).split()
        if any(map(_SMALL.fullmatch, before)):
            break
        strange = unknown_too and not all(map(is_kitchen_word, before))
        names.append(" ".join((*before, piece[start:end])) if strange else piece[start:end])
        reached = end
    words = piece[reached:].split()
    count = next(
        (index for index, word in enumerate(words) if _SMALL.fullmatch(word) or not word.isalpha()), len(words)
    )
    if unknown_too and 0 < count <= LONGEST_UNKNOWN_WORDS and not names:
        unknown = " ".join(words[:count])
        return Foods([_respelt(unknown) or unknown], " ".join(words[count:]))
    return Foods(names, " ".join(words))


def foods_opening(text: str, *, unknown_too: bool) -> Foods:
    """The list that the text starts with."""
    names: list[str] = []
    pieces = [piece for piece in _JOINT.split(_CLOSING.sub("", f" {text}").replace(" 's ", "'s ")) if piece.strip()]
    for index, piece in enumerate(pieces):
        found = _in_piece(piece.strip(), unknown_too)
        names += found.names
        if found.rest:
            # An aside in the middle of a list must not cost the foods after it.
            later = [_in_piece(each.strip(), False) for each in pieces[index + 1 :]] if found.names else []
            names += [name for each in later if not each.rest for name in each.names]
            return Foods(names, " ".join((found.rest, *(each.rest for each in later if each.rest))))
    return Foods(names, "")


def foods_ending(text: str, *, unknown_too: bool) -> Foods:
    """The list that the text ends in, as before "allergy", and as `rest` what comes before it."""
    words = text.split()
    start = len(words)
    while start and (words[start - 1] in ("and", "or") or not _SMALL.fullmatch(words[start - 1])):
        start -= 1
    run = " ".join(words[start:])
    if not things_to_avoid(run):
        unknown = unknown_too and 0 < start < len(words) and words[start - 1] in ("a", "an") and words[-1].isalpha()
        return Foods([_respelt(words[-1]) or words[-1]], " ".join(words[:start])) if unknown else Foods([], text)
    first = things_to_avoid(run)[0][0]
    names = [name for piece in _JOINT.split(run[first:]) for name in _in_piece(piece, unknown_too).names]
    return Foods(names, " ".join((*words[:start], *run[:first].split())))


def usual_name(words: str, *, medical: bool) -> str:
    """An allergy to peanut butter or to egg whites is taken as one to peanuts or to egg."""
    restriction = restriction_for(words)
    food, source = food_named(restriction.name), food_named(restriction.name.split()[0])
    if medical and food and source and source is not food and restriction.avoids == {food.name}:
        is_allergen = any(name in allergen_names() for name in contents_of(source))
        if is_allergen and contents_of(food).get(source.name, Certainty.MAY) > Certainty.MAY:
            return usual_name(source.name, medical=False)
    is_in_the_plural = words.endswith("s") and food is not None and food_named(words) is food
    return words if is_in_the_plural else {"egg": "eggs", "spicy": "spicy food"}.get(restriction.name, restriction.name)
