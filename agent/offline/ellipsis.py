"""What a short question leaves out is in the words before it: "and the salt?", "I hate olives; leave them out"."""

import re
from dataclasses import replace

from agent.offline import wording
from agent.offline.matches import Match
from agent.offline.phrasebook import Phrasing
from agent.offline.recipe_talk import signs
from agent.tooling.context import Context
from agent.tooling.registry import Effect, all_tools
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE
from agent.tools.foods.naming import fit_as_food
from agent.tools.household.checks.subjects import allergens_in
from agent.tools.questions.amounts import in_mind
from agent.tools.questions.enough import is_amiss
from agent.tools.questions.naming import ingredient_fit, ingredients_in, ingredients_named
from agent.tools.questions.quoting import step_cited
from kitchen.cooking.subjects import recipe_subjects, roots
from kitchen.foods.table import foods_in
from kitchen.measures.durations import find_durations
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import find_quantities
from kitchen.reading import lexicon

ONLY_A_NAME = re.compile(
    r"(?P<lead>(?:and )?(?:what|how) about |and |or )?(?:of |for )?(?:the |some |any )?(?P<name>.+?)(?: then| instead)?"
)
AFTERTHOUGHT = re.compile(r"(?P<before>.*?)\b(?:it|that|they|them)\b(?P<after>[^.,]*) [.,] the (?P<name>[\w ]+)")
FORETHOUGHT = re.compile(
    r"(?P<amount>[\w ]+) [.,] (?P<before>(?:how many \w+|what|how much) is )that(?P<after>(?: in \w+)?)"
)
HUNDREDS = re.compile(  # "seven fifty grams"
    r"(?<!\wty )\b(one|two|three|four|five|six|seven|eight|nine) (?=\w+ty (?:five )?(?:grams|mil\w+|ml)\b"
    r"(?! \w*(?:tins?|cans?|packs?|packets?|bars?)\b))"
)
HAS_SO_MANY = re.compile(
    r"(?:(?P<before>.*) )?(?P<supply>(?:i|we)(?: only| have| got| just){2,4}) (?P<amount>[\w ]+?)"
    r"(?P<after>(?: [.,])? (?:so|can you|is (?:that|it)|will|would) .*)?"
)
USED_SO_MANY = re.compile(r"(?:\w+ (?:, )?)?(?:i|we) (?:have )?(?:put in|put|added|used) (?P<amount>[\w ]+?)(?: in)?")
ECHOED = re.compile(r"(?: ,)? (?:really|yeah)$")
THERE = re.compile(
    r"(?:(?:okay|yes|yeah) (?:, )?)?(?:lets )?(?:go|take me|jump|skip) (?:there|to that(?: step| bit| part)?)"
)
SAME_UNIT_WITHIN = 5
BARE_HEAT = re.compile(
    r"(?P<figure>[1-5]\d[05]|(?:one|two|three|four) (?:hundred|(?:hundred and )?\w+ty(?: five)?))"
    r"(?: ,)? (?:yeah|right|(?:is|was) it|you said)"
)
ANY_OF_IT = re.compile(
    r"(?P<before>.+?)(?: [.,])* (?P<asks>(?:is|are) there any|(?:does|has) (?:it|this) (?:have|got|contain) any)"
    r"(?P<where> in (?:it|this|here|there))?"
)
SAYS_IS = re.compile(
    r"(?:^|(?<=[.,] ))(?P<start>(?:the |my )?(?P<name>\w+))'s(?= (?P<state>\w+)(?:(?<=ing)\b|(?<=ed)\b| [.,]|$))"
)


def spelt_out(text: str, context: Context) -> str:
    """With the words that speech leaves out, or puts last: "how much was it, the sugar?", "I've only got three"."""
    text = SAYS_IS.sub(lambda found: f"{found['start']} is" if _is_of_the_dish(found, context) else found[0], text)
    text = HUNDREDS.sub(r"\1 hundred and ", text)
    if (found := FORETHOUGHT.fullmatch(text)) and _is_an_amount_of_food(found["amount"]):
        return f"{found['before']}{found['amount']}{found['after']}"
    if context.place is None:
        return text
    text = signs.in_the_steps_words(text, context.place)
    if (found := ANY_OF_IT.fullmatch(text)) and len(sought := foods_or_allergens(found["before"], context)) == 1:
        return f"{found['before']} . {found['asks']} {sought[0]}{found['where'] or ''}"
    if (found := AFTERTHOUGHT.fullmatch(text)) and ingredient_fit(found["name"], context) == SURE:
        return f"{found['before']}the {found['name']}{found['after']}"
    if context.place.step and context.place.step.temperatures and (found := BARE_HEAT.fullmatch(text)):
        return f"{found['figure']} degrees , right"
    if THERE.fullmatch(text) and (number := step_cited(context)):
        return f"go to step {number}"
    return _with_its_food(text, context)


