"""Reading the shopping list."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tools.helpings import AT_A_TIME, in_helpings
from agent.tools.household.checks.subjects import LABELS, Sought, allergens_in, restrictions_in
from agent.tools.household.people import AnyPerson, one_person_in
from agent.tools.household.statements import needs_of
from agent.tools.shopping.naming import Aisle, MaybeListed, names_in
from agent.tools.shopping.telling import cautions, with_news
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.restrictions import Restriction, food_conflicts
from kitchen.household.clashes import say_findings, say_unchecked
from kitchen.household.needs import described
from kitchen.shopping.goods import AISLES, HOUSEHOLD, aisles_called
from kitchen.speech.phrases import a_few, capitalised, counted, listed

OFTEN_BOUGHT = ("milk", "eggs", "celery", "mustard")
NEVER_BOUGHT = ("gluten", "wheat", "dairy", "lactose", "soy", "soya", "sesame", "shellfish", "sulphites")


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
    if not there and (sought := _as_allergens(context, absent, says_any=items.startswith("any "))):
        return vet_shopping_list(context, diet=sought)
    lead = f"It has {a_few(there)}, but not {listed(absent, 'or')}." if there else "No."
    offer = Call("add_to_shopping_list", {"items": ", ".join(absent)})
    return Reply(f"{lead} Shall I add {listed(absent)}?", on_yes=offer)


def _as_allergens(context: Context, names: list[str], *, says_any: bool) -> str:
    """To "is there any gluten on the list?" a bare no would be an all-clear. Milk is more often a thing to buy."""
    sought = " and ".join(name for name in names if name in allergens_in(name, context))
    if not sought or not set(names).isdisjoint(NEVER_BOUGHT):
        return sought
    listed_names = [item.name for item in context.kitchen.shopping_list.to_buy()]
    is_hidden = any(food_conflicts(name, each) for name in listed_names for each in restrictions_in(sought))
    is_to_buy = not (says_any or cautions(context, names)) and set(names) <= set(OFTEN_BOUGHT)
    return sought * (is_hidden and not is_to_buy)


@tool(Effect.READ_ONLY)
def vet_shopping_list(context: Context, person: AnyPerson | None = None, diet: Sought | None = None) -> str:
    """Name what is on the shopping list that someone can't have, or that has an allergen or breaks a diet."""
    who, needs = one_person_in(person, context), context.kitchen.household.enforced()
    names = [item.name for item in context.kitchen.shopping_list.to_buy() if item.aisle != HOUSEHOLD]
    doubt = say_unchecked([name for name in names if read_line(name).unknown_words])
    if diet:
        said = _against(restrictions_in(diet), names)
        return f"{said} {doubt or LABELS * (not said.endswith('label.'))}".strip()
    if not needs or (who and not any(need in needs for need in needs_of(who, context))):
        return f"I have no allergies or diets noted{f' for {who}' if who else ''}.{cautions(context, names)}"
    found = cautions(context, names) or f"{described(needs, context.now)} I found nothing on the list against that."
    return f"{found} {doubt or LABELS}".strip()


def _against(restrictions: list[Restriction], names: list[str]) -> str:
    found = {each: [finding for name in names for finding in food_conflicts(name, each)] for each in restrictions}
    absent = [f"{'nothing that is not' if each.is_diet else 'no'} {each.name}" for each in found if not found[each]]
    none = f"On the list, I found {listed(absent)}." * bool(absent)
    return f"{say_findings(finding for each in found.values() for finding in each)} {none}".strip()
