"""A meal from TheMealDB."""

from kitchen.importers.draft import Draft
from kitchen.importers.record import Record

INGREDIENT_SLOTS = range(1, 21)


def recognises(record: Record) -> bool:
    return record.has("idMeal", "strMeal")


def read(record: Record) -> Draft:
    pairs = ((record.text(f"strMeasure{slot}"), record.text(f"strIngredient{slot}")) for slot in INGREDIENT_SLOTS)
    area = record.text("strArea", "strCountry")
    return Draft(
        origin=record.origin("themealdb", "idMeal"),
        title=record.text("strMeal"),
        ingredients=[f"{measure} {ingredient}" for measure, ingredient in pairs if ingredient],
        method=record.lines("strInstructions"),
        cuisine="" if area == "Unknown" else area,
        category=record.text("strCategory"),
        tags=record.tags("strTags"),
        credit="TheMealDB",
        source=record.text("strSource") or f"https://www.themealdb.com/meal/{record.text('idMeal')}",
        photo=record.text("strMealThumb"),
        video=record.text("strYoutube"),
    )
