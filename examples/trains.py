"""Disruptions on the Dutch railways, from NS. Needs a free key in NS_APP_KEY."""

import os
from typing import Annotated

from agent.extensions import own_tool
from agent.tooling.context import Context
from agent.tooling.slots import Slot
from kitchen.errors import KitchenError
from kitchen.sounds import sounds_like
from kitchen.speech.phrases import counted

NS_URL = os.environ.get("NS_URL", "https://gateway.apiportal.ns.nl")
MOST_TOLD = 2
CODES = {
    "Amersfoort": "AMF",
    "Amsterdam": "ASD",
    "Amsterdam Zuid": "ASDZ",
    "Arnhem": "AH",
    "Breda": "BD",
    "Den Bosch": "HT",
    "Den Haag": "GVC",
    "Eindhoven": "EHV",
    "Groningen": "GN",
    "Haarlem": "HLM",
    "Leiden": "LEDN",
    "Maastricht": "MT",
    "Nijmegen": "NM",
    "Rotterdam": "RTD",
    "Schiphol": "SHL",
    "The Hague": "GVC",
    "Tilburg": "TB",
    "Utrecht": "UT",
    "Zwolle": "ZL",
}


def stations_in(text: str, _: Context) -> list[str]:
    return [name.lower() for name in sorted(CODES, key=len, reverse=True) if name.lower() in text]


Station = Annotated[str, Slot("A station's name", find=stations_in, fit=lambda *_: 1)]


@own_tool(
    sentences=[
        "[are there] [any] [train|rail] (disruptions|delays) [(at|in|around|near|from|to) {station}]",
        "are the trains running [(at|in|from|to) {station}]",
    ],
    examples=["any problems on the railway", "is my train from utrecht delayed", "is there trouble with the trains"],
)
def train_disruptions(context: Context, station: Station | None = None) -> str:
    """Current disruptions on the Dutch railways, overall or at one station."""
    key = os.environ.get("NS_APP_KEY")
    if not key:
        raise KitchenError("I need an NS app key to ask about the trains.")
    name = sounds_like(station.lower().removesuffix(" station").removesuffix(" centraal"), CODES) if station else None
    if station and not name:
        raise KitchenError(f"I don't know a station called {station}.")
    url = f"{NS_URL}/disruptions/v3{f'/station/{CODES[name]}' if name else ''}"
    headers = {"Ocp-Apim-Subscription-Key": key, "Accept-Language": "en"}
    found = context.kitchen.services.get_json("NS", url, None if name else {"isActive": "true"}, headers=headers)
    active = sorted((each for each in found if each.get("isActive")), key=lambda each: each["type"] == "MAINTENANCE")
    titles = " ".join(f"{each['title'].replace(' - ', ' to ').rstrip('.')}." for each in active[:MOST_TOLD])
    count = counted(len(active), "disruption") if active else "no disruptions"
    return f"NS reports {count}{f' at {name}' if name else ''}. {titles}"
