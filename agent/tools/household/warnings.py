"""What to say when a dish holds something that someone avoids, and the swaps that would take it out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.foods.substitutes import swaps_with
from kitchen.cooking.dishes import Place
from kitchen.foods.advice.substitutes import Substitute
from kitchen.foods.allergens import unchecked
from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction, food_conflicts, found_in
from kitchen.household.clashes import (
    Clash,
    clashes_in,
    in_the_pan,
    say_clashes,
    say_findings,
    say_notes,
    say_too_late,
    say_unchecked,
    stand_in,
)
from kitchen.household.needs import Need
from kitchen.reading.model import Listed, Reading
from kitchen.recipe import Recipe
from kitchen.speech.phrases import a_few, capitalised, listed
from kitchen.speech.sentences import split_sentences

MOST_SWAPS_SAID = 2  # in an offer; each is read back once it is made
SWAP = Call("swap_what_we_avoid")


class Remedy(NamedTuple):
    item: Listed
    substitute: Substitute | None

    @property
    def name(self) -> str:
        return self.item.name.lower()


def _remedies(context: Context, reading: Reading, also: Sequence[Restriction] = ()) -> list[Remedy]:
    """One for each listed ingredient that someone can't have. What only some brands hold is left to its label."""
    avoided, remedies = [*context.kitchen.household.restrictions(), *also], {}
    for item in reading.ingredients:
        if any(found.certainty > Certainty.MAY for each in avoided for found in food_conflicts(item.written, each)):
            other = stand_in((item.replaces or item.name).lower(), reading.recipe, avoided)
            remedies[item.name.lower()] = Remedy(item, other)
    return list(remedies.values())


def _said(remedies: list[Remedy]) -> str:
    swaps = [
        f"{listed(each.substitute.names)} for the {each.name}"
        for each in remedies
        if each.substitute and each.substitute.parts
    ]
    left_out = [each.name for each in remedies if each.substitute and not each.substitute.parts]
    parts = [f"use {listed(swaps)}"] if swaps else []
    return ", and ".join([*parts, *[f"leave out the {listed(left_out)}"] * bool(left_out)])


def _lacking(remedies: list[Remedy]) -> str:
    stuck = [each.name for each in remedies if each.substitute is None]
    return f"I know no substitute for the {a_few(stuck, last='or')}." if stuck else ""


def ways_round(context: Context, recipe: Recipe, also: Sequence[Restriction]) -> str:
    """For a dish that isn't cooking yet. What no swap would take out is named too."""
    remedies = _remedies(context, context.kitchen.dishes.reading(recipe), also)
    swaps = f"You could {_said(remedies)}." if any(each.substitute for each in remedies) else ""
    lines = {each.item.line for each in remedies}
    rest = replace(recipe, ingredients=tuple(line for at, line in enumerate(recipe.ingredients) if at not in lines))
    handled = {word for each in remedies for word in stems(each.item.written)}
    found = (each for avoided in (*context.kitchen.household.restrictions(), *also) for each in found_in(rest, avoided))
    left = say_findings(each for each in found if each.where == "list" or not handled.issuperset(stems(each.source)))
    return " ".join(filter(None, (_lacking(remedies), swaps, left))) or "I have nothing to swap."


def _offer(context: Context, place: Place) -> Reply:
    remedies = _remedies(context, place.reading)
    stuck, lacking = [each for each in remedies if each.substitute is None], _lacking(remedies)
    if len(stuck) == len(remedies):
        return Reply(lacking)
    many = len(remedies) - len(stuck) > MOST_SWAPS_SAID
    offer = f"I have a swap for {'the rest' if stuck else 'each'}." if many else f"You could {_said(remedies)}."
    return Reply(f"{lacking} {offer}".strip(), on_yes=SWAP)


def _distaste(context: Context, recipe: Recipe) -> str:
    dislikes = [need for need in context.kitchen.household.needs() if need.kind == "dislike"]
    plain = [
        (need, found) for need, found in clashes_in(recipe, dislikes) if not found.hidden and found.where == "list"
    ]
    return f"Mind that {say_clashes(plain, context.now)}" if plain else ""


def _for_the_steps(context: Context, recipe: Recipe, clashes: list[Clash]) -> str:
    """What only the steps call for is on no line, so there is advice for it but no swap."""
    restrictions, advice = context.kitchen.household.restrictions(), []
    sure = (found for _, found in clashes if found.where == "steps" and found.certainty > Certainty.MAY)
    for name in dict.fromkeys(found.source for found in sure):
        other = stand_in(name, recipe, restrictions)
        advice.append(f"use {listed(other.names)} for the {name}" if other and other.parts else f"leave out the {name}")
    return f"You could {listed(advice[:MOST_SWAPS_SAID])}." if advice else ""


