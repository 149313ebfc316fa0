"""The words that tie a person to a food: "allergic to", "can not have", "is vegan"."""

import re
from typing import Literal, NamedTuple

from kitchen.household.needs import Kind

Side = Literal["after", "before", "itself", "visits", "lives here"]

_HOW = r"(?:(?:really|actually|ever|even|much|usually|normally|particularly|safely|be|get) )*"
_WHOM = r"(?:me|us|him|her|them|(?:my |our )?\w+)"
_ILL = r"(?:(?:really|very|violently|feel) )*(?:sick|ill|unwell|hives|a rash|rashes|bloated|itchy?|swell up|throw up)"
_SYMPTOM = rf"(?:{_ILL}|an? (?:\w+ )?(?:reaction|ache)|migraines|headaches|anaphyla\w+(?: shock)?)"
_BODY = r"(?:lips|mouth|tongue|throat|face|skin|eyes)"
_REACTS = r"(?:tingle|swell|itch|itchy|close|burn|puff|flare|go numb)"
_TAKE = (
    r"(?:have|eat|drink|tolerate|digest|touch|do|handle|take|stomach|consume|(?:go |come )?(?:anywhere )?near|around)"
)
_ALLERGIC = r"al+erg?ic"
_ALLERGY = r"al+erg(?:y|ies)"
_MAY_NOT = r"(?:(?:can|must|should|may) (?:not|never|no longer)|not (?:allowed|able|supposed|meant)(?: to)?|unable to)"
_VISITS = (
    r"(?:(?:coming|comes|visiting|visits|staying|stays|joining us|eating with us|arrives?|arriving|leaving|leaves"
    r"|(?:sleeping|sleeps|stopping|popping|dropping) (?:over|round|by|in))"
    r"(?! \w+ free| off| away| out)"
    r"(?: (?:over|round|with us|here|us))?|(?:(?<=is )|(?<=are )|(?<=be )|(?<='s ))(?:here|round|over(?= for| and| ,)))"
    r"(?: (?:for|to) (?:dinner|lunch|tea|supper|stay|eat|visit))?"
)
DIETS = r"vegetarians?|veggie|vegans?|pesc[ae]tarians?|plant based|halal|kosher|meat free|teetotal(?:l?ers?)?"


class Cue(NamedTuple):
    pattern: str
    kind: Kind | None  # none for what is about any kind, as "can eat" is
    foods: Side = "after"
    denies: bool = False
    any_food: bool = False  # what follows can only be a food, so one that Sous doesn't know is taken too


