"""Tells apart the things named in one breath, with or without commas between them."""

import re
from functools import lru_cache
from itertools import pairwise

from kitchen.errors import KitchenError
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.names import outermost
from kitchen.foods.table import food_named, foods_in
from kitchen.measures.amounts import read_amount
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.words import singular
from kitchen.reading.lexicon import ALSO_ADJECTIVES, VERBS
from kitchen.shopping.goods import goods_in, is_household

Span = tuple[int, int]

A_MULTIPACK = re.compile(r"an? \d+[ -]pack\b")
_JOINT = re.compile(r" ?(?:(?<!\d),|,(?!\d)|[;\n]) ?(?:and |plus )?| (?:and also|and then|and|plus|as well as|also) ")
_ONE_THING = re.compile(
    r"""half\ and\ half | (?:mac|macaroni)\ and\ cheese | sweet\ and\ sour | head\ and\ shoulders | ben\ and\ jerry
      | m\ and\ m | arm\ and\ hammer | (?:salt\ and\ vinegar|(?:cheese|cream)\ and\ onion)(?=\ (?:crisps|chips))
      | (?:leek|carrot|pea|tomato|steak|chicken|ham)\ and\ \w+(?=\ (?:soup|pie|quiche|sandwich)) | \band\ a\ half\b""",
    re.VERBOSE,
)
_LEAD_IN = re.compile(
    r"^(?:(?:and|plus|some|more|the|(?:that|those)(?= \w)|my|our|extra(?! [vlsf])|new(?! pot| york)"
    r"|any|also|maybe|of|all|both|buy) )+"
)
_A_KIND = re.compile(
    r"(?:(?:(?:un)?(?:salt|smok|sweeten|wax|slic)ed|(?:semi )?skimmed|organic|free range|\w+ free"
    r"|(?:low|full) fat|fresh|frozen|tinned|canned|dried|ripe|large|big|small|red|green|white|brown"
    r"|whole(?:meal|grain)?|mature|mild|decaf)(?: |$))+"
)
_AFTERTHOUGHT = re.compile(
    r"(?: (?:as well|too|in|though|again|then|maybe|tomorrow|later|(?:for )?next (?:time|week)))+$"
)
_ANOTHER = re.compile(r"^another (?=(one|two|three|four|five|six|ten|twelve|\d))?")
_OPENS_AN_ITEM = re.compile(r"(?:an?|some|another|more|the) ")
_MADE_OF_SOMETHING = re.compile(
    r"(?:soup|sauce|juice|yog\w+|ice cream|cake|pie|jam|jelly|crisp|chip|sausage|pizza|tea|stock|oil|vinegar|paste"
    r"|cookie|biscuit|muffin|bagel|croissant|cereal|syrup|dressing|soda|steak|sandwich|salad|soap|shampoo|candle|filter"
    r"|burrito|taco|burger|wrap|curry|lasagn[ae]|dumpling|risotto|bowl|quiche|smoothie)s?$"
)
_MORE_THAN_A_NAME = re.compile(
    r"""\b(?: to|for|the|it|is|are|was|i|you|we|on|at|from|into|if|when|how|what|which|that|this|not?|less|about
            | lets?|make|making|have|has|want|need|like|love|try|use|get|do|does|should|start|find|show|read|recipe
            | go|goes|gone|went|off|stays?|will|would|could
            | next|back|then|only|just|out|enough|much|many|too|again|minutes?|hours?|degrees?|step|done )\b""",
    re.VERBOSE,
)
_BOUGHT_AS_IT_IS = ("milk", "bread", "flour", "sugar", "salt", "pasta", "water", "juice", "wine", "yogurt", "cereal")


