"""All that a page shows. Only the view on show is worked out."""

from collections.abc import Callable
from typing import Any

from agent.conversation import Conversation
from kitchen.kitchen import Kitchen
from kitchen.screen import Showing
from ui.web.transcript import Transcript
from ui.web.views import cookbook, cooking, household, shopping, turns

VIEWS: dict[str, Callable[[Kitchen, Showing], dict[str, Any]]] = {
    "cooking": cooking.view,
    "cookbook": cookbook.shelf_view,
    "recipe": cookbook.recipe_view,
    "editor": cookbook.editor_view,
    "list": shopping.list_view,
    "shops": shopping.shops_view,
    "household": household.view,
}


def snapshot(conversation: Conversation, transcript: Transcript) -> dict[str, Any]:
    kitchen = conversation.kitchen
    screen, place = kitchen.screen, kitchen.dishes.current()
    shown = screen.showing(place)
    if shown.view == "conversation":
        view = turns.view(conversation, transcript)
    else:
        view = VIEWS[shown.view](kitchen, shown) if shown.view in VIEWS else {}
    on_show = list(view.get("warnings", ()))
    if shown.view == "cooking" and place:
        overview = [*view["step"].get("warnings", ()), *place.reading.warnings, f"{place.recipe.title}. "]
        on_show = [place.step.spoken] if place.step else overview
    return {
        "view": {"name": shown.view, **view},
        "scrolled": screen.scrolled,
        "switches": {"muted": screen.muted, "aloud": screen.aloud},
        "timers": cooking.timers(kitchen),
        "latest": turns.latest(kitchen, transcript, shown.at, on_show),
        "handover": shopping.handover(kitchen),
        "badges": {"cooking": place is not None, "list": len(kitchen.shopping_list.to_buy())},
    }
