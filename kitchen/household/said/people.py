"""Who a statement is about."""

import re

from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.foods.restrictions import things_to_avoid
from kitchen.foods.table import is_borrowed
from kitchen.household.needs import YOU
from kitchen.household.said.foods import SMALL_WORDS

SOMEONE = "someone"
SAME = ""  # "he" or "she": whoever was spoken of last
_VISITORS = r"guest|visitor|friend|neighbou?r|colleague|coworker|boss|mate|date"
_RELATIONS = (
    r"(?:(?:step|grand|god) ?)?(?:daughter|son|child|children|kid|mother|father|mum|mom|dad|parent|sister|brother)"
    r"(?:s? in law)?|wife|husband|partner|spouse|girlfriend|boyfriend|fianc[eé]e?|other half|baby|toddler|teenager"
    r"|twin|boy|girl|little one|eldest|oldest|youngest|aunt|auntie|uncle|cousin|niece|nephew|grandma|grandpa|granny"
    rf"|gran|grand?dad|nan|nana|in law|(?:room|flat|house) ?mate|lodger|family|\w+ year old|{_VISITORS}"
    r"|lad|kiddo|hubby|newborn|dog|(?:(?<=my )|(?<=our )|(?<=the )|(?<='s ))cat|puppy|kitten|hamster|parrot|pet"
)
_NAME = rf"(?!(?:{SMALL_WORDS})\b)[^\W\d]+"
_HOME = r"(?:house(?:hold)?|family|home)"
_ALL_OF_US = (
    rf"i|me|myself|we|us|my|our|(?:all|both) of us|every(?:one|body)(?: here)?|(?:this|the|our|my) (?:whole )?{_HOME}"
)
_ONE_OF_US = (
    rf"(?:some(?:one|body)|one of us|no ?(?:one|body)|n(?:one|either) of us)(?: here| (?:in|at) (?:\w+ )?{_HOME})?"
)
_OWNER = rf"(?:(?:one of )?(?:my|our|the|an?|some|two|his|her)|(?:my |our )?{_NAME} 's)"
_WHICH = r"little|big|best|older|younger|eldest|youngest|dinner|other|two|\w+ year old"
_RELATIVE = rf"(?:{_OWNER} )?(?:(?:{_WHICH}) )?(?:{_RELATIONS})s?"
_PERSON = (
    rf"(?P<relative>{_RELATIVE}(?: of (?:mine|ours))?)(?: (?:, |called |named )?(?P<called>{_NAME}))?"
    rf"|(?P<one>{_ONE_OF_US})|(?P<us>{_ALL_OF_US})|(?P<same>he|she|they|him|her|them|his|their|who|whom|one of them)"
    rf"|(?P<name>(?:(?:mr|mrs|ms|dr) )?{_NAME})"
)
_AT_THE_END = re.compile(rf"(?:^| )(?:{_PERSON})(?: ,)?$")
_ALONE = re.compile(_PERSON)
_FOODS_THAT_ARE_NAMES = re.compile(
    r"olive|ginger|basil|rosemary|hazel|cherry|brie|sage|kit|pip|chip|mark|clementine|jack|graham|sherry|madeleine"
)
_DOING = re.compile(r"(?:need|want|buy|gett|us|try|order|add|look|hav|mak|find)ing")
_MALE = re.compile(r"(?:son|father|dad|brother|husband|hubby|boy(?:friend)?|uncle|nephew|grandpa|lad)(?: [A-Z]|$)")
_FEMALE = re.compile(r"(?:daughter|mother|m[uo]m|sister|wife|girl(?:friend)?|aunt|niece|grandma|granny)(?: [A-Z]|$)")
ANOTHERS = re.compile(r"(?:his|her) ")
PETS = re.compile(r"\b(?:dog|cat|puppy|kitten|hamster|parrot|pet)s?$")
VISITOR = re.compile(rf"\b(?:{_VISITORS})s?\b")


def _person(found: re.Match[str]) -> str | None:
    if found["relative"]:
        who = re.sub(r"^(one of )?(?:my|our|the) ", r"\1your ", re.sub(" of (?:mine|ours)$", "", found["relative"]))
        who = re.sub(rf"^(?!your)({_NAME}) 's", lambda owner: f"{owner[1].title()}'s", who).replace(" 's", "'s")
        who = who if re.match(r"(?:your|his|her|an?|one|some|two) |\w+'s", who) else f"your {who}"
        return f"{who} {found['called'].title()}" if found["called"] else who
    if name := found["name"]:
        is_a_word = is_kitchen_word(name) or things_to_avoid(name) or _DOING.fullmatch(name)
        is_a_name = _FOODS_THAT_ARE_NAMES.fullmatch(name) or is_borrowed(name) or not is_a_word
        return name.title() if is_a_name else None
    return SOMEONE if found["one"] else YOU if found["us"] else SAME


def person_named(words: str) -> str | None:
    found = _ALONE.fullmatch(words.strip())
    return _person(found) if found else None


def people_ending(text: str, *, several: bool) -> tuple[list[str], str]:
    """The people that the text ends in, and what comes before them."""
    found = _AT_THE_END.search(text)
    person = _person(found) if found else None
    if found is None or person is None:
        return [], text
    before = text[: found.start()]
    if several and (joint := re.search(r"(?: ,)?(?: and| nor| ,)$", before)):
        others, earlier = people_ending(before[: joint.start()], several=True)
        if others and ("and" in joint[0] or not earlier):
            return [*others, person], earlier
    return [person], before


def pronoun_fits(words: str, person: str) -> bool:
    """ "He" is nobody's daughter."""
    pronoun = re.search(r"\b(?:(?P<male>he|him|his)|she|her)\b", words)
    return not (pronoun and (_FEMALE if pronoun["male"] else _MALE).search(person))


def same_person(one: str, other: str) -> bool:
    """Both "Mia" and "your daughter" are "your daughter Mia"."""
    if YOU in (one, other):
        return one == other
    if {bool(ANOTHERS.match(each)) for each in (one, other) if " " in each} == {True, False}:
        return False  # "his wife" is not "your wife"
    first, second = (set(each.lower().split()) - {"your", "a", "an"} for each in (one, other))
    return first <= second or second <= first