@lru_cache(maxsize=256)
def separate(text: str) -> tuple[str, ...]:
    """As "milk eggs two lemons and mac and cheese" is four things."""
    text = text.strip(" .").lower()
    whole = [*groceries_in(text), *((each.start, each.end) for each in find_quantities(text))]
    whole += [found.span() for found in _ONE_THING.finditer(text)]
    joints = [
        each for each in _JOINT.finditer(text) if not any(start <= each.start() + 1 < end for start, end in whole)
    ]
    edges = [0, *(edge for joint in joints for edge in joint.span()), len(text)]
    runs = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    # A spoken list has its "and" before the last item, so words after that, or between commas, are seldom several.
    names = (
        name
        for index, run in enumerate(runs)
        for name in _run_together(run, likely="," not in text and (index < len(runs) - 1 or len(groceries_in(run)) > 2))
    )
    return tuple(filter(None, map(_bare, names)))


def groceries_in(text: str) -> list[Span]:
    """Where the text names a food or anything else that a grocer sells."""
    return outermost([*(each[1:] for each in foods_in(text)), *goods_in(text)])


def _run_together(run: str, *, likely: bool) -> list[str]:
    cuts = [0]
    for (start, end), (next_start, next_end) in pairwise(groceries_in(run)):
        first, between = run[start:end], run[end + 1 : next_start + 1]
        if end >= next_start or re.search(r"\b(?:with|in|for|or|and|from|flavou?red|free)\b|^of\b", between):
            continue
        counted = any(each.start == 0 for each in find_quantities(run[end + 1 : next_end])) or _OPENS_AN_ITEM.match(
            between
        )
        complete = singular(first) != first or is_household(first)
        describes = _MADE_OF_SOMETHING.match(run[next_start:next_end]) and first not in _BOUGHT_AS_IT_IS
        if counted or complete or (likely and not describes) or first in _BOUGHT_AS_IT_IS[:2]:
            cuts.append(end)
    return [run[start:end].strip() for start, end in pairwise((*cuts, len(run)))]


def _bare(words: str) -> str:
    words = _ANOTHER.sub(lambda found: "" if found[1] else "1 ", _LEAD_IN.sub("", words.strip()))
    return _AFTERTHOUGHT.sub("", re.sub(r"^(\S+) more ", r"\1 ", words))


def is_known(words: str) -> bool:
    """Whether they name a food or a household thing, and nothing else."""
    name = parse_ingredient(words).name
    things = groceries_in(name)
    if not things or things[-1][1] < len(name) - len(" fillets") or _MORE_THAN_A_NAME.search(words):
        return False
    if (
        (first := words.split()[0]) in VERBS
        and things[0][0]
        and name.startswith(first)
        and first not in ALSO_ADJECTIVES
    ):
        return False  # "chop onions"
    return name.count(" ") < 3 if is_household(name) else not read_line(name).unknown_words


def is_a_kind(words: str, name: str) -> bool:
    """As "smoked" is of bacon, and "basmati" of rice."""
    return words not in name and bool(_A_KIND.fullmatch(words) or food_named(f"{words} {name}"))


def as_asked(words: str) -> Ingredient:
    """Unlike in a recipe, "sliced" and "for the party" are part of the name. In doubt, all the words are."""
    wanted, count = parse_ingredient(words), read_amount(words, 0)
    if (
        not wanted.quantity
        or not wanted.name
        or wanted.part
        or (food_named(words) and not re.match(r"[\d.½¼¾]", words))
    ):
        return Ingredient(words, words[len(wanted.rough_amount) :].strip().removeprefix("of ") or words)
    if wanted.quantity.amount <= 0:
        raise KitchenError(f"I can't add {words}.")
    rest = words[count.end :].strip() if count else ""
    is_garbled = wanted.name not in words or re.match(r"an? |and ", wanted.name) or A_MULTIPACK.match(words)
    if count and (is_garbled or (is_household(rest) and " of " not in rest)):  # "two light bulbs"
        return Ingredient(words, rest, None if count.is_article else Quantity(count.value))
    name = " ".join(filter(None, (wanted.preparation, wanted.name, wanted.comment)))
    return Ingredient(words, name, wanted.quantity, pack=wanted.pack, size=wanted.size)
