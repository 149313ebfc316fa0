"""Moving about the screen. Most replies are asides, so that "yes" and "repeat" still mean what they did."""

from typing import Annotated, Any, Literal

from agent.tooling.context import Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Call, Offer, Reply
from agent.tooling.slots import SURE, Slot
from agent.tools.cooking.dishes import DishName, begin, named_recipe
from agent.tools.screen.describing import description
from agent.tools.screen.on_show import (
    COURSES,
    FAVOURITES,
    FILTERS,
    handover_on_show,
    last_page,
    numbered,
    recipe_on_show,
    shelf,
    showing,
)
from agent.tools.screen.positions import Position, at_position
from kitchen.errors import KitchenError
from kitchen.recipe import Recipe
from kitchen.screen import View
from kitchen.speech.phrases import counted

Tab = Literal["cooking", "conversation", "cookbook", "import", "list", "shops", "household"]
NAMES = {
    "cooking": "the step",
    "conversation": "our conversation",
    "cookbook": "the cookbook",
    "recipe": "the recipe",
    "editor": "the editor",
    "import": "where you add recipes",
    "list": "the shopping list",
    "shops": "the shops page",
    "household": "your household",
}
MOST_BEHIND = 5
ALL_THE_WAY = 1000
SCREENS = {"down": 1, "up": -1, "top": -ALL_THE_WAY, "bottom": ALL_THE_WAY}


def _filter(words: str) -> str | None:
    words = words.lower().replace(" ", "-").replace("favorite", "favourite").removesuffix("s")
    return next((name for name in FILTERS if name.removesuffix("s") == words), None)


Sought = Annotated[str, Slot("What to search for", "For what?", fit=lambda words, _: SURE)]
Filter = Annotated[
    str, Slot(f"One of: {', '.join(FILTERS)}", "Which filter?", fit=lambda words, _: SURE * bool(_filter(words)))
]


def go_to(context: Context, view: View, **changes: Any) -> None:
    shown = showing(context)
    behind = [earlier for earlier in (*shown.behind, shown.view) if earlier != "editor"]
    behind = behind[: behind.index(view)] if view in behind else behind[-MOST_BEHIND:]
    context.kitchen.screen.show(context.place, view=view, behind=tuple(behind), **changes)


@tool(Effect.UNDOABLE, while_cooking=True)
def show_view(context: Context, view: Tab) -> Reply:
    """Put a view on the kitchen screen. "list" is the shopping list."""
    go_to(context, view, goods="")
    if context.kitchen.screen.watched:
        return Reply(f"Here's {NAMES[view]}.", aside=True)
    return run(Call("read_shopping_list"), context).reply if view == "list" else Reply(description(context), aside=True)


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False)
def close_view(context: Context) -> Reply:
    """Close what is on the screen, and go back to what was there before."""
    if handover_on_show(context.kitchen):
        context.kitchen.screen.show(context.place)
        return Reply("Closed.", aside=True)
    shown = showing(context)
    home: View = "cooking" if context.place else "conversation"
    *behind, view = shown.behind or (home,)
    if view == shown.view or shown.view == home == "cooking":
        raise KitchenError("There's nothing to close.")
    context.kitchen.screen.show(context.place, view=view, behind=tuple(behind))
    return Reply(f"Back to {NAMES[view]}.", aside=True)


@tool(Effect.UNDOABLE, while_cooking=True, for_model=False)
def scroll(context: Context, direction: Literal["down", "up", "top", "bottom"] = "down") -> Reply:
    """Scroll the screen."""
    context.kitchen.screen.scroll(SCREENS[direction])
    return Reply(f"Scrolled {direction if direction in ('down', 'up') else f'to the {direction}'}.", aside=True)


def _opened(context: Context, recipe: Recipe, view: View = "recipe") -> Reply:
    go_to(context, view, recipe_id=recipe.id, choices=tuple(numbered(context)))
    opened = f"Opened {recipe.title}. {context.kitchen.household.caution(recipe)}".strip()
    text = f"Editing {recipe.title}." if view == "editor" else opened
    return Reply(text, offered=(Offer(recipe.id, recipe.title),))