def _with_its_food(text: str, context: Context) -> str:
    """An amount with no food is of the one that has just been spoken of."""
    asked = [call.arguments["ingredient"] for call in context.memory.calls if call.arguments.get("ingredient")]
    if (found := HAS_SO_MANY.fullmatch(text)) and is_only_an_amount(found["amount"]):
        if len(named := ingredients_in(found["before"] or "", context) or asked) == 1:
            return f"{found['supply']} {_supply(found['amount'], named[0], context)}{found['after'] or ''}"
    elif (found := HAS_SO_MANY.fullmatch(text)) and context.holds("overview") and not found["after"]:
        if "only" not in found["supply"] and is_amiss(found["amount"], context.cooking()):
            return f"is {found['amount']} enough"
    elif found := USED_SO_MANY.fullmatch(text):
        supply = found["amount"]
        if is_only_an_amount(supply) and len(meant := in_mind(context)) == 1:
            supply = _supply(supply, meant[0].name.lower(), context)
        if is_amiss(supply, context.cooking()):
            return f"oops i put in {supply}"
    elif len(asked) == 1 and context.holds("after how_much") and not context.memory.reply.asks:
        amount = wording.trimmed(ECHOED.sub("", wording.TAG.sub("", text)))
        if is_only_an_amount(amount) and not find_durations(amount):
            return f"{_supply(amount, asked[0], context)} , right"
    return text


def _supply(amount: str, food: str, context: Context) -> str:
    """ "Five hundred" is in the recipe's grams, and "two" is not."""
    if (number := parse_number(amount)) is None:
        return f"{amount} of {food}"
    for item in ingredients_named(food, context.cooking().reading):
        if (
            item.quantity
            and item.quantity.unit
            and 1 / SAME_UNIT_WITHIN < number / item.quantity.amount < SAME_UNIT_WITHIN
        ):
            return f"{amount} {item.quantity.unit}s of {food}"
    return f"{amount} {food}"


def foods_or_allergens(words: str, context: Context) -> list[str]:
    names = {*allergens_in(words, context), *(words[each.start : each.end] for each in foods_in(words))}
    return [name for name in names if not any(name != other and name in other for other in names)]


def _is_of_the_dish(found: re.Match[str], context: Context) -> bool:
    """ "The icing's runny" and "skewer's clean", but not "the goat's cheese" or "shepherd's pie"."""
    name, state = found["name"], found["state"]
    ours = recipe_subjects(context.place.reading) - roots(context.place.recipe.title) if context.place else set()
    is_ours = bool(roots(name) & ours) or (name != found["start"] and (bool(foods_in(name)) or name in lexicon.MADE))
    return is_ours and not foods_in(state)


def _is_an_amount_of_food(words: str) -> bool:
    amount, _, food = words.rpartition(" of ")
    return is_only_an_amount(amount) and bool(foods_in(food))


def is_only_an_amount(words: str) -> bool:
    whole = [found for found in find_quantities(words) if found.end - found.start == len(words) and found.quantity.unit]
    return bool(whole) or parse_number(words) is not None


def follow_up(text: str, context: Context, *, asked: bool) -> Match | None:
    """The last question again, about another food. After a swap, a food that the recipe lacks is another idea."""
    last, found = context.memory.calls[-1:], ONLY_A_NAME.fullmatch(wording.unpaused(text))
    if not (last and found and context.place and (asked or found["lead"])):
        return None
    call, name = last[0], found["name"]
    if all_tools()[call.name].effect is not Effect.READ_ONLY or not takes_an_ingredient(call):
        return None
    offer = context.memory.reply.on_yes
    if ingredient_fit(name, context) == SURE:
        call = Call(call.name, {"ingredient": name})
    elif call.name == "substitute" and fit_as_food(name, context) == SURE and not wording.NEGATION.search(name):
        original = (offer or call).arguments.get("ingredient")
        call = Call(call.name, {"ingredient": original, "replacement": name})
    elif call.name != "substitute" and ingredient_fit(name, context) >= LIKELY:
        call = Call(call.name, {"ingredient": name})
    else:
        return None
    return Match(call, SURE, Phrasing(tool=call.name))


def takes_an_ingredient(call: Call) -> bool:
    parameter = all_tools()[call.name].parameters.get("ingredient") if call.name in all_tools() else None
    return parameter is not None and parameter.slot is not None


def with_the_allergen(matches: list[Match]) -> list[Match]:
    """In "is there egg in this? My son's allergic", the allergy is to what was asked about."""
    checks = [match.call.arguments for match in matches if match.call.name == "contains"]
    if len(checks) != 1 or not (sought := checks[0].get("allergen") or checks[0].get("food")):
        return matches
    return [
        replace(match, call=match.call.given(statement=f"{said} to {sought}"))
        if match.call.name == "remember_needs"
        and (said := match.call.arguments.get("statement", "")).endswith(" allergic")
        else match
        for match in matches
    ]


def with_antecedent(match: Match, before: str, context: Context) -> Match:
    """Given the one ingredient that the words before it name, if it names none itself."""
    if context.place is None or "ingredient" in match.call.arguments or not takes_an_ingredient(match.call):
        return match
    named = [name for name in ingredients_in(before, context) if ingredients_named(name, context.place.reading)]
    return replace(match, call=match.call.given(ingredient=named[0])) if len(named) == 1 else match
