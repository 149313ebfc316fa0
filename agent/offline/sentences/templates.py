"""One sentence of the phrasebook, and the ways in which a text can be read as it.

hassil parses the templates. Its matcher is too slow for a thousand of them, so the parsed tree is walked here.
"""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import permutations
from typing import Literal

from hassil import expression as parsed
from hassil import parse_sentence

from agent.offline.phrasebook import Phrasing
from agent.tooling.registry import all_tools
from agent.tooling.slots import Slot

PASSED_OVER = "anything"  # {anything} matches any words, and is given to no parameter
ANY_WORDS = Slot("Any words")
WORD_END = re.compile(" |$")


@dataclass(frozen=True)
class Gap:
    name: str


@dataclass(frozen=True)
class Choice:
    options: tuple[Node, ...]

    @cached_property
    def by_initial(self) -> dict[str, list[Node]]:
        """The options that are worth trying before each letter, and under "" before any other."""
        initials = [{(word or "")[:1] for word in edges(option)} for option in self.options]
        return {
            letter: [option for option, own in zip(self.options, initials, strict=True) if own & {letter, ""}]
            for letter in {""}.union(*initials)
        }

    # A rule is one tree that hundreds of sentences share, so what is known of it is worked out once.
    @cached_property
    def gaps(self) -> list[str]:
        return _gaps(self.options)

    @cached_property
    def needs(self) -> frozenset[frozenset[str]]:
        by_option = [_needs(option) for option in self.options]
        if not all(by_option):
            return frozenset()
        rarest = (max(needs, key=lambda fragments: min(map(len, fragments))) for needs in by_option)
        return frozenset([frozenset().union(*rarest)])


Node = str | Gap | Choice | tuple["Node", ...]
Filled = tuple[tuple[str, str], ...]  # each slot's name and words
Progress = tuple[int, Filled]  # how far the text has been read


@dataclass(frozen=True)
class Template:
    phrasing: Phrasing
    tree: Node
    slots: Mapping[str, Slot]
    needs: frozenset[frozenset[str]]  # the text must hold one fragment of each

    @classmethod
    def of(cls, sentence: str, phrasing: Phrasing) -> Template:
        rules = tuple(phrasing.rules.items())
        tree = _tree(sentence, rules)
        return cls(phrasing, tree, {name: _slot(phrasing, name) for name in _gaps(tree)}, _needs(tree))

    @cached_property
    def endings(self) -> tuple[str, ...]:
        return tuple(edge or "" for edge in edges(self.tree, -1))

    def samples(self, count: int) -> list[str]:
        """A few of the wordings that it allows, always the same ones, and none with a slot."""
        chance = random.Random(0)
        wordings = dict.fromkeys(self.sample(chance) for _ in range(6 * count))
        return [wording for wording in wordings if "{" not in wording][:count]

    def sample(self, chance: random.Random) -> str:
        """One wording, with each slot as its name in braces."""
        return " ".join(_sample(self.tree, chance).split())

    def readings(self, text: str) -> list[Filled]:
        """Each way to share the text between the fixed words and the slots, whatever the slots would say to it."""
        padded, initials = f"{text} ", _initials(text)

        def read(node: Node, reached: list[Progress]) -> list[Progress]:
            if isinstance(node, str):
                return [(end, filled) for at, filled in reached if (end := _after(node, padded, at)) >= 0]
            if isinstance(node, Choice):
                options, found = node.by_initial, []
                for progress in reached:
                    for option in options.get(initials[progress[0]], options[""]):
                        found += read(option, [progress])
                return list(dict.fromkeys(found)) if len(found) > 1 else found
            if isinstance(node, Gap):
                return [
                    (end.start(), (*filled, (node.name, text[start : end.start()])))
                    for at, filled in reached
                    if 0 <= (start := _after(" ", padded, at)) < len(text)
                    for end in WORD_END.finditer(text, start + 1)
                ]
            for part in node:
                if not (reached := read(part, reached)):
                    break
            return reached

        return [filled for at, filled in read(self.tree, [(0, ())]) if at >= len(text)]


def edges(node: Node, step: Literal[1, -1] = 1) -> set[str | None]:
    """How it may begin or, backwards, end: "" in any way, and None if it may have no words at all."""
    if isinstance(node, str):
        return {next(iter(node.split()[::step]), None)}
    if isinstance(node, Gap):
        return {""}
    if isinstance(node, Choice):
        return {edge for option in node.options for edge in edges(option, step)}
    found: set[str | None] = set()
    for part in node[::step]:
        found |= (own := edges(part, step)) - {None}
        if None not in own:
            return found
    return found | {None}


@lru_cache(maxsize=8)
def _initials(text: str) -> list[str]:
    """The next letter from each position."""
    return [text[at:].lstrip()[:1] for at in range(len(text) + 2)]


def _after(literal: str, text: str, at: int) -> int:
    """Where the literal ends, or -1. A space in it is any gap between words, even one that has just been passed."""
    if literal[:1] == " " and (at == 0 or text[at - 1] == " "):
        literal = literal[1:]
    return at + len(literal) if text.startswith(literal, at) else -1


@cache
def _tree(sentence: str, rules: tuple[tuple[str, str], ...]) -> Node:
    return _node(_parsed(sentence), rules)


@cache
def _parsed(sentence: str) -> parsed.Expression:
    return parse_sentence(sentence).expression


def _node(expression: parsed.Expression, rules: tuple[tuple[str, str], ...]) -> Node:
    if isinstance(expression, parsed.TextChunk):
        return expression.text
    if isinstance(expression, parsed.ListReference):
        return Gap(expression.list_name)
    if isinstance(expression, parsed.RuleReference):
        return _tree(dict(rules)[expression.rule_name], rules)
    assert isinstance(expression, parsed.Group)
    items = tuple(_node(item, rules) for item in expression.items)
    if isinstance(expression, parsed.Permutation):
        return Choice(tuple(permutations(items)))
    if isinstance(expression, parsed.Alternative):
        return Choice(items)
    return items[0] if len(items) == 1 else items


def _gaps(node: Node) -> list[str]:
    if isinstance(node, tuple):
        return [name for part in node if not isinstance(part, str) for name in _gaps(part)]
    return node.gaps if isinstance(node, Choice) else [node.name] if isinstance(node, Gap) else []


def _needs(node: Node) -> frozenset[frozenset[str]]:
    if isinstance(node, tuple):
        return frozenset().union(*map(_needs, node))
    if isinstance(node, Choice):
        return node.needs
    return frozenset([frozenset([node.strip()])] if isinstance(node, str) and node.strip() else [])


def _sample(node: Node, chance: random.Random) -> str:
    if isinstance(node, Choice):
        return _sample(chance.choice(node.options), chance)
    if isinstance(node, tuple):
        return "".join(_sample(part, chance) for part in node)
    return node if isinstance(node, str) else f"{{{node.name}}}"


def _slot(phrasing: Phrasing, parameter: str) -> Slot:
    slot = None if parameter == PASSED_OVER else all_tools()[phrasing.tool].parameters[parameter].slot
    return slot or ANY_WORDS
