"""What a reading of a recipe is made of. Every `spoken` field is ready for the voice."""

from dataclasses import dataclass

from kitchen.measures.heat.temperatures import Temperature
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity
from kitchen.recipe import Recipe


@dataclass(frozen=True)
class Listed:
    """A line of the ingredient list, after scaling, converting and swapping."""

    line: int  # its place in `Recipe.ingredients`; the parts of one swap share it
    parsed: Ingredient
    spoken: str  # "two onions"
    written: str  # "2 onions, sliced"
    group: str = ""
    replaces: str = ""  # the name of the ingredient that it was swapped in for

    @property
    def name(self) -> str:
        return self.parsed.name

    @property
    def quantity(self) -> Quantity | None:
        return self.parsed.quantity


@dataclass(frozen=True)
class Use:
    """A listed ingredient that a step names."""

    ingredient: Listed
    quantity: Quantity | None = None  # how much goes in here, when that is known
    spoken: str = ""  # "fifty grams of butter", when that is known
    all_of_it: bool | None = None  # None when the recipe leaves it open
    again: bool = False  # it went in earlier, and this step only speaks of it


@dataclass(frozen=True)
class Timing:
    seconds: int | None  # the short end; None for "according to the packet"
    up_to_seconds: int | None = None
    per_side: bool = False
    label: str = ""  # its food: "pasta"
    action: str = ""  # its verb: "simmer"
    until: str = ""  # how to tell that it is done: "until golden"
    then: str = ""  # what to do when it rings: "Drain the pasta."


@dataclass(frozen=True)
class Heat:
    temperature: Temperature
    spoken: str


@dataclass(frozen=True)
class Step:
    text: str  # the source's words
    spoken: str
    written: str  # for a screen: adapted like `spoken`, but in figures
    anchor: int  # where it starts in `Recipe.method`
    section: str = ""
    uses: tuple[Use, ...] = ()
    timings: tuple[Timing, ...] = ()
    temperatures: tuple[Heat, ...] = ()


@dataclass(frozen=True)
class Reading:
    recipe: Recipe
    ingredients: tuple[Listed, ...]
    steps: tuple[Step, ...]  # never empty
    tips: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()  # sentences to say before the first step
    preparation: tuple[str, ...] = ()  # "Slice two onions."
    side: str = ""  # "rice", when only the last sentence names it
    estimated_minutes: int = 0

    def step_index_at(self, anchor: int) -> int:
        """The index of the step that holds this offset of the method."""
        return max((index for index, step in enumerate(self.steps) if step.anchor <= anchor), default=0)
