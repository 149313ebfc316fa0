"""Which dish a cook means, when it need not be cooking."""

from agent.tooling.context import Context
from agent.tooling.replies import Call, Offer
from agent.tools.finding.shortlist import meant, position_in
from agent.tools.screen.on_show import recipe_on_show
from kitchen.cookbook import names
from kitchen.foods.names import stems
from kitchen.foods.table import foods_in
from kitchen.recipe import Recipe

EXACT = 99  # of a title's score
CHECKS = ("contains", "suits_diet", "allergens", "suits_household", "suits_another")
STILL_ON_THE_TABLE_S = 3 * 3600
# What a cook may call a dish, or a part of it, whatever its title.
ANY_DISH = frozenset(stems("sauce batter dough mixture mix filling topping pie tart bake dinner lunch supper"))
SWEET_DISH = frozenset(stems("cake sponge loaf pudding dessert biscuit cookie icing frosting"))
SAVOURY_DISH = frozenset(stems("soup stew curry casserole salad roast gravy marinade dressing"))
SWEETENERS = frozenset(stems("sugar honey syrup chocolate"))
SAVOURY_AISLES = ("meat", "fish")
SAVOURY_FOODS = frozenset(stems("onion garlic stock vinegar"))


def last_check(context: Context) -> Call | None:
    """The question about allergens or diets that the last reply answered."""
    question = context.memory.reply.answers
    return question if question and question.name in CHECKS else None


def _is_sweet(recipe: Recipe) -> bool:
    lines = "\n".join(line.text for line in recipe.ingredients)
    words, aisles = set(stems(lines)), {each.food.aisle for each in foods_in(lines)}
    return bool(words & SWEETENERS) and not words & SAVOURY_FOODS and aisles.isdisjoint(SAVOURY_AISLES)


def _open_dish_called(context: Context, words: str) -> Recipe | None:
    """The dish being cooked that these words fit: each is in its title, or is a kind of dish that it could be."""
    name = set(stems(words)) - names.SMALL_WORDS
    cooking = [place.recipe for place in context.kitchen.dishes.cooking()] if name else []
    if len(name) > 1 and _is_one_food(words):  # "soy sauce" is not the soy chicken's sauce
        cooking = [recipe for recipe in cooking if name <= set(stems(recipe.title)) or name & SWEET_DISH]
    fitting = (recipe for recipe in cooking if _could_be(recipe, name - set(stems(recipe.title))))
    return min(fitting, key=lambda recipe: len(name - set(stems(recipe.title))), default=None)


def _is_one_food(words: str) -> bool:
    return any(each.end - each.start == len(words) for each in foods_in(words))


def _could_be(recipe: Recipe, kinds: set[str]) -> bool:
    if not kinds <= ANY_DISH | SWEET_DISH | SAVOURY_DISH:
        return False
    return kinds <= ANY_DISH | set(stems(recipe.method)) | (SWEET_DISH if _is_sweet(recipe) else SAVOURY_DISH)


def is_a_kind_of_dish(words: str) -> bool:
    name = stems(words)
    return len(name) == 1 and name[0] in ANY_DISH | SWEET_DISH | SAVOURY_DISH


def namesakes(context: Context, words: str) -> tuple[Offer, ...]:
    """The cookbook's dishes that go by this name."""
    return tuple(
        Offer(each.id, each.title) for each in context.kitchen.cookbook.by_name(words) if each.score >= names.SURE
    )


def open_dishes_with(context: Context, food: str) -> tuple[Offer, ...]:
    """A cook calls the dish on the hob by what is in it: "the noodles", "the chilli sauce"."""
    name = set(stems(food)) - names.SMALL_WORDS - ANY_DISH
    kinds = {each.food.name for each in foods_in(food)}

    def is_meant(recipe: Recipe) -> bool:
        lines = "\n".join(line.text for line in recipe.ingredients)
        is_in_it = name <= set(stems(lines)) or any(kinds.intersection(each.food.kinds) for each in foods_in(lines))
        return is_in_it or not name.isdisjoint(stems(recipe.title))

    cooking = (place.recipe for place in context.kitchen.dishes.cooking())
    return tuple(Offer(recipe.id, recipe.title) for recipe in cooking if is_meant(recipe))


def dish_called(context: Context, words: str, *, loosely: bool = True) -> Recipe | None:
    cookbook = context.kitchen.cookbook
    if recipe := cookbook.get(words):
        return recipe
    points = loosely or words.endswith(" one") or position_in(words) is not None
    if points and context.holds("choosing") and (offer := meant(words, context)):
        return cookbook.get(offer.recipe_id)
    if recipe := _open_dish_called(context, words):
        return recipe
    found = cookbook.by_name(words)
    return cookbook.get(found[0].id) if found and found[0].score >= (names.SURE if loosely else EXACT) else None


def dish_in_question(context: Context) -> Recipe | None:
    """What "this" is: a dish just suggested, the one cooking, the one on the screen, or one just finished."""
    kitchen = context.kitchen
    if context.holds("choosing"):
        return kitchen.cookbook.get(context.memory.offered[0].recipe_id)
    if context.place:
        return context.place.recipe
    lately = (entry for entry in kitchen.diary.cooked()[:1] if context.now - entry.at < STILL_ON_THE_TABLE_S)
    return recipe_on_show(context) or next((kitchen.cookbook.get(entry.recipe_id) for entry in lately), None)
