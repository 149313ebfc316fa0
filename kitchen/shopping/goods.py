"""Where in a shop a thing is found, food or not."""

from functools import cache
from pathlib import Path

from kitchen.foods.names import Phrases, words_in
from kitchen.foods.table import find_food, food_named

HOUSEHOLD, OTHER = "household", "other"
# In the order of a walk round a supermarket, with what melts near the end.
AISLES = (
    *("fruit and vegetables", "bakery", "meat", "fish", "dairy and eggs", "ready meals", "pasta rice and grains"),
    *("tins and jars", "oils and sauces", "herbs and spices", "baking", "snacks", "drinks", "frozen", HOUSEHOLD, OTHER),
)
_ALSO_CALLED = {"produce": "fruit", "veg": "fruit", "veggies": "fruit", "greengrocer": "fruit", "butcher": "meat"}
_ALSO_CALLED |= {"seafood": "fish", "bread": "bakery", "freezer": "frozen", "cleaning": HOUSEHOLD, "canned": "tins"}
_HERBS = ("basil", "coriander", "parsley", "mint", "dill", "chives", "ginger")


@cache
def _goods() -> Phrases[str]:
    lines = Path(__file__).with_name("goods.txt").read_text(encoding="utf-8").splitlines()[1:]
    return Phrases((name, name) for line in lines for name in line.split(", "))


def goods_in(text: str) -> list[tuple[int, int]]:
    """Where the text names something that is not food."""
    words = words_in(text)
    return [(words[first].start, words[after - 1].end) for _, first, after in _goods().find(words)]


def is_household(name: str) -> bool:
    return not food_named(name) and any(end == len(name) for _, end in goods_in(name))


def aisle_of(name: str) -> str:
    if is_household(name):
        return HOUSEHOLD
    words, food = name.lower().split(), find_food(name)
    if "frozen" in words:
        return "frozen"
    if "tinned" in words or "canned" in words:
        return "tins and jars"
    if food and food.aisle == "herbs and spices" and ("fresh" in words or name.lower() in _HERBS):
        return AISLES[0]
    return food.aisle if food and food.aisle in AISLES else OTHER


def aisles_called(words: str) -> tuple[str, ...]:
    """ "Produce" is the fruit and vegetables, and "meat and fish" is two aisles."""
    said = {_ALSO_CALLED.get(word, word).removesuffix("s") for word in words.split()} - {"and"}
    named = {aisle: {word.removesuffix("s") for word in aisle.split()} & said for aisle in AISLES if aisle != OTHER}
    return tuple(aisle for aisle, shared in named.items() if shared) if said == set().union(*named.values()) else ()
