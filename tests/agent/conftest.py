import pytest

from kitchen.recipe import IngredientLine, Recipe

INGREDIENTS = (
    "200 g flour",
    "100 g butter",
    "2 onions, sliced",
    "3 eggs",
    "150 ml cream",
    "1 (400 g) can tomatoes",
    "1 tsp salt",
    "50 g cheddar",
)
METHOD = (
    "Preheat the oven to 200°C.",
    "Melt half the butter in a large frying pan over medium heat.",
    "Add the onions and fry for 8-10 minutes, until golden.",
    "Rub the remaining butter into the flour, then press the dough into a 23 cm tart tin.",
    "Whisk the eggs with the cream and salt in a small bowl.",
    "Spread the onions and tomatoes over the dough and pour in the egg mixture.",
    "Bake for 30 minutes, until set.",
    "Scatter with the cheddar and serve with a green salad.",
)
TART = Recipe(
    title="Weeknight onion tart",
    ingredients=tuple(IngredientLine(text=line) for line in INGREDIENTS),
    method="\n".join(METHOD),
    servings=4,
    tips=("Chill the dough if it feels greasy.",),
)


@pytest.fixture
def at_step(cook):
    """Gives the cook at a step of an onion tart, some time after it was read out."""

    def go(number):
        cook.kitchen.cookbook.add(TART)
        cook.says("let's make weeknight onion tart", *([f"go to step {number}"] if number else []))
        cook.waits(30)
        return cook

    return go