def caution(context: Context, clashes: list[Clash], *, whose: bool = True) -> str:
    """Whose need it is goes unsaid if it has just been said, or if there is only a label to check."""
    found = say_clashes(clashes, context.now, whose=False)
    if not whose or found in context.memory.reply.text or all(each.certainty < Certainty.MAY for _, each in clashes):
        return found
    return f"Careful: {say_clashes(clashes, context.now)}"


def warning(context: Context, place: Place, *, whose: bool = True) -> Reply:
    """Empty if nothing was found and all was checked. Its `on_yes` makes the swaps, but it doesn't ask."""
    needs = context.kitchen.household.enforced()
    recipe = in_the_pan(place)
    doubt = Reply(say_unchecked(unchecked(recipe)) if needs else "")
    if not (clashes := clashes_in(recipe, needs)):
        notes = say_notes(recipe, [need.restriction for need in needs if need.is_medical])
        return doubt.then(Reply(notes or _distaste(context, recipe)))
    found = caution(context, clashes, whose=whose)
    return (
        Reply(found)
        .then(Reply(say_too_late(place.dish.gone_in, found)))
        .then(doubt)
        .then(Reply(_for_the_steps(context, recipe, clashes)))
        .then(_offer(context, place))
    )


def asking(reply: Reply) -> Reply:
    return replace(reply, text=f"{reply.text} Shall I make the swap?") if reply.on_yes == SWAP else reply


def is_answered_by(reply: Reply, call: Call) -> bool:
    """A warning about the open dish has already answered "can he have some?"."""
    is_warned = reply.on_yes == SWAP or ("Careful with " in reply.text and reply.answers is None)
    already_named = call.name == "contains" and any(
        f"It has {each}{plural}." in reply.text for each in call.arguments.values() for plural in ("", "s")
    )
    return is_warned and (call.name == "suits_household" or already_named) and "dish" not in call.arguments


def recheck(context: Context, needs: list[Need]) -> Reply:
    """What newly stated needs mean for the dishes being cooked and for the shopping list."""
    kitchen, needs = context.kitchen, [need for need in needs if need.kind != "dislike"]
    texts, offer = [], Reply("")
    for index, place in enumerate(kitchen.dishes.cooking() if needs else ()):
        recipe = in_the_pan(place)
        if clashes := clashes_in(recipe, needs):
            texts.append(f"Careful with {recipe.title}. {caution(context, clashes, whose=False)}")
            if _is_already_in(place, needs):
                texts.append("Some has already gone in.")
            elif index == 0:
                offer = asking(_offer(context, place))
        texts.append(say_unchecked(unchecked(recipe)))
    found = {
        item.name: [each for need in needs for each in food_conflicts(item.name, need.restriction)]
        for item in kitchen.shopping_list.to_buy()
    }
    sure = [name for name, each in found.items() if any(one.certainty > Certainty.MAY for one in each)]
    possible = [name for name, each in found.items() if each and name not in sure]
    if sure:
        texts.append(f"Your shopping list has {a_few(sure)}.")
    if possible:
        texts.append(f"Check the label of the {a_few(possible)} on your shopping list.")
    if sure and not offer.on_yes:
        removal = Call("remove_from_shopping_list", {"items": ", ".join(sure)})
        offer = offer.then(Reply(f"Take {'them' if len(sure) > 1 else 'that'} off the list?", on_yes=removal))
    return Reply(" ".join(filter(None, texts))).then(offer)


def _is_already_in(place: Place, needs: list[Need]) -> bool:
    return any(
        found.certainty > Certainty.MAY
        for item in place.already_in
        for need in needs
        for found in food_conflicts(item.written, need.restriction)
    )


@tool(Effect.UNDOABLE, while_cooking=True)
def swap_what_we_avoid(context: Context) -> Reply:
    """Swap out of the current dish each ingredient that someone in the household can't have."""
    place = context.cooking()
    remedies = [each for each in _remedies(context, place.reading) if each.substitute]
    for item, substitute in remedies:
        assert substitute is not None
        place = context.kitchen.dishes.adapt(place, swaps=swaps_with(place, item, substitute))
    done = _said(remedies).replace("use ", "using ", 1).replace("leave out", "leaving out")
    heard = split_sentences(context.memory.reply.text)
    remaining = split_sentences(warning(context, place, whose=False).text)
    rest = " ".join(each for each in remaining if each not in heard or not each.endswith(("label.", "unchecked.")))
    reply = Reply(f"{capitalised(done) or 'I have nothing to swap'}. {rest or 'Check the labels too.'}")
    if place.number:
        return reply
    return reply.then(Reply("Want the ingredients?", on_yes=Call("list_ingredients"), on_no=Call("next_step")))
