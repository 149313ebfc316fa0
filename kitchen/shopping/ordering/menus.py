"""Finds a cook's words on a restaurant's menu."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz import fuzz, process

from kitchen.foods.names import stem
from kitchen.foods.table import foods_in
from kitchen.measures.amounts import read_amount
from kitchen.measures.numbers import parse_number
from kitchen.shops.model import Product
from kitchen.speech.phrases import listed

MISSPELT = 85  # of 100
_FILLERS = frozenset(re.findall(r"\w+", "a an the of with and some size sized order portion side please just their w"))
_SAME = {"big": "large", "little": "small", "veggy": "vegetable", "vegetarian": "vegetable", "sandwich": "sub"}
_JOINT = re.compile(r"( ?, ?(?:and )?| and also | and | plus )")
_REQUEST = re.compile(r" (?=(?:with|without|but|no|hold the|extra) )")
# The "one" of "the large one", but not of "set meal one".
_STANDS_FOR_A_DISH = re.compile(r"\b(?!(?:number|meal|menu|combo|option|box|deal|set) )(\w+) ones?$")
_NEGATIVE = re.compile(r"\b(?:with no|without|but|no|hold the) ")


@lru_cache(maxsize=4096)
def words_of(text: str) -> frozenset[str]:
    text = _STANDS_FOR_A_DISH.sub(r"\1", re.sub("['’]", "", text.lower()))
    words = (word for word in re.findall(r"\w+", text) if word not in _FILLERS)
    stems = (str(parse_number(word) or (stem(word) if word.isalpha() else word)) for word in words)
    return frozenset(_SAME.get(each, each) for each in stems)


@dataclass(frozen=True)
class Wish:
    dish: str
    quantity: int = 1
    note: str = ""  # what the menu has no word for: "with no onions"

    def __str__(self) -> str:
        return f"{self.quantity} {self.dish} {self.note}".strip()


class Menu:
    def __init__(self, products: Iterable[Product]) -> None:
        self.products = list(products)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return words_of(" ".join(f"{each.label} {each.category} {each.description}" for each in self.products))

    def _as_spelt_here(self, words: str) -> frozenset[str]:
        """A transcriber's "lasagna" is the menu's "lasagne"."""
        known = self._vocabulary | {"number"}
        near = {
            word: process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=MISSPELT)
            for word in words_of(words) - known
        }
        return frozenset(found[0] if (found := near.get(word)) else self._in_full(word) for word in words_of(words))

    def _in_full(self, word: str) -> str:
        """ "Guac" is the menu's guacamole, but "pepper" is not its pepperoni."""
        is_clipped = len(word) >= 4 and word not in self._vocabulary and not foods_in(word)
        longer = [each for each in self._vocabulary if each.startswith(word)] if is_clipped else []
        return longer[0] if len(longer) == 1 else word

    def mentioning(self, words: str) -> list[Product]:
        """Every dish that has all the words in its name, its section or, failing those, its description."""
        wanted = self._as_spelt_here(words)
        if len(wanted) == 2 and "number" in wanted:
            return [each for each in self.products if each.code in wanted - {"number"}]
        return [each for each in self.products if wanted and wanted <= words_of(f"{each.label} {each.category}")] or [
            each for each in self.products if wanted and wanted <= words_of(f"{each.label} {each.description}")
        ]

    def matching(self, words: str) -> list[Product]:
        """What the words could order. A dish that is named in full puts the others out."""
        found, wanted = self.mentioning(words), self._as_spelt_here(words)
        named = [each for each in found if words_of(each.name) <= wanted]
        longest = max((len(words_of(each.name)) for each in named), default=0)
        found = [each for each in named if len(words_of(each.name)) == longest] or found
        return [each for each in found if words_of(each.label) == wanted][:1] or found

    def closest(self, words: str, label: str) -> list[Product]:
        """Of what the words could order, what is most like the dish with this label: the same pizza, but large."""
        likeness = {
            each: len(words_of(f"{each.label} {each.category}") & words_of(label)) for each in self.matching(words)
        }
        return [each for each, shared in likeness.items() if shared == max(likeness.values())]

    def has(self, text: str) -> bool:
        """Whether all that is asked for is on it."""
        wishes = self.wishes(text)
        return bool(wishes) and all(self.mentioning(wish.dish) for wish in wishes)

    def wishes(self, text: str) -> list[Wish]:
        """As "chips and guacamole and two cokes" is two, where the menu has the first as one dish."""
        pieces, wishes, start = _JOINT.split(text.lower().strip(" .")), list[Wish](), 0
        while start < len(pieces):
            runs = ((end, self.wish("".join(pieces[start:end]))) for end in range(len(pieces), start + 1, -2))
            whole = (run for run in runs if not run[1].note and self._is_one_dish(run[1].dish))
            end, wish = next(whole, (start + 1, self.wish(pieces[start])))
            carries_on = wishes and (wishes[-1].note or _REQUEST.match(f" {pieces[start]}"))
            if carries_on and not read_amount(pieces[start], 0) and not self._is_one_dish(wish.dish):
                last = wishes.pop()
                note = last.note + pieces[start - 1] + pieces[start] if last.note else pieces[start]
                wish, end = Wish(last.dish, last.quantity, note), start + 1
            wishes.append(wish)
            start = end + 1
        return [self._with_toppings(wish) for wish in wishes if words_of(wish.dish)]

    def _with_toppings(self, wish: Wish) -> Wish:
        """Where a menu charges by the topping, a pepperoni pizza is one with 1 topping, and a note of which."""
        dish, note = wish.dish, wish.note
        if not self.matching(dish) and (
            named := [dish[each.start : each.end] for each in foods_in(dish[: dish.rfind(" ") + 1])]
        ):
            dish = " ".join(re.sub(rf"\b(?:{'|'.join(map(re.escape, named))}|and)\b", "", dish).split())
            note = f"with {listed(named)} {re.sub('^with (?!no )', 'and ', note)}".strip()
        wanted = _NEGATIVE.split(f"{note} ")[0]
        count = len(foods_in(wanted))
        topped = dish if "topping" in dish else f"{dish} {count} topping"
        return Wish(topped, wish.quantity, note) if count and self.matching(topped) else wish

    def _is_one_dish(self, words: str) -> bool:
        """Named in full, and with any "and" where the menu has one."""
        found = self.matching(words)
        if " and " in words or "," in words:
            if "topping" in self._with_toppings(Wish(words)).dish and not re.search(
                r"pizzas? .*pizza|and (an?|\d) |,", words
            ):
                return words.endswith(("pizza", "pizzas"))  # ham and pineapple
            found = [each for each in found if re.search(r" and |&|,", each.name)]
        return any(words_of(each.name) <= self._as_spelt_here(words) for each in found)

    def wish(self, words: str) -> Wish:
        amount = read_amount(words, 0)
        is_a_count = amount and amount.value.denominator == 1 and words[amount.end : amount.end + 1] == " "
        opens_a_name = amount and any(each.name.lower().startswith(words[: amount.end + 5]) for each in self.products)
        quantity = 1
        if amount and is_a_count and not opens_a_name and not words[amount.end :].startswith((" inch", " topping")):
            quantity, words = int(amount.value), re.sub(r"^ (?:more |x )?", "", words[amount.end :])
        cuts = [found.start() for found in _REQUEST.finditer(words)]
        refusal = next((cut for cut in cuts if _NEGATIVE.match(words, cut + 1)), len(words))
        cuts = [refusal, *(cut for cut in reversed(cuts) if cut < refusal)]
        cut = next((cut for cut in cuts if self.matching(words[:cut])), cuts[-1])
        return Wish(words[:cut], quantity, words[cut:].strip().removeprefix("but "))


def choices_among(products: list[Product]) -> list[str]:
    """The first respect in which they differ: their names, then their sizes, then their toppings."""
    parts = [each.label.removeprefix(each.name).strip(", ").split(", ") for each in products]
    columns = [[each.name for each in products]]
    columns += [[each[at] if at < len(each) else "" for each in parts] for at in range(max(map(len, parts), default=0))]
    return next((list(filter(None, dict.fromkeys(column))) for column in columns if len(set(column)) > 1), [])
