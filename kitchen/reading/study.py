"""All that can be known of a recipe before it is scaled or converted, which includes where its steps begin."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.units import kind_of
from kitchen.measures.wording import say_ingredient
from kitchen.reading.ingredients.choosing import choose_lines
from kitchen.reading.ingredients.gatherings import Gathering, find_firsts, find_gatherings, find_plurals, spelled_out
from kitchen.reading.ingredients.mentions import Mention, Share, find_mentions
from kitchen.reading.ingredients.names import Names
from kitchen.reading.ingredients.portions import share_out
from kitchen.reading.method.edits import Piece
from kitchen.reading.method.outline import outline
from kitchen.reading.method.splitting import split_into_steps
from kitchen.reading.method.words import Sentence, sentences_of
from kitchen.reading.scaling.figures import Verdict
from kitchen.reading.scaling.one_piece import mark_work_on_one_piece
from kitchen.reading.scaling.verdicts import Verdicts, judge_figures
from kitchen.recipe import Recipe


@dataclass(frozen=True)
class Study:
    recipe: Recipe
    ingredients: list[Ingredient]
    sentences: list[Sentence]
    mentions: dict[Sentence, list[Mention]]
    verdicts: dict[Sentence, Verdicts]
    gatherings: list[Gathering]
    steps: list[list[Piece]]
    tips: list[str]

    @cached_property
    def made(self) -> set[Fraction]:
        """Each count of what the recipe makes, such as the 12 of "shape into 12 balls"."""
        return {
            found.quantity.amount
            for verdicts in self.verdicts.values()
            for found, verdict in verdicts.items()
            if verdict is Verdict.COUNTS
        }

    @cached_property
    def listed_counts(self) -> set[Fraction]:
        amounts = (item.quantity for item in self.ingredients if item.quantity)
        return {each.amount for each in amounts if kind_of(each.unit) in ("count", "container")}

    def mentions_in(self, piece: Piece) -> list[Mention]:
        return [mention for mention in self.mentions[piece.sentence] if piece.holds(mention.name_start)]

    def mentions_of(self, line: int) -> list[Mention]:
        return [mention for found in self.mentions.values() for mention in found if line in mention.lines]


@lru_cache(maxsize=32)
def study_of(recipe: Recipe) -> Study:
    ingredients = [parse_ingredient(line.text) for line in recipe.ingredients]
    shape = outline(recipe.method)
    sentences = sentences_of(recipe.method, shape.paragraphs)
    names = Names(ingredients)
    mentions = {sentence: find_mentions(sentence, names, ingredients) for sentence in sentences}
    in_order = [mention for found in mentions.values() for mention in found]
    groups = [line.group for line in recipe.ingredients]
    choose_lines(in_order, ingredients, groups)
    mark_work_on_one_piece(sentences, in_order, ingredients)
    share_out(in_order, ingredients, sentences)
    verdicts = judge_figures(mentions, ingredients)
    spans = {sentence: _spoken_lengths(found, ingredients) for sentence, found in mentions.items()}
    gatherings = [*find_gatherings(mentions, ingredients, groups), *find_plurals(in_order, ingredients)]
    gatherings += find_firsts(sentences, ingredients) if len(set(groups)) == 1 else []
    for gathering in gatherings:
        if said := spelled_out([ingredients[line] for line in gathering.lines]):
            spans[gathering.sentence][gathering.start, gathering.end] = len(said.split())
    steps = split_into_steps(sentences, spans)
    return Study(recipe, ingredients, sentences, mentions, verdicts, gatherings, steps, shape.tips)


def _spoken_lengths(mentions: list[Mention], ingredients: list[Ingredient]) -> dict[tuple[int, int], int]:
    lengths = {}
    for mention in mentions:
        is_said = mention.portion and mention.share is not Share.STATED
        words = say_ingredient(ingredients[mention.lines[0]], comment=False).split() if is_said else []
        lengths[mention.start, mention.end] = len(words) and len(words) + len(mention.modifiers)
    return lengths
