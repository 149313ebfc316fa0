"""Foods and diets in a request: those to leave out, those at hand and those to use."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from kitchen.finding.labels import courses, cuisines, is_label, moods, word_list
from kitchen.finding.requests.patterns import any_phrase
from kitchen.foods.names import Phrases, stem, words_in
from kitchen.foods.restrictions import restriction_for
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import all_foods, foods_in
from kitchen.measures.ingredients import parse_ingredient
from kitchen.sounds import sound_key, sounds_like

LEFT_OUT = any_phrase(
    r"without(?: using)?|free (?:of|from)|except(?: for)?|(?:anything|everything) but|apart from|other than",
    r"(?:with )?neither|excluding|exclude|minus|avoid(?:s|ing)?|hold the|skip the|leave out|instead of",
    r"(?:allergic|intolerant|sensitive|allergy|allergies) to|(?<=are )out of|(?<=am )out of|(?:ran|run) out of",
    r"hates?|dislikes?|(?:sick|tired|bored) of|fed up with|off",
    r"(?:not|never) (?:have|has|got|(?:contain|include|use|need|require|eat|like|want)s?|stand|tolerate|do|involve)",
    r"not (?:with|keen on|fancy|feel like|in the mood for)",
    r"(?:have|has|got|with|contains?|uses?) no|nothing(?: (?:with|containing|that has))?",
    r"not(?! (?:know|sure|mind|care|decide|think|take|cost|be\b|much|a lot))",
    r"no(?! (?:bake|cook|cooking|knead|churn|idea|time|clue|fuss))|non",
    then=r" (?:(?:to )?(?:eat|have|use|put|add) )?(?:(?:anything|something|(?:any )?(?:things|foods?|dishes|recipes)) "
    r"(?:(?:made )?with |containing |that (?:has|have|is) )?)?",
)
AT_HAND = any_phrase(
    r"(?<!can )(?<!could )(?<!shall )(?:i|we) (?:(?:already|only|just|still|also|have|do) )*(?:have|got|bought|picked)"
    r"(?: is| are)?(?! (?:to|for|an? \w+ing for)\b)",
    r"there (?:is|are)|(?:use|using) up|leftover|left over",
    r"(?:make|made|cook|(?<!a )bake|do(?! you)|prepare) (?!something)(?:\w+ ){0,3}(?:with|from|using|out of)",
    r"(?:make|cook|bake) something (?:\w+ )?(?:from|out of)",
    then=" ",
)
EATEN_LATELY = any_phrase(r"(?:i|we) (?:have |just )?(?:had|ate)", then=" ")
USED = any_phrase(
    r"with|using|uses?|contain(?:s|ing)?|includ(?:es?|ing)|involving|featuring|based on|that has", then=" "
)
_LIST_ENDS = any_phrase(
    "but|for|that|which|what|who|how|when|where|so|because|since|as|please|i|we|my|you|he|she|they|is|are",
    "can(?! of)|could|would|should|in|into|on|at|to|under|within|with|without|using|no|not|nothing",
    "lets|suggest|give|find|show|something|anything|any (?:ideas?|suggestions?|recipes?)",
    "tonight|today|yesterday|last night|all week|left|instead|though|recipes?|dish(?:es)?|meals?",
    then=r"\b|$",
)
_BETWEEN = re.compile(r"( ?(?:(?:,|&|\b(?:and|or|nor|plus)\b) ?)+)")
_HEDGES = re.compile(
    r"^(?:(?:a|an|the|any|either|some|half|too|very|so|much|many|more|lots|loads|plenty|of|leftover|just|only) )+"
)
_DENIAL = any_phrase(
    r"not|never|no|nothing|without|allerg\w+|avoid\w*",
    then=r"\b(?! (?:know|sure|mind|care|decide|think|idea|clue|bake|cook|knead|churn))(?:(?! (?:but|so|what)\b)[^,])*",
)
MOST_IN_A_LIST = 20


@cache
def _groups(*sorts: str) -> Phrases[str]:
    table = rows("words/restrictions.txt", 3)
    return Phrases((name, name) for names, _, sort in table if sort in sorts for name in listed(names))


def is_food(words: str) -> bool:
    return bool(words) and restriction_for(words).known and not restriction_for(words).is_diet


def take_lists(text: str, opening: re.Pattern[str], *, only_foods: bool) -> tuple[list[str], str]:
    """The things listed after each opening, and the text without them."""
    things: list[str] = []
    position = 0
    while opened := opening.search(text, position):
        ending = _LIST_ENDS.search(text, opened.end())
        assert ending is not None
        found = list(_items(text[opened.end() : ending.start()], only_foods))[:MOST_IN_A_LIST]
        position = opened.end()
        if found:
            names = [name for item, _ in found for name in _apart(item)]
            is_a_choice = opening is USED and " or " in text[opened.end() : opened.end() + found[-1][1]]
            things += [" or ".join(names)] if is_a_choice else names
            text, position = f"{text[: opened.start()]}, {text[opened.end() + found[-1][1] :]}", opened.start()
    return things, text


def _items(text: str, only_foods: bool) -> Iterator[tuple[str, int]]:
    """Each with where it ends. A strange word may be a food, unless it is known as something else."""
    parts = _BETWEEN.split(text)
    for index in range(0, len(parts), 2):
        said = _HEDGES.sub("", parts[index].strip())
        item = said if is_food(said) and not re.match(r"\d", said) and " of " not in said else _bare(said)
        item = _as_meant(item)
        words = item.split()
        if not words:
            return
        labelled = any(table.find(words_in(item)) for table in (courses(), cuisines(), moods(), _groups("diet")))
        plain = all(stem(word) in word_list("fillers") for word in words)
        if not is_food(item) and (plain or len(words) > 3 or (labelled and (only_foods or index))):
            if not only_foods and (foods_in(item) or _groups("allergen", "group").find(words_in(item))):
                yield item, len("".join(parts[: index + 1]))
            return
        yield item, len("".join(parts[: index + 1]))


@cache
def _foods_by_sound() -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in all_foods():
        found[sound_key(name)].append(name)
    return dict(found)


def _as_meant(item: str) -> str:
    """A transcriber writes "leaks" and "flower"."""
    if not item.isalpha() or is_food(item) or is_label(item) or stem(item) in word_list("fillers"):
        return item
    alike = _foods_by_sound().get(sound_key(item), ())
    return sounds_like(item, [name for name in alike if abs(len(name) - len(stem(item))) <= 1]) or item


def _bare(said: str) -> str:
    return parse_ingredient(said).name if said else ""


def _apart(item: str) -> list[str]:
    """A transcript may leave out the commas of "chicken rice leeks"."""
    mentions = foods_in(item)
    names = [item[mention.start : mention.end] for mention in mentions]
    distinct = len({mention.food.kinds[-1] for mention in mentions}) > 1 or len(mentions) > 2
    return (
        names
        if distinct and " ".join(names) == item
        else [parse_ingredient(item).name if mentions and item[0].isdigit() else item]
    )


def take_denied(text: str) -> tuple[list[str], str]:
    """However it is put, a food that follows a denial must not be taken for one that is wanted."""
    things = []
    for clause in reversed(list(_DENIAL.finditer(text))):
        named = [*_groups("allergen", "group").find(words_in(clause[0]))]
        found = [name for name, _, _ in named] + [clause[0][start:end] for _, start, end in foods_in(clause[0])]
        if found:
            things += found
            text = f"{text[: clause.start()]}, {text[clause.end() :]}"
    return things, text


def take_free_from(text: str) -> tuple[list[str], str]:
    """As in "gluten and dairy free", "meatless" and "a nut allergy"."""
    things = []
    while mark := re.search(
        r"(?<=\w)(?: free| allerg(?:y|ies)| intoleran(?:ce|t)|(?<=egg|eat|our|ish|ilk)less)\b", text
    ):
        before, start = text[: mark.start()], mark.start()
        taken = _food_at_end(before) or before.split()[-1]
        if stem(taken) in word_list("fillers") or taken in ("fuss", "stress", "hassle", "guilt"):
            text = f"{before} , {text[mark.end() :]}"
            continue
        while taken:
            things.append("vegetarian" if taken == "meat" else taken)
            start = before.rindex(taken)
            joint = re.search(r"(?: ?,| and| or)* $", before[:start])
            before = before[: joint.start()] if joint else ""
            taken = _food_at_end(before)
            if not (_groups("allergen", "group").get(taken) or taken in ("wheat", "meat", "sugar")):
                taken = ""
        text = f"{text[:start]}, {text[mark.end() :]}"
    return things, text


def _food_at_end(text: str) -> str:
    words = text.split()
    endings = (" ".join(words[-count:]) for count in (2, 1))
    exact = (
        ending
        for ending in endings
        if _groups("allergen", "group").get(ending) or [found[1:] for found in foods_in(ending)] == [(0, len(ending))]
    )
    return next(exact, "")


def take_diets(text: str) -> tuple[list[str], str]:
    words, things = words_in(text), []
    for name, first, after in reversed(_groups("diet").find(words)):
        start, end = words[first].start, words[after - 1].end
        if not text[start:end].startswith("veggies"):
            things.append(name)
            text = f"{text[:start]}, {text[end:]}"
    coeliac, text = re.subn(r"\bco?eliacs?\b", ",", text)[::-1]
    return things + ["gluten"] * bool(coeliac), text
