"""From a cook's statement to the needs that it adds, and those on record that it denies."""

import re
from typing import Annotated, NamedTuple

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY, SURE, Slot
from kitchen.foods.restrictions import restriction_for
from kitchen.foods.table import foods_in
from kitchen.household.needs import YOU, Kind, Need
from kitchen.household.said import days
from kitchen.household.said.cues import find_cues
from kitchen.household.said.foods import foods_opening, usual_name
from kitchen.household.said.hints import hint_in
from kitchen.household.said.people import ANOTHERS, SAME, SOMEONE, VISITOR, person_named, pronoun_fits, same_person
from kitchen.household.said.phrases import REQUEST
from kitchen.household.said.statement import Claim, Statement, read_statement

# An allergy among other words is still taken, unless something else makes better sense of them.
AMONG_OTHER_WORDS, HINTED = 0.5, 0.48
REMEMBERING = ("remember_needs", "remember_tastes", "remember_more", "correct_person")


class Topic(NamedTuple):
    """Who and what "he", "and eggs too" or a bare "nuts" would be about."""

    person: str = YOU
    kind: Kind = "allergy"
    until: float | None = None


def statement_in(words: str) -> Statement:
    return read_statement(tidy(words))


def topic_of(statement: str, context: Context) -> Topic | None:
    said = statement_in(statement)
    if not (people := [person for person in said.people if person != SAME]):
        return None
    person = resolved(people[-1], said, context).person
    kind = next((claim.kind for claim in reversed(said.claims) if claim.kind and not claim.denied), None)
    return Topic(person, kind or "allergy", stay_of(person, said, context, medical=True))


def topic(context: Context) -> Topic | None:
    """That of the turn before."""
    for call in (call for call in context.memory.calls if call.name in REMEMBERING):
        latest = (Topic(need.person, need.kind, need.until) for need in context.kitchen.household.needs()[-1:])
        return topic_of(call.arguments.get("statement") or call.arguments.get("about", ""), context) or next(
            latest, None
        )
    return None


def spoken_of(context: Context, words: str = "") -> Topic:
    """Who "he" is: the subject of the turn before, or else the only other person on record."""
    if (earlier := topic(context)) and earlier.person != YOU and pronoun_fits(words, earlier.person):
        return earlier
    asked = (person_named(tidy(call.arguments.get("person") or "me")) for call in context.memory.calls)
    on_record = {need.person: need.until for need in context.kitchen.household.needs() if need.person != YOU}
    people = [each for name in asked for each in on_record if name and same_person(name, each)] or list(on_record)
    people = [each for each in people if pronoun_fits(words, each)]
    return Topic(people[0], until=on_record[people[0]]) if len(people) == 1 else Topic(SOMEONE)


def needs_of(person: str, context: Context) -> list[Need]:
    return [need for need in context.kitchen.household.needs() if same_person(need.person, person)]


def _is_lasting(day: re.Match[str], *, medical: bool) -> bool:
    """ "This month" ends a diet, but it takes an "until" to end what may be an allergy."""
    return bool(day["lasting"]) if medical else day["lasting"] is not None


def stay_of(person: str, said: Statement, context: Context, *, medical: bool) -> float | None:
    """When a person's need lapses. Only a guest's allergy ever does."""
    known = needs_of(person, context)
    is_ours = person == YOU or any(need.until is None for need in known)
    visits = person != YOU and (person in said.visitors or SAME in said.visitors or bool(VISITOR.search(person)))
    if person in said.residents or (medical and is_ours):
        return None
    # The day may belong to other words, as in "what shall I cook tonight, Mia is allergic to nuts".
    may_lapse = not (said.visitors or said.leftover or (medical and person.startswith("your ")))
    lasts = [day for day in said.days if visits or (_is_lasting(day, medical=medical) and may_lapse)]
    ends = [*(days.until(day, context.now) for day in lasts), *(need.until for need in known if not is_ours)]
    return max(filter(None, ends), default=days.tonight(context.now) if visits else None)


def resolved(person: str, said: Statement, context: Context) -> Topic:
    if person != SAME:
        return Topic(
            next((need.person for need in needs_of(person, context) if len(need.person) > len(person)), person)
        )
    if not said.has_subject:
        return topic(context) or Topic()
    # Words that weren't understood may have brought in someone new.
    return Topic(SOMEONE) if said.leftover else spoken_of(context, said.text)


def _companions_stay(person: str, context: Context) -> float | None:
    """ "Her boyfriend" stays as long as the guest just spoken of. That is a guess, so no allergy lapses by it."""
    earlier = topic(context) if ANOTHERS.match(person) and not needs_of(person, context) else None
    return earlier.until if earlier and pronoun_fits(person, earlier.person) else None


def stated(said: Statement, context: Context) -> list[Need]:
    needs = []
    for claim in () if said.asks else said.claims:
        for who in (resolved(person, said, context) for person in claim.people if not claim.denied):
            for food in claim.foods:
                need = need_for(food, claim.kind or "intolerance", who.person)
                stay = stay_of(who.person, said, context, medical=need.is_medical)
                stays = (stay, who.until, None if need.is_medical else _companions_stay(who.person, context))
                needs.append(need.model_copy(update={"until": max(filter(None, stays), default=None)}))
    allergic = {(need.person, need.food) for need in needs if need.kind == "allergy"}
    return [need for need in dict.fromkeys(needs) if need.kind == "allergy" or (need.person, need.food) not in allergic]


def need_for(food: str, kind: Kind, person: str) -> Need:
    name = usual_name(food, medical=kind in ("allergy", "intolerance"))
    return Need(food=name, kind="diet" if restriction_for(name).is_diet else kind, person=person)


