"""A made-up household, and the words that bring each view of its screen on show."""

from collections.abc import Iterator
from pathlib import Path

from agent.conversation import Conversation
from kitchen.shops.importing import Options

PRICES = """name,category,price
Eggs 12 ct,Dairy and eggs,$3.49
Whole milk 1 l,Dairy and eggs,$1.29
Butter 250 g,Dairy and eggs,$2.99
Lemons 4 ct,Fruit,$1.80
Spaghetti 500 g,Cupboard,$1.15
Walnut halves 200 g,Cupboard,$3.75
"""
STOPS = [
    ("welcome", "conversation", []),
    ("conversation", "conversation", ["Sam is allergic to nuts", "What can I make with chicken?"]),
    ("cookbook", "cookbook", ["Show the cookbook"]),
    ("recipe", "recipe", ["Open the second one"]),
    ("editor", "editor", ["Edit this recipe"]),
    ("import", "import", ["Import a recipe"]),
    (
        "list",
        "list",
        ["Add what I need for pad thai", "Add milk and bin bags to the list", "Tick off the milk", "Show the list"],
    ),
    ("handover", "list", ["Send the list to my phone"]),
    ("shops", "shops", ["Open Corner Shop", "Add eggs and butter to the cart", "Show the shops"]),
    ("household", "household", ["I don't like olives", "I have six eggs and rice", "Use metric", "Show the household"]),
    ("overview", "cooking", ["Let's make carbonara"]),
    ("cooking", "cooking", ["Go to step two", "Yes", "Next"]),
    ("ringing", "cooking", ["Set an egg timer for one second", "Go to the last step"]),
]


def tour(conversation: Conversation, folder: Path) -> Iterator[tuple[str, str]]:
    """Gives the name of each stop, and its view, on getting there."""
    (folder / "prices.csv").write_text(PRICES, encoding="utf-8")
    conversation.kitchen.shops.import_files([folder / "prices.csv"], "Corner Shop", Options())
    for name, view, lines in STOPS:
        for line in lines:
            list(conversation.respond(line).sentences())
        yield name, view
