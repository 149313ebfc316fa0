"""Reads a recipe for one household."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.units import find_unit
from kitchen.measures.wording import say_ingredient, write_ingredient
from kitchen.reading.adaptation import AS_WRITTEN, Adaptation
from kitchen.reading.ahead.overview import estimate_minutes, side_for
from kitchen.reading.ahead.preparation import preparation_for
from kitchen.reading.ahead.warnings import warnings_for
from kitchen.reading.ingredients.adapting import Adapter
from kitchen.reading.ingredients.gatherings import Gathering, spelled_out
from kitchen.reading.ingredients.leaving_out import without_marked
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.ingredients.names import Fit, Names
from kitchen.reading.method.edits import Piece
from kitchen.reading.method.words import stems_of, words_of
from kitchen.reading.model import Heat, Listed, Reading, Step, Timing, Use
from kitchen.reading.rewording.named import amounts_for
from kitchen.reading.rewording.sentences import edits_for, say_heat
from kitchen.reading.rewording.unscaled import owning_up
from kitchen.reading.scaling.figures import Verdict
from kitchen.reading.study import study_of
from kitchen.reading.timings import timings_in
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say
from kitchen.speech.phrases import listed

_NO_METHOD = "This recipe gives no method."
_MOST_WORDS_BETWEEN = 6


@lru_cache(maxsize=64)
def read(recipe: Recipe, adaptation: Adaptation = AS_WRITTEN) -> Reading:
    reader = _Reader(recipe, adaptation)
    study, ingredients = reader.study, tuple(reader.ingredients)
    steps = tuple(map(reader.step, study.steps)) or (Step("", _NO_METHOD, _NO_METHOD, 0),)
    preparation = preparation_for(study, ingredients)
    return Reading(
        recipe,
        ingredients,
        steps,
        tips=tuple(filter(None, map(say, (*study.tips, *recipe.tips)))),
        warnings=warnings_for(study, ingredients, steps),
        preparation=preparation,
        side=side_for(study),
        estimated_minutes=estimate_minutes(steps, len(preparation)),
    )


def find_ingredients(reading: Reading, text: str) -> list[Listed]:
    """The listed ingredients that a cook's words name. A swapped one also answers to its old name."""
    items = reading.ingredients
    names = _names((*(item.parsed for item in items), *(Ingredient("", item.replaces) for item in items)))
    found: list[int] = []
    for naming in names.find(text, words_of(text)):
        best = min(max(naming.fits.values()), Fit.PARTLY)
        fitting = sorted((-fit, index % len(items)) for index, fit in naming.fits.items() if fit >= best)
        found += (index for _, index in fitting)
    return [items[index] for index in dict.fromkeys(found)]


_names = lru_cache(maxsize=8)(Names)


def _spelled_out(piece: Piece, gatherings: list[Gathering], items: list[Listed]) -> str:
    """Once the sentence has moved on, "that" would no longer point at the spices."""
    words = spelled_out([item.parsed for item in items])
    if not words:
        return ""
    text, last = piece.sentence.text, gatherings[-1]
    noun = text[last.start : last.end].split()[-1].lower()
    is_far = len(text[last.end : piece.end].split()) > _MOST_WORDS_BETWEEN and noun.endswith("s")
    return f"The {noun} include {words}." if is_far and len(gatherings) == 1 else f"That includes {words}."


def _counted_in(mention: Mention, item: Listed) -> str | None:
    """The unit of a step's "2 garlic cloves" stands after the name."""
    unit = find_unit(last := mention.name.lower().split()[-1])
    is_in_the_name = stems_of(last)[-1:] == stems_of(item.name)[-1:]  # "2 bay leaves", "3 cloves"
    return unit.name if unit and unit.kind == "count" and not (is_in_the_name or item.replaces) else None


