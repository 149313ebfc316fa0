"""What a sentence is about: what it names or, failing that, what the last turn was about."""

import re
from dataclasses import dataclass
from functools import cached_property

from agent.offline.house_talk.mentions import Mentions
from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tools.household.checks.naming import last_check
from agent.tools.shopping.naming import last_named
from kitchen.shopping.days import DAY

_THE_LIST = re.compile(r"\b(?:(?:the|my|our) (?:\w+ )?(?:list|shopping|shop|groceries)|on there)\b")
_THE_PLAN = re.compile(r"\bthe (?:\w+ )?(?:plan|week)\b")
_ON_THE_PLAN = ("plan_dinners", "swap_dinner", "read_meal_plan")


@dataclass(frozen=True)
class Topic:
    said: Mentions
    context: Context

    @cached_property
    def last(self) -> Call:
        """The last request, in full."""
        memory = self.context.memory
        return memory.reply.answers or (memory.calls[-1] if memory.calls else Call(""))

    @property
    def named_foods(self) -> str:
        return next((thing.words for thing in self.said.things if thing.is_food), "")

    @property
    def named_dish(self) -> str:
        return next((thing.dish for thing in self.said.things if thing.dish), "")

    @cached_property
    def last_dish(self) -> str:
        """None of several that were suggested."""
        offered, checked = self.context.memory.offered, last_check(self.context)
        for dish in (checked and checked.arguments["dish"], *self.last.arguments.values()):
            if isinstance(dish, str) and self.context.kitchen.cookbook.get(dish):
                return dish
        return offered[0].recipe_id if len(offered) == 1 else ""

    @cached_property
    def last_foods(self) -> str:
        return (
            ""
            if self.context.memory.reply.offered or self.last_dish in self.last.arguments.values()
            else last_named(self.context)
        )

    @property
    def foods(self) -> str:
        return self.named_foods if self.said.things else self.last_foods

    @property
    def dish(self) -> str:
        return self.named_dish if self.said.things else self.last_dish

    @property
    def is_of_a_dish(self) -> bool:
        """Rather than of a food. It may be of all the dishes suggested."""
        if self.said.things:
            return self.said.things[0].is_made
        return not self.last_foods and bool(self.last_dish or self.context.memory.offered)

    @property
    def is_of_several(self) -> bool:
        return not self.said.things and self.is_of_a_dish and not self.last_dish

    @property
    def names_the_list(self) -> bool:
        return bool(_THE_LIST.search(self.said.text))

    @property
    def is_of_the_list(self) -> bool:
        return self.names_the_list or (not self.said.things and self.context.holds("at the list"))

    @property
    def is_of_the_plan(self) -> bool:
        just_planned = not self.said.things and any(call.name in _ON_THE_PLAN for call in self.context.memory.calls)
        return bool(just_planned or _THE_PLAN.search(self.said.text)) and self.context.holds("planned")

    @property
    def day(self) -> str:
        return found[0] if (found := DAY.search(self.said.text)) else ""


def call(name: str, **arguments: str | None) -> Call:
    return Call(name, {parameter: words for parameter, words in arguments.items() if words})