def is_about(person: str, need: Need, said: Statement) -> bool:
    """ "She" is neither the cook nor a son."""
    if person == SAME and said.has_subject:
        return need.person != YOU and pronoun_fits(said.text, need.person)
    return person in (SAME, SOMEONE) or same_person(person, need.person)


def _denies(claim: Claim, need: Need, said: Statement) -> bool:
    """Saying that peanuts are fine leaves an allergy to nuts as it is."""
    if claim.kind and (claim.kind == "dislike") != (need.kind == "dislike"):
        return False
    if not any(is_about(person, need, said) for person in claim.people):
        return False
    if not claim.foods:
        return need.kind in ("allergy", "intolerance")
    own = need.restriction
    for cleared in map(restriction_for, claim.foods):
        if own.name == cleared.name or (
            own.known and not (own.is_diet or cleared.is_diet) and own.avoids <= cleared.avoids
        ):
            return True
    return False


def denied(said: Statement, context: Context) -> list[Need]:
    kept = stated(said, context)
    on_record = (need for need in context.kitchen.household.needs() if need not in kept)
    return [need for need in on_record if any(claim.denied and _denies(claim, need, said) for claim in said.claims)]


def _rated(said: Statement) -> float:
    if said.asks or not (said.has_subject or said.is_plain):
        return 0
    if not said.leftover:
        return SURE
    return said.is_plain * (AMONG_OTHER_WORDS if REQUEST.search(said.leftover) else LIKELY)


def _stay_fit(said: Statement, context: Context) -> float:
    people = [resolved(person, said, context).person for person in said.people]
    if said.claims or said.leftover or said.asks or not people or {YOU, SOMEONE} & {*people}:
        return 0
    if any(needs_of(person, context) for person in people):
        return SURE
    return LIKELY * bool(said.visitors and said.days)


def describes_a_dish(said: Statement) -> bool:
    """As "a nut free cake, I have allergies" does."""
    first = said.claims[0] if said.claims else None
    return bool(first and first.people == (SAME,) and first.kind == "diet" and foods_in(said.leftover))


def _needs_fit(words: str, context: Context) -> float:
    """A need that is only hinted at is taken when nothing else can be made of the words."""
    if fit := _stated_fit(words, context):
        return fit
    said = read_statement(words)
    is_among_talk = said.has_subject and not (REQUEST.search(said.leftover) or describes_a_dish(said))
    is_hinted = hint_in(words) or (is_among_talk and any(need.is_medical for need in stated(said, context)))
    return HINTED * bool(is_hinted and not (_tastes_fit(words, context) or _denial_fit(words, context)))


def _stated_fit(words: str, context: Context) -> float:
    said = read_statement(words)
    if describes_a_dish(said) and not any(claim.foods == said.claims[0].foods for claim in said.claims[1:]):
        return 0  # the search hands on what is said of people, unless that leans on the dish's own words
    needs = stated(said, context)
    if any(need.is_medical for need in needs):
        is_a_guess = not any(need.restriction.avoids or need.kind == "allergy" for need in needs)
        return min(_rated(said), AMONG_OTHER_WORDS if is_a_guess else SURE)
    if any(not claim.denied and not claim.foods for claim in said.claims):
        return LIKELY * (said.has_subject and _rated(said) == SURE)
    return _stay_fit(said, context)


def _tastes_fit(words: str, context: Context) -> float:
    said = read_statement(words)
    needs = stated(said, context)
    return _rated(said) if needs and not any(need.is_medical for need in needs) else 0


def _denial_fit(words: str, context: Context) -> float:
    said = read_statement(words)
    if not said.claims or said.asks or not all(claim.denied for claim in said.claims):
        return 0
    if not said.leftover and denied(said, context):
        return SURE
    if not said.leftover and said.has_subject and any(context.holds(f"after {name}") for name in REMEMBERING):
        return LIKELY * all(claim.foods and claim.kind is None for claim in said.claims) or _denied_outright(said)
    return _denied_outright(said)


def _denied_outright(said: Statement) -> float:
    return _rated(said) if all(claim.kind not in (None, "dislike") for claim in said.claims) else 0


def bare_foods(words: str) -> list[str]:
    """A list of foods or diets, and nothing else."""
    text = tidy(words)
    if find_cues(text):
        said = read_statement(f"i am {text}")
        return [] if said.leftover else [food for claim in said.claims if not claim.denied for food in claim.foods]
    found = foods_opening(text, unknown_too=True)
    return [] if found.rest else found.names


def _foods_fit(words: str, _: Context) -> float:
    foods = bare_foods(words)
    return 0 if not foods else SURE if any(restriction_for(food).avoids for food in foods) else AMONG_OTHER_WORDS


NeedsStated = Annotated[
    str,
    Slot(
        'In plain words, such as "I am allergic to nuts" or "Sam is visiting until Friday and can not have milk"',
        "Who is allergic to what?",
        find=lambda text, _: [text],
        fit=_needs_fit,
        keeps_commas=True,
    ),
]
TastesStated = Annotated[
    str,
    Slot('Such as "I am vegan" or "my son dislikes olives"', "Who avoids what?", fit=_tastes_fit, keeps_commas=True),
]
Denial = Annotated[
    str, Slot('Such as "I am not allergic to eggs"', "What should I forget?", fit=_denial_fit, keeps_commas=True)
]
FoodsAvoided = Annotated[str, Slot("Foods to avoid", "Which foods?", fit=_foods_fit, keeps_commas=True)]