class _Reader:
    def __init__(self, recipe: Recipe, adaptation: Adaptation) -> None:
        self.study = study_of(recipe)
        self._adapter = Adapter(recipe, adaptation)
        self._edits = {sentence: edits_for(sentence, self.study, self._adapter) for sentence in self.study.sentences}
        self.ingredients = [
            Listed(line, part, say(say_ingredient(part)), write_ingredient(part), recipe.ingredients[line].group, old)
            for line, item in enumerate(self.study.ingredients)
            for old in [item.name if self._adapter.swap_for(item) else ""]
            for part in self._adapter.adapted(item)
        ]

    def step(self, pieces: list[Piece]) -> Step:
        first, last = pieces[0], pieces[-1]
        anchor = first.sentence.start + first.start
        heats = (found for piece in pieces for found in piece.sentence.temperatures if piece.holds(found.start))
        gathered = (item for piece in pieces for item in self._gathered(piece))
        timings = (timing for piece in pieces for timing in timings_in(piece, self.study, self._briefly))
        return Step(
            text=" ".join(piece.text.strip() for piece in pieces),
            spoken=say(self._worded(pieces, aloud=True)),
            written=self._worded(pieces, aloud=False),
            anchor=anchor,
            section=say(last.sentence.paragraph.section),
            uses=(
                *self._uses(pieces),
                *(Use(item, item.quantity, item.spoken if item.quantity else "", True) for item in gathered),
            ),
            timings=tuple(map(self._relabelled, timings)),
            temperatures=tuple(Heat(found, say_heat(found, self._adapter.adaptation)) for found in heats),
        )

    def _relabelled(self, timing: Timing) -> Timing:
        """A timer is called after the food that is really in the pan."""
        swapped = (
            item for item in self.ingredients if timing.label and f" {timing.label} " in f" {item.replaces.lower()} "
        )
        names = [item.name.lower() for item in swapped]
        return replace(timing, label=names[0]) if len(names) == 1 and timing.label not in names[0] else timing

    def _gatherings(self, piece: Piece) -> list[Gathering]:
        return [each for each in self.study.gatherings if piece.sentence is each.sentence and piece.holds(each.start)]

    def _gathered(self, piece: Piece) -> list[Listed]:
        return [item for found in self._gatherings(piece) for item in self.ingredients if item.line in found.lines]

    def _worded(self, pieces: list[Piece], *, aloud: bool) -> str:
        worded = [without_marked(piece.reworded(self._edits[piece.sentence], aloud=aloud)) for piece in pieces]
        said = ((sentence, *self._remarks(piece)) for piece, (sentence, _) in zip(pieces, worded, strict=True))
        text = " ".join(part for parts in said for part in parts if part)
        if not text:
            return f"You're leaving out the {self._left_out(pieces)}, so there's nothing to do here."
        stuck = [piece for piece, (_, is_clean) in zip(pieces, worded, strict=True) if not is_clean]
        return f"{text} Do this without the {self._left_out(stuck)}." if stuck else text

    def _remarks(self, piece: Piece) -> tuple[str, str]:
        verdicts, edits = self.study.verdicts[piece.sentence], self._edits[piece.sentence]
        included = _spelled_out(piece, self._gatherings(piece), self._gathered(piece))
        return included, owning_up(piece, verdicts, edits, self._adapter.adaptation.scale)

    def _left_out(self, pieces: list[Piece]) -> str:
        mentions = (mention for piece in pieces for mention in self.study.mentions_in(piece))
        going_in = (mention for mention in mentions if mention.share is not Share.NAME_ONLY)
        items = (self.study.ingredients[line] for mention in going_in for line in mention.lines[:1])
        names = [
            item.name.lower() for item in items if (swap := self._adapter.swap_for(item)) and not swap.replacements
        ]
        return listed(dict.fromkeys(names))

    def _briefly(self, piece: Piece) -> str:
        needed = (edit for edit in self._edits[piece.sentence] if not edit.is_extra)
        return without_marked(piece.reworded(needed, aloud=True))[0]

    def _uses(self, pieces: list[Piece]) -> tuple[Use, ...]:
        uses: dict[Listed, Use] = {}
        for mention in (mention for piece in pieces for mention in self.study.mentions_in(piece)):
            for use in self._uses_at(mention):
                if use.ingredient not in uses or (use.quantity and not uses[use.ingredient].quantity):
                    uses[use.ingredient] = use
        return tuple(uses.values())

    def _uses_at(self, mention: Mention) -> Iterator[Use]:
        if mention.share is Share.NAME_ONLY:
            return
        items = [item for item in self.ingredients if item.line in mention.lines]
        is_unscaled = mention.verdict is Verdict.UNSURE and self._adapter.adaptation.scale != 1
        is_known = items and not mention.is_kept_back and not is_unscaled
        amounts = amounts_for(mention, self.study.ingredients[mention.lines[0]], self._adapter) if is_known else []
        is_some = mention.share in (Share.FRACTION, Share.REST) or (mention.share is Share.SOME and mention.definite)
        all_of_it = mention.portion == 1 if mention.portion else False if is_some else None
        for index, item in enumerate(items):
            amount = amounts[index % len(amounts)] if amounts else None
            if amount and amount.quantity and not amount.quantity.unit and (unit := _counted_in(mention, item)):
                amount = replace(amount, quantity=replace(amount.quantity, unit=unit))
            if amount and amount.quantity:
                yield Use(item, amount.quantity, say(say_ingredient(amount, comment=False)), all_of_it)
            else:
                yield Use(item, all_of_it=all_of_it, again=mention.again)
