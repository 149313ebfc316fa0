"""Remembering allergies, diets and dislikes."""

import re
from dataclasses import replace
from typing import Annotated

from agent.offline.wording import tidy
from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.household.forgetting import forget_need
from agent.tools.household.people import Name, Relative, Someone, person_in
from agent.tools.household.statements import (
    FoodsAvoided,
    NeedsStated,
    TastesStated,
    Topic,
    bare_foods,
    denied,
    describes_a_dish,
    need_for,
    needs_of,
    resolved,
    spoken_of,
    stated,
    statement_in,
    stay_of,
    topic,
    topic_of,
)
from agent.tools.household.warnings import recheck
from kitchen.errors import KitchenError
from kitchen.household.needs import YOU, Kind, Need, clauses, described, is_plural
from kitchen.household.said.foods import NO_FOODS
from kitchen.household.said.hints import Hint, hint_in, surely_hinted
from kitchen.household.said.people import PETS, SOMEONE, same_person
from kitchen.household.said.statement import Statement
from kitchen.speech.phrases import capitalised, listed
from kitchen.speech.sentences import split_sentences
from kitchen.store.history import Undo

ASKS_OF_IT = re.compile(r"\b(?:is|are|will|would) (?:it|that|they|those)\b")
NOT_CAUGHT = "I didn't catch who avoids what. Say, for example: I'm allergic to nuts."


def remembered(context: Context, needs: list[Need]) -> Reply:
    """Adds the needs, reads them back as they now stand, and checks what is cooking and what is on the list."""
    household = context.kitchen.household
    if not (needs := [need for need in needs if not (NO_FOODS.fullmatch(need.food) or PETS.search(need.person))]):
        return Reply("I only keep track of what people eat, so I haven't noted that.")
    kept = [household.add(need) for need in needs]
    unknown = [need.food for need in kept if not need.restriction.avoids]
    caveat = f" I don't know {listed(unknown, 'or')} as a food, so I can only look for the word." if unknown else ""
    return Reply(f"Noted: {listed(clauses(kept, context.now))}.{caveat}").then(recheck(context, kept))


def _restayed(context: Context, said: Statement) -> list[Need]:
    """A stay is made longer, or for good. Making one shorter is forgetting, which needs a yes."""
    household, changed = context.kitchen.household, []
    for person in (*said.visitors, *said.residents):
        name = resolved(person, said, context).person
        for need in needs_of(name, context):
            stay = stay_of(name, said, context, medical=False)
            if need.until and person in said.residents:
                household.remove(need)
                changed.append(need.model_copy(update={"until": None}))
            elif need.until:
                changed.append(need.model_copy(update={"until": max(need.until, stay or 0)}))
    return changed


def _asked_for_foods(context: Context, said: Statement, statement: str) -> Reply:
    if not said.people or said.asks:
        raise KitchenError(NOT_CAUGHT)
    person = resolved(said.people[-1], said, context).person
    if not said.claims and (known := needs_of(person, context)):
        return Reply(f"I'll bear it in mind. {described(known, context.now)}")
    allergic = f"What {'are' if is_plural(person) else 'is'} {person} allergic to?"
    question = allergic if said.claims else f"Is there anything {person} can't eat?"
    return Reply(question, asks=Blank(Call("remember_more", {"about": statement}), "foods"))


def _asked_if(hint: Hint) -> Reply:
    foods = listed(hint.foods, "or")
    statement = f"{_as_the_cook_says(hint.person)} can not have {foods}"
    return Reply(
        f"Shall I note that {hint.person} can't have {foods}?", Call("remember_needs", {"statement": statement})
    )


@tool(Effect.READ_ONLY, for_model=False)
def ask_if_avoided(context: Context, statement: str) -> Reply:
    """Ask whether to note a food that seems to do someone harm."""
    hint = surely_hinted(statement)
    if not hint.foods:
        raise KitchenError(NOT_CAUGHT)
    is_known = hint.person == SOMEONE and re.search(r"\b(?:he|she|him|her|his)\b", statement)
    return _asked_if(hint._replace(person=spoken_of(context, statement).person) if is_known else hint)


def _as_the_cook_says(person: str) -> str:
    return "i" if person == YOU else person.replace("your ", "my ")


def _then_forget(context: Context, reply: Reply, statement: str) -> Reply:
    """An allergy that is denied in the same breath goes through the registry, which asks first."""
    needs = denied(statement_in(statement), context)
    if any(need.is_medical for need in needs):
        unasked = " ".join(sentence for sentence in split_sentences(reply.text) if not sentence.endswith("?"))
        return Reply(unasked).then(run(Call("forget_need", {"statement": statement}), context).reply)
    return Reply(forget_need(context, statement)).then(reply) if needs or not reply.text else reply


@tool(Effect.UNDOABLE, undo=Undo.AFTER_A_YES)
def remember_needs(context: Context, statement: NeedsStated) -> Reply:
    """Remember an allergy or intolerance of someone in the household or of a guest, or how long a guest stays."""
    said = statement_in(statement)
    if describes_a_dish(said) and (own := stated(replace(said, claims=said.claims[1:]), context)):
        search = Call("find_recipe", {"request": said.leftover.removeprefix("free ")})
        reply = remembered(context, own)
        return reply if reply.on_yes else reply.then(Reply("Shall I find a recipe?", on_yes=search))
    needs = list(dict.fromkeys([*_restayed(context, said), *stated(said, context)]))
    if not needs and (hint := hint_in(tidy(statement))):
        return _asked_if(hint)
    if not needs and any(claim.denied for claim in said.claims):
        return _then_forget(context, Reply(""), statement)
    if not needs:
        return _asked_for_foods(context, said, statement)
    reply = _then_forget(context, remembered(context, needs), statement)
    is_in_view = context.holds("choosing") or (context.holds("just checked") and not context.place)
    if ASKS_OF_IT.search(said.leftover) and is_in_view and not reply.on_yes:
        return reply.then(run(Call("suits_household"), context).reply)  # "Noted" alone would sound like a yes
    return reply


