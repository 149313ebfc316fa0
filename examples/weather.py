"""The weather, from Open-Meteo (CC BY 4.0, free for non-commercial use)."""

import os
from typing import Annotated

from agent.extensions import own_tool
from agent.tooling.context import Context
from agent.tooling.slots import Slot
from kitchen.errors import KitchenError

PLACES_URL = os.environ.get("OPEN_METEO_PLACES_URL", "https://geocoding-api.open-meteo.com/v1/search")
FORECAST_URL = os.environ.get("OPEN_METEO_FORECAST_URL", "https://api.open-meteo.com/v1/forecast")
FAHRENHEIT_COUNTRIES = {"United States", "Bahamas", "Belize", "Cayman Islands", "Liberia", "Palau"}
# The highest weather code of each kind.
SKIES = {0: "clear", 2: "partly cloudy", 3: "overcast", 48: "foggy", 57: "drizzling", 67: "raining", 77: "snowing"}
SKIES |= {82: "showery", 86: "snowing", 99: "thundery"}
LAST_DRY_CODE, WARM_ENOUGH_C = 3, 15

Town = Annotated[str, Slot("A town", "In which town?", find=lambda text, _: text.split(" in ")[1:], fit=lambda *_: 1)]


@own_tool(
    sentences=["is it (barbecue|bbq|picnic) weather [in {town}]", "(what|how) is the weather [like] [in {town}]"],
    examples=["is it raining in paris", "can we eat outside in leeds", "how warm is it in rome", "is it sunny in oslo"],
)
def weather(context: Context, town: Town) -> str:
    """The weather now in a town, and whether it suits a barbecue."""
    ask = context.kitchen.services.get_json
    places = ask("Open-Meteo", PLACES_URL, {"name": town, "count": 1}).get("results")
    if not places:
        raise KitchenError(f"I can't find a place called {town}.")
    place = places[0]
    where = {"latitude": place["latitude"], "longitude": place["longitude"]}
    now = ask("Open-Meteo", FORECAST_URL, where | {"current": "temperature_2m,weather_code"})["current"]
    celsius, code = now["temperature_2m"], now["weather_code"]

    local_scale = "fahrenheit" if place.get("country") in FAHRENHEIT_COUNTRIES else "celsius"
    scale = context.kitchen.preferences.get().temperature_scale or local_scale
    degrees = round(celsius * 9 / 5 + 32 if scale == "fahrenheit" else celsius)
    heat = f"{'minus ' if degrees < 0 else ''}{abs(degrees)} degrees {scale.title()}"
    sky = next(word for highest, word in SKIES.items() if code <= highest)
    verdict = "Good" if code <= LAST_DRY_CODE and celsius >= WARM_ENOUGH_C else "Not"
    return f"{verdict} barbecue weather. It's {sky} and {heat} in {place['name']}, says Open-Meteo."
