"""Every allergen that a question names gets checked: an answer for only the first would seem to clear the rest."""

import re
from dataclasses import replace

from agent.offline.matches import Match
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY
from agent.tools.household.checks.naming import CHECKS
from agent.tools.household.checks.subjects import allergens_in, restrictions_in
from agent.tools.household.statements import stated, statement_in

_SOUGHT = ("diet", "food", "allergen")
_OF_SAFETY = re.compile(r"\b(?:safe|okay|alright|suitable) for (?:him|her|my|our)\b")
_OF_ALLERGENS = re.compile(r"\w free\b(?! range)|\ballerg|^(?:what|which \w+) (?:has|have|contains?) (?!to|been)")


def with_all_sought(matches: list[Match], text: str, context: Context) -> list[Match]:
    """As in "does it have dairy, or any nuts?", of which a sentence fits only the first half."""
    if any(match.answers and match.certainty < LIKELY for match in matches) and _states_an_allergy(text, context):
        return [Match(Call("remember_needs", {"statement": text}), LIKELY)]
    if [match.call.name for match in matches] == ["look_up"]:
        matches = [_as_a_check(matches[0], text, context)]
    if not any(match.call.name in CHECKS for match in matches):
        return matches
    matches = [match for match in matches if not _is_a_scrap(match.call)] or matches
    checks = [index for index, match in enumerate(matches) if match.call.name in CHECKS]
    if not checks or not (missed := _missed(matches, text, context)):
        return matches
    last = matches[checks[-1]]
    given = last.call.arguments
    if slot := next((name for name in _SOUGHT if given.get(name)), None):
        whole = replace(last, call=last.call.given(**{slot: f"{given[slot]} and {missed}"}))
        return [whole if match is last else match for match in matches]
    minded = {name for each in context.kitchen.household.restrictions() for name in each.avoids}
    if last.call.name == "allergens" or all(each.avoids <= minded for each in restrictions_in(missed)):
        return matches  # these checks leave none out
    dish = {"dish": given["dish"]} if given.get("dish") else {}
    return [*matches, replace(last, call=Call("contains", {"food": missed, **dish}))]


def _states_an_allergy(text: str, context: Context) -> bool:
    """To "What would you like?", "my son is allergic to fish" is no order for fish."""
    said = statement_in(text)
    return said.has_subject and any(need.is_medical for need in stated(said, context))


def _as_a_check(match: Match, text: str, context: Context) -> Match:
    """ "The recipe doesn't say" would sound like a no."""
    if _OF_SAFETY.search(text) and context.holds("minding"):
        return replace(match, call=Call("suits_household"))
    sought = _missed([], text, context) if _OF_ALLERGENS.search(text) else ""
    return replace(match, call=Call("contains", {"food": sought})) if sought else match


def _is_a_scrap(call: Call) -> bool:
    """What is left of "and nut free too" when it is taken for a question of its own."""
    return call.name == "suits_diet" and (not call.arguments.get("diet") or _opens_with_free(call))


def _opens_with_free(call: Call) -> bool:
    return bool(re.match(r"free\b(?! range)", call.arguments.get("dish") or ""))


def _missed(matches: list[Match], text: str, context: Context) -> str:
    for words in sorted((str(each) for match in matches for each in match.call.arguments.values()), key=len)[::-1]:
        text = re.sub(rf"\b{'[ ,]+'.join(map(re.escape, words.split()))}\b", ".", text) if words else text
    runs = allergens_in(text, context)
    return " and ".join(dict.fromkeys(run for run in runs if not any(run != other and run in other for other in runs)))