# Of two that start at the same word, the earlier wins.
CUES = (
    Cue(_VISITS, None, "visits"),
    Cue(
        rf"(?:{_ALLERGIC}|{_ALLERGY}|anaphyla\w+|(?:{_ALLERGIC} )?reactions?) (?:to|too(?= \w)|against)",
        "allergy",
        any_food=True,
    ),
    Cue(rf"{_ALLERGY} (?:are|is|include|includes)(?! (?:gone|over|not|no)\b)(?: to)?", "allergy", any_food=True),
    Cue(r"test(?:ed|s)? positive (?:for|to)|(?:prick|blood|allergy) tests? (?:showed|found)", "allergy"),
    Cue(r"react(?:s|ed)? (?:\w+ly )?to|(?:carr(?:y|ies) |needs? )?(?:an )?epi ?pen (?:for|because of)", "allergy"),
    Cue(
        rf"(?:gets?|go(?:es)? into|(?:comes?|breaks?) out in) {_SYMPTOM} (?:from|with|after|when|if)"
        r"(?: \w+)??(?: (?:eats?|eating|has|have))?",
        "allergy",
    ),
    Cue(rf"(?:makes?|made) (?:my|his|her) {_BODY}(?: (?:and )?{_REACTS})+(?: up)?", "allergy", "before"),
    Cue(rf"(?:makes?|gives?|gave) {_WHOM} {_SYMPTOM}|(?:could|can|will|would) kill {_WHOM}", "allergy", "before"),
    Cue(
        rf"(?:brings?|brought|sends?|sent|puts?) {_WHOM} (?:out in|into|to|in) (?:{_SYMPTOM}|hospital)",
        "allergy",
        "before",
    ),
    Cue(rf"(?:(?:does|do) not agree|disagrees?) with {_WHOM}|upsets? (?:my|his|her) stomach", "intolerance", "before"),
    Cue(
        r"(?:not (?:so |very |too )?(?:good|great)|trouble|problems?|issues?|(?:do|does) not (?:get on|cope|do well))"
        r" with(?= (?:lactose|dairy|milk|gluten|wheat|soya?|nuts|shellfish)\b)|trouble digesting",
        "intolerance",
    ),
    Cue(r"(?:intoleran(?:t|ces?)|sensitiv(?:e|ity)) (?:to|of|for)", "intolerance", any_food=True),
    Cue(rf"{_MAY_NOT} {_HOW}(?:eat|digest)(?! the\b)", "intolerance", any_food=True),
    Cue(rf"{_MAY_NOT} {_HOW}{_TAKE}(?! the\b)|not allowed", "intolerance"),
    Cue(
        r"(?:must|should|(?:has|have|needs?|got|told \w+) to) (?:avoid|cut out|(?:stay|keep) (?:away from|off))",
        "intolerance",
    ),
    Cue(
        r"(?:can not|could not) (?:stand|bear|abide)|hates?|dislikes?|detests?|loathes?|despises?"
        r"|(?:(?<=have )|(?<=has ))gone off(?= \w)",
        "dislike",
    ),
    Cue(
        rf"(?:(?:do|does) not|never) {_HOW}(?:liked?|enjoy|care for)|not (?:\w+ ){{0,2}}(?:keen on|fans? of|fond of)",
        "dislike",
    ),
    Cue(
        rf"(?:(?:do|does|will) not|never|no longer) {_HOW}(?:eats?|drinks?|do|touch(?:es)?)|eats? no|refuses? to eat",
        "diet",
    ),
    Cue(
        r"avoid(?:s|ing)?|(?:given|giving|gave) up|cut(?:ting)? out|(?:stopped|not) (?:eating|drinking)"
        r"|(?:(?<=am )|(?<=is )|(?<=are ))off(?! (?:the|to|for)\b)(?= \w)",
        "diet",
    ),
    Cue(
        rf"(?:can|may) (?:(?:now|still) )?{_HOW}{_TAKE}|(?:fine|okay|alright) with|(?:do |does )?eats?|eating",
        None,
        denies=True,
    ),
    Cue(r"(?:is|are) (?:\w+ly )?(?:fine|okay|alright|no problem)", None, "before", denies=True),
    Cue(r"(?:do |does )?(?:likes?|loves?)|(?:do|does) not mind", "dislike", denies=True),
    Cue(rf"{_ALLERGIC}|{_ALLERGY}|anaphyla\w+", "allergy", "before", any_food=True),
    Cue(r"intoleran(?:t|ces?)|sensitiv(?:e|ity)", "intolerance", "before", any_food=True),
    Cue(r"c[oe]{1,2}liacs?(?: disease)?", "intolerance", "itself"),
    Cue(rf"{DIETS}", "diet", "itself"),
    Cue(r"free", "diet", "before"),
    Cue(r"lives? (?:here|with (?:us|me))|moved in|not a guest", None, "lives here"),
)
_ANY = re.compile("|".join(rf"\b(?P<cue{index}>{cue.pattern})\b" for index, cue in enumerate(CUES)))
# "Eats halal" and "does not eat vegan any more" are about the diet that follows.
_OF_A_DIET = re.compile(rf" (?:(?:only|strictly|a) )*(?:{DIETS}|(?:\w+ (?:and \w+ )?)free)\b")


def find_cues(text: str) -> list[tuple[Cue, re.Match[str]]]:
    found = [(CUES[int(str(match.lastgroup)[3:])], match) for match in _ANY.finditer(text)]
    return [
        (cue, match)
        for cue, match in found
        if not (cue.kind in (None, "diet") and cue.foods == "after" and _OF_A_DIET.match(text, match.end()))
    ]