def recipe_meant(context: Context, call: Call) -> Recipe | Reply:
    """The one that is named, or else the one on show, just suggested or cooking."""
    cookbook, memory = context.kitchen.cookbook, context.memory
    offered = memory.reply.offered if memory.at >= showing(context).at else ()
    if dish := call.arguments.get("dish"):
        return cookbook.get(dish) or named_recipe(context, call)
    suggested = cookbook.get(offered[0].recipe_id) if len(offered) == 1 else None
    if recipe := suggested or recipe_on_show(context) or (context.place and context.place.recipe):
        return recipe
    raise KitchenError("There's no recipe on the screen.")


@tool(Effect.UNDOABLE)
def open_recipe(context: Context, dish: DishName | None = None) -> Reply:
    """Show a whole recipe on the kitchen screen, without starting to cook it."""
    recipe = recipe_meant(context, Call("open_recipe", {"dish": dish}))
    return recipe if isinstance(recipe, Reply) else _opened(context, recipe)


@tool(Effect.UNDOABLE, for_model=False)
def edit_recipe(context: Context, dish: DishName | None = None) -> Reply:
    """Open a recipe in the screen's editor."""
    recipe = recipe_meant(context, Call("edit_recipe", {"dish": dish}))
    return recipe if isinstance(recipe, Reply) else _opened(context, recipe, "editor")


@tool(Effect.UNDOABLE)
def open_numbered(context: Context, position: Position, cook: bool = False) -> Reply:
    """Show the recipe whose card on the screen has this number or, with `cook`, start it."""
    recipe = context.kitchen.cookbook.get(at_position(numbered(context), position, "recipe"))
    if recipe is None:
        raise KitchenError("That recipe is no longer in the cookbook.")
    return begin(context, recipe) if cook else _opened(context, recipe)


def _browse(context: Context, **changes: Any) -> Reply:
    go_to(context, "cookbook", **{"page": 0, **changes})
    shown = showing(context)
    count = len(shelf(context.kitchen, shown))
    if not context.kitchen.screen.watched:
        return Reply(description(context), aside=True)
    found = f"Page {shown.page + 1}." if "page" in changes else f"Showing {counted(count, 'recipe')}."
    only_favourites = shown.filters == (FAVOURITES,) and not shown.words
    none = "You have no favourites yet." if only_favourites else "No recipe matches."
    return Reply(found if count else none, aside=True)


@tool(Effect.UNDOABLE, for_model=False)
def search_on_screen(context: Context, words: Sought | None = None) -> Reply:
    """Search the open shop, if that is on the screen, or else the cookbook. With no words, clear the search."""
    if showing(context).view == "shops":
        go_to(context, "shops", goods=words or "")
        return Reply(f"Searching for {words}." if words else "Showing everything.", aside=True)
    return _browse(context, words=words) if words else _browse(context, words="", filters=())


@tool(Effect.UNDOABLE, for_model=False)
def filter_cookbook(context: Context, name: Filter, on: bool = True) -> Reply:
    """Turn one of the cookbook's filters on or off."""
    if (chosen := _filter(name)) is None:
        raise KitchenError(f"There's no {name} filter.")
    if on and showing(context).view != "cookbook":  # a search that is out of sight is not what the cook means
        return _browse(context, words="", filters=(chosen,))
    rivals = COURSES if chosen in COURSES else (chosen,)
    others = tuple(other for other in showing(context).filters if other not in rivals)
    return _browse(context, filters=(*others, chosen) if on else others)


@tool(Effect.UNDOABLE, for_model=False)
def turn_page(context: Context, back: bool = False) -> Reply:
    """Show the next page of the cookbook, or the one before."""
    shown = showing(context)
    last = last_page(len(shelf(context.kitchen, shown)))
    page = min(shown.page, last) + (-1 if back else 1)
    if not 0 <= page <= last:
        raise KitchenError(f"This is the {'first' if back else 'last'} page.")
    return _browse(context, page=page)


@tool(Effect.UNDOABLE, for_model=False)
def go_to_page(context: Context, position: Position) -> Reply:
    """Show a page of the cookbook, by its number."""
    pages = range(last_page(len(shelf(context.kitchen, showing(context)))) + 1)
    return _browse(context, page=at_position(pages, position, "page"))
