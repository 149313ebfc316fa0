"""Which pan, bowl or tool the recipe names."""

import re
from typing import Annotated, NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.slots import Slot
from agent.tools.questions.naming import Subject, asked_about
from agent.tools.questions.quoting import at_step, unsaid
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import root, roots, steps_about
from kitchen.reading import lexicon
from kitchen.reading.model import Step
from kitchen.speech.formatter import say
from kitchen.speech.phrases import capitalised, listed

MOST_NAMED = 6
VESSELS = (lexicon.COOKWARE - {"dutch", "measure", "measuring", "scoop", "spoon", "ladle"}) | {"sheet", "dutch oven"}
UTENSILS = (
    "colander foil fork glass grater griddle knife mixer paper processor rack pin sieve spatula steamer spoon whisk"
)
PANS = roots("pan pot saucepan skillet wok tin tray sheet dish casserole stockpot griddle oven")
COOKING = roots("cook bake fry boil simmer roast heat melt")
BAKEWARE = roots("pan tin tray sheet dish")
_STOPS = "|".join(lexicon.PREPOSITIONS - {"by"} | lexicon.DETERMINERS | {"and", "of", "for", "until", "then"})
_NOUNS = "|".join(sorted(VESSELS | set(UTENSILS.split()), key=len, reverse=True))
NAMED = re.compile(
    rf"\b(?P<article>an?|the|your|another|one|two|with|in|into|on|onto)\ "
    rf"(?P<kind>(?:(?:and\ a\ (?=half|quarter))?(?!(?:{_STOPS})\ )[\w-]+,?\ ){{0,14}})"
    rf"(?P<noun>{_NOUNS})(?:e?s)?\b(?!\ of\b(?!\ [\w ]*water))",
    re.VERBOSE | re.IGNORECASE,
)
AN_ASIDE = re.compile(rf" \((?![^)]*\b(?:{_NOUNS}))[^\d)]*\)")
VESSEL = re.compile(rf"\b(?:(?:food|frying|baking|cake|loaf|mixing|roasting) )?(?:{_NOUNS})s?\b")


class Item(NamedTuple):
    number: int  # of its step
    spoken: str
    noun: str
    is_new: bool  # "a large pan" as against "the pan"


def _without_asides(step: Step) -> str:
    """Spoken, the brackets of "a 20 cm (measured across the top) pan" are lost, and it becomes "the top pan"."""
    return say(AN_ASIDE.sub("", step.written)) if AN_ASIDE.search(step.written) else step.spoken


def _items(place: Place) -> list[Item]:
    return [
        Item(
            number,
            re.sub(r"^(with|in|into|on|onto) ", "", found[0].lower()),
            root(found["noun"].lower().split()[-1]),
            is_new,
        )
        for number, step in enumerate(place.reading.steps, 1)
        for found in NAMED.finditer(_without_asides(step))
        for is_new in [found["article"].lower() not in ("the", "your") and "prepared" not in found["kind"]]
    ]


def _first_named(item: Item, every: list[Item]) -> Item:
    """The "large frying pan" that a later step calls "the pan"."""
    earlier = [each for each in every if each.is_new and each.number <= item.number]
    same = [each for each in earlier if each.noun == item.noun]
    akin = [each for each in earlier if {each.noun, item.noun} <= PANS]
    return item if item.is_new else (same or akin or [item])[-1]


def _vessels_in(text: str, _: Context) -> list[str]:
    return [found[0] for found in VESSEL.finditer(text)]


Vessel = Annotated[str, Slot("The kind of pan, bowl or tool that was asked about", find=_vessels_in)]


@tool(Effect.READ_ONLY, while_cooking=True)
def which_pan(context: Context, vessel: Vessel | None = None, about: Subject | None = None, mine: bool = False) -> str:
    """Say which pan, bowl or tool the current recipe names for this step, or for a food. `mine` is of another size."""
    place = context.cooking()
    wanted, every = asked_about(about, place), _items(place)
    either = wanted if "or" in (about or "").split() else frozenset()
    nouns = (roots(vessel or "") | either) & roots(_NOUNS)
    named = [each for each in every if each.noun in nouns] or [
        each for each in every if not nouns or (nouns & PANS and each.noun in (BAKEWARE if "tin" in nouns else PANS))
    ]
    if not nouns and wanted & COOKING:  # nothing is fried in a bowl
        named = [each for each in named if each.noun in PANS]
    if not named:
        tinned = [item.spoken for item in place.reading.ingredients if item.parsed.pack and "tin" in nouns]
        none = unsaid(f"{vessel or ''} {about or ''}", place, f"The recipe names no {vessel or 'pan'}.")
        return f"{capitalised(listed(tinned))}." if tinned else none
    number = next(iter(steps_about(wanted - nouns - roots("size big large small"), place)), place.number)
    nearest = min(named, key=lambda each: (abs(each.number - number), each.number > number))
    item = _first_named(nearest, every)
    spoken = item.spoken if item.spoken.count(" ") > 1 else f"it just says {item.spoken}"
    answer = at_step(place, place.number if nearest.number == place.number else item.number, spoken)
    return f"{answer} In a wider one it cooks sooner, and in a narrower one later." if mine else answer


@tool(Effect.READ_ONLY, while_cooking=True)
def needs_equipment(context: Context, vessel: Vessel) -> str:
    """Say whether the current recipe names a certain pan or tool."""
    place = context.cooking()
    item = next((each for each in _items(place) if each.noun in roots(vessel)), None)
    return f"Yes, {item.spoken}, at step {item.number}." if item else f"The recipe names no {vessel}."


@tool(Effect.READ_ONLY, while_cooking=True)
def list_equipment(context: Context) -> str:
    """Say all the pans, bowls and tools that the current recipe names."""
    every = _items(context.cooking())
    named = list(dict.fromkeys(_first_named(item, every).spoken for item in every))[:MOST_NAMED]
    return f"{capitalised(listed(named))}." if named else "The recipe names no equipment."