@tool(Effect.UNDOABLE)
def remember_tastes(context: Context, statement: TastesStated) -> Reply:
    """Remember a diet, such as vegan or halal, or a food that someone dislikes. Not for allergies."""
    said = statement_in(statement)
    needs = stated(said, context)
    if not needs or any(need.is_medical for need in [*needs, *_guests_needs(context, said)]):
        return handed_on(context, statement)
    return _then_forget(context, remembered(context, needs), statement)


def _guests_needs(context: Context, said: Statement) -> list[Need]:
    return [need for person in (*said.visitors, *said.residents) for need in needs_of(person, context) if need.until]


def handed_on(context: Context, statement: str) -> Reply:
    """Remember a statement from within another tool, as an action of its own that only a yes can undo."""
    return run(Call("remember_needs", {"statement": statement}), context).reply


def _noted_fit(words: str, context: Context) -> float:
    noted, foods = {need.food for need in context.kitchen.household.needs()}, bare_foods(words)
    return SURE * (bool(foods) and all(need_for(food, "allergy", YOU).food in noted for food in foods))


Noted = Annotated[str, Slot("Foods that were noted by mistake", fit=_noted_fit)]


@tool(Effect.UNDOABLE, undo=Undo.AFTER_A_YES, for_model=False)
def remember_more(
    context: Context, foods: FoodsAvoided, about: str = "", instead: bool = False, slip: Noted | None = None
) -> Reply:
    """Add foods to what was just said, or in answer to a question about it."""
    slips = [need_for(food, "allergy", YOU).food for food in bare_foods(slip or "")]
    noted = [
        Topic(need.person, need.kind, need.until) for need in context.kitchen.household.needs() if need.food in slips
    ]
    person, kind, until = noted[-1] if noted else topic_of(about, context) or topic(context) or Topic()
    needs = [need_for(food, kind, person).model_copy(update={"until": until}) for food in bare_foods(foods)]
    if not needs:
        raise KitchenError(NOT_CAUGHT)
    earlier = [need_for(food, kind, person) for food in slips] if slip else _just_stated(context) * instead
    reply = remembered(context, needs)
    if mistaken := [need.food for need in earlier if need not in needs and need.person == person]:
        return _then_forget(context, reply, _denial(person, kind, mistaken))
    return reply


def _just_stated(context: Context) -> list[Need]:
    statements = (statement_in(call.arguments.get("statement", "")) for call in context.memory.calls)
    added = (food for call in context.memory.calls for food in bare_foods(call.arguments.get("foods", "")))
    person, kind, until = topic(context) or Topic()
    more = (need_for(food, kind, person).model_copy(update={"until": until}) for food in added)
    return [*(need for said in statements for need in stated(said, context)), *more]


def _denial(person: str, kind: Kind, foods: list[str]) -> str:
    subject = _as_the_cook_says(person)
    return f"{capitalised(subject)} {'likes' if kind == 'dislike' else 'can have'} {listed(foods)}"


@tool(Effect.UNDOABLE, undo=Undo.AFTER_A_YES, for_model=False)
def correct_person(context: Context, person: Someone) -> Reply:
    """Give what was just said to the person who was meant."""
    who, earlier = person_in(person, context), _just_stated(context)
    if not (mistaken := [need for need in earlier if not same_person(need.person, who)]):
        raise KitchenError(NOT_CAUGHT)
    is_ours = who == YOU or any(need.until is None for need in needs_of(who, context))
    moved = [need.model_copy(update={"person": who, "until": None if is_ours else need.until}) for need in mistaken]
    denial = _denial(mistaken[0].person, mistaken[0].kind, [need.food for need in mistaken])
    return _then_forget(context, remembered(context, moved), denial)


@tool(Effect.UNDOABLE, undo=Undo.AFTER_A_YES, for_model=False)
def remember_likewise(context: Context, person: Someone) -> Reply:
    """Note of someone else what was just said: "so is my son"."""
    who, earlier = person_in(person, context), _just_stated(context)
    if not earlier:
        raise KitchenError(NOT_CAUGHT)
    stay = max((need.until for need in needs_of(who, context) if need.until), default=None)
    return remembered(context, [need.model_copy(update={"person": who, "until": stay}) for need in earlier])


@tool(Effect.UNDOABLE, for_model=False)
def name_person(context: Context, called: Name, person: Relative | None = None) -> str:
    """Learn that "my son" and "Leo" are one person."""
    who, name = person_in(person, context) if person else spoken_of(context).person, person_in(called, context)
    household = context.kitchen.household
    if not (who.startswith("your ") and who.islower()):
        raise KitchenError("Tell me their name with what they avoid, as in: Sam is allergic to nuts.")
    for known_as in (who, name):
        household.rename(known_as, f"{who} {name}")
    return described(needs_of(name, context), context.now)


@tool(Effect.READ_ONLY, for_model=False)
def unknown_diet(context: Context) -> str:
    """Say that a diet which goes by amounts, or a doctor's advice, can't be checked."""
    return "I can't check recipes for that. Tell me any foods to avoid, and I'll look for those."


STATES["just stated"] = lambda context: context.holds("after remember_needs") or context.holds("after remember_tastes")
STATES["just noted"] = lambda context: context.holds("just stated") or context.holds("after remember_more")
STATES["just recalled"] = lambda context: context.holds("after recall_household") or context.holds("after recall_needs")
