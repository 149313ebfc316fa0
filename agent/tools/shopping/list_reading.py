"""Reading the shopping list."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.helpings import AT_A_TIME, in_helpings
from agent.tools.household.people import AnyPerson, one_person_in
from agent.tools.household.statements import needs_of
from agent.tools.shopping.naming import Aisle, MaybeListed, names_in
from agent.tools.shopping.telling import cautions, with_news
from kitchen.foods.checking.sightings import read_line
from kitchen.household.clashes import say_unchecked
from kitchen.household.needs import described
from kitchen.shopping.goods import AISLES, HOUSEHOLD, aisles_called
from kitchen.speech.phrases import a_few, capitalised, counted, listed


@tool(Effect.READ_ONLY)
def read_shopping_list(context: Context, start: int = 0, count_only: bool = False, aisle: Aisle | None = None) -> Reply:
    """Read what is still to buy, in all or from one aisle, a few things at a time from an index."""
    shopping, aisles = context.kitchen.shopping_list, aisles_called(aisle) if aisle else AISLES
    names = [item.spoken for item in shopping.to_buy() if item.aisle in aisles]
    if aisle and not names:
        return Reply(f"Nothing from {aisle}.")
    if not names:
        return with_news(
            context, "Everything on the list is ticked off." if shopping.items() else "The shopping list is empty."
        )
    size = counted(len(names), "thing")
    if count_only:
        return with_news(context, Reply(f"{size}. Want to hear?", on_more=Call("read_shopping_list")))
    call, lead = Call("read_shopping_list", {"aisle": aisle}), f"{size}:" * (len(names) > AT_A_TIME)
    return with_news(context, in_helpings(names, start, call, lead, "That's everything."))


@tool(Effect.READ_ONLY, for_model=False)
def read_ticked_off(context: Context, start: int = 0) -> Reply:
    """Read what has been ticked off the shopping list."""
    names = [item.name for item in context.kitchen.shopping_list.items() if item.ticked]
    return in_helpings(names, start, Call("read_ticked_off")) if names else Reply("Nothing is ticked.")


@tool(Effect.READ_ONLY, for_model=False)
def newest_on_shopping_list(context: Context) -> str:
    """Name the newest thing on the shopping list."""
    return f"{capitalised(context.kitchen.shopping_list.newest().spoken)}."


@tool(Effect.READ_ONLY)
def check_shopping_list(context: Context, items: MaybeListed) -> Reply | str:
    """Say whether things are on the shopping list, and how much of each."""
    found = {name: context.kitchen.shopping_list.find(name) for name in names_in(context, items)}
    there = [f"{item.spoken}{', ticked off' * item.ticked}" for each in found.values() for item in each]
    absent = [name for name, each in found.items() if not each]
    if not absent:
        return f"Yes, {a_few(there)}."
    lead = f"It has {a_few(there)}, but not {listed(absent, 'or')}." if there else "No."
    offer = Call("add_to_shopping_list", {"items": ", ".join(absent)})
    return Reply(f"{lead} Shall I add {listed(absent)}?", on_yes=offer)


@tool(Effect.READ_ONLY)
def vet_shopping_list(context: Context, person: AnyPerson | None = None) -> str:
    """Name what is on the shopping list that someone in the household can't have."""
    who, needs = one_person_in(person, context), context.kitchen.household.enforced()
    names = [item.name for item in context.kitchen.shopping_list.to_buy() if item.aisle != HOUSEHOLD]
    if not needs or (who and not any(need in needs for need in needs_of(who, context))):
        return f"I have no allergies or diets noted{f' for {who}' if who else ''}.{cautions(context, names)}"
    found = cautions(context, names) or f"{described(needs, context.now)} I found nothing on the list against that."
    doubt = say_unchecked([name for name in names if read_line(name).unknown_words])
    return f"{found} {doubt or 'Check the labels too.'}".strip()
