"""A method as sentences of words, each with its place, and what grammar can be told from word lists."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kitchen.foods.names import stem
from kitchen.foods.table import food_named
from kitchen.measures.durations import Duration, find_durations
from kitchen.measures.heat.temperatures import Temperature, find_temperatures
from kitchen.measures.quantities import IN_A_NAME, FoundQuantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.outline import Paragraph
from kitchen.speech.sentences import sentence_spans

LONGEST_SENTENCE = 600  # characters
_TOKEN = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*|\d+|\S")
_BEFORE_A_VERB = {"to", "or", "before", "by", "after", "while", "keep", "continue", "start", "can", "it", "them", "not"}
_OPENINGS = lexicon.OPENERS | lexicon.FOLLOWERS | lexicon.DETERMINERS | {"you", "they", "i", "we", "be", "("}
SHORT_UNIT = re.compile(r"[\d¼-¾⅐-⅞] ?(?:tsp|tbsp|oz|lb)\.", re.IGNORECASE)
_TO_QUARTER = re.compile(r"(?:^|(?<=and )|(?<=then )|(?<=, ))quarter (?!of\b|an?\b)", re.IGNORECASE)
_CLAUSE_MARKS = frozenset(",;:.(–—-")


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a number or a mark. Offsets are within its sentence."""

    text: str  # in lower case
    stem: str  # the same for singular and plural
    start: int
    end: int


NO_WORD = Word("", "", 0, 0)


def words_of(text: str) -> list[Word]:
    plain = text.replace("é", "e")
    return [Word(word[0].lower().replace("&", "and"), stem(word[0]), *word.span()) for word in _TOKEN.finditer(plain)]


def stems_of(text: str) -> list[str]:
    return [word.stem for word in words_of(text) if word.text[0].isalpha()]


def is_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in ("jelly", "belly", "chilly")


@lru_cache(maxsize=4096)
def verb_of(word: str) -> str:
    """The verb that a word such as "stir" or "chopping" is a form of."""
    root = word.removesuffix("ing")
    forms = (
        (word,) if root == word or word in lexicon.MADE or word == "seasoning" else (word, root, root + "e", root[:-1])
    )
    return next((form for form in forms if form in lexicon.VERBS), "")


def ends_a_phrase(word: str) -> bool:
    """Whether the noun before this word is complete. A verb counts, since commas get left out."""
    if not word.isalpha() or word in lexicon.FOLLOWERS or word in lexicon.DETERMINERS or is_adverb(word):
        return True
    is_verb = verb_of(word) and word not in lexicon.ALSO_NOUNS | lexicon.ALSO_ADJECTIVES | {"layer", "roll"}
    return bool(is_verb) or word.endswith("ed") or word in ("using", "making", "you")


@dataclass(eq=False)
class Sentence:
    text: str
    start: int  # in the method
    paragraph: Paragraph
    number: int
    is_for_one_piece: bool = False  # it tells how to fill one tortilla of many
    pieces_from: int = LONGEST_SENTENCE  # the offset after which the work may be on one piece of many

    @cached_property
    def words(self) -> list[Word]:
        return words_of(self.text)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.words)

    @cached_property
    def quantities(self) -> list[FoundQuantity]:
        found = (each for each in find_quantities(self.text) if not IN_A_NAME.match(self.text, each.start))
        return [each for each in found if each.quantity.unit or not _TO_QUARTER.match(self.text, each.start)]

    @cached_property
    def durations(self) -> list[Duration]:
        return find_durations(self.text)

    @cached_property
    def temperatures(self) -> list[Temperature]:
        return find_temperatures(self.text)

    @cached_property
    def verbs(self) -> dict[int, str]:
        """The verb of each clause, by its place among the words."""
        return {
            index: verb for index, word in enumerate(self.words) if (verb := verb_of(word.text)) and self._acts(index)
        }

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    def index_at(self, offset: int) -> int:
        """The place of the first word that starts at or after this offset."""
        return bisect_left(self.words, offset, key=lambda word: word.start)

    def clause_at(self, index: int) -> range:
        """The words from the verb before this one up to the next verb."""
        start = max((at for at in self.verbs if at <= index), default=0)
        return range(start, min((at for at in self.verbs if at > index), default=len(self.words)))

    def verb_at(self, index: int) -> str:
        return self.verbs.get(self.clause_at(index).start, "")

    def _counts_tins(self, index: int) -> bool:
        """As after "butter" in "butter 4 small ramekins"."""
        counts = (found for found in self.quantities if found.start == self.word(index).start)
        is_count = any(kind_of(found.quantity.unit) not in ("weight", "volume") for found in counts)
        return is_count and any(word.stem in lexicon.COOKWARE for word in self.words[index : index + 10])

    def _follows_the_opening(self, index: int) -> bool:
        """As the "brown" of "In a skillet, brown beef" does, which is no colour since the sentence needs a verb."""
        word, after = self.word(index), self.word(index + 1).text
        is_next = self.word(0).text in ("in", "over") and self.text.find(", ") + len(", ") == word.start
        return is_next and after.isalpha() and after not in ("and", "or") and not food_named(f"{word.text} {after}")

    def _acts(self, index: int) -> bool:
        """Whether a word that could be a verb is one here: "butter the tin", but not "flour, butter and salt"."""
        word, before, after = self.word(index).text, self.word(index - 1).text, self.word(index + 1).text
        opens = not before or before in _CLAUSE_MARKS or before in lexicon.OPENERS or is_adverb(before)
        is_after_a_pan = before in lexicon.COOKWARE and self.word(0).text in ("in", "into", "to")  # "In a wok heat oil"
        opens = opens or (is_after_a_pan and word in lexicon.VERBS - lexicon.COOKWARE)
        has_object = after in lexicon.DETERMINERS
        if self._follows_the_opening(index) and word in lexicon.COOKING | lexicon.ADDING:
            return True
        if word in lexicon.ALSO_NOUNS:
            has_object = has_object or (word == "cream" and after in ("butter", "together") and before != "and")
            has_object = has_object or (word in lexicon.GREASING and self._counts_tins(index + 1))
            return (opens and has_object) or (not before and after not in (",", "and", ":"))
        if before in lexicon.DETERMINERS - {"it", "them"} or before in ("of", "with", "in", "on", "into", "from"):
            return False
        if word in lexicon.ALSO_ADJECTIVES and before:
            return has_object or (opens and (after in lexicon.FOLLOWERS or not after.isalpha()))
        if word == "taste" and before == "to":
            return False
        return opens or word in lexicon.PLAIN_VERBS or after == "the" or before in _BEFORE_A_VERB


def _rejoined(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The stop in "1 tsp. Dijon mustard" ends nothing, which only the word after it can show."""
    joined = spans[:1]
    for start, end in spans[1:]:
        opening = words_of(text[start : min(start + 30, end)])[0].text
        is_new = verb_of(opening) or is_adverb(opening) or opening in _OPENINGS
        unit = SHORT_UNIT.search(text, max(0, joined[-1][1] - 8), joined[-1][1])
        if unit and unit.end() == joined[-1][1] and not is_new:
            joined[-1] = joined[-1][0], end
        else:
            joined.append((start, end))
    return joined


def _bounded(text: str, spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The work on a sentence grows with the square of its length, so an endless one is cut."""
    for start, end in spans:
        while end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            gaps = (text.rfind(gap, start + LONGEST_SENTENCE // 2, limit) for gap in (", ", " "))
            cut = next((gap + 1 for gap in gaps if gap > 0), limit)
            yield start, start + len(text[start:cut].rstrip())
            start = end - len(text[cut:end].lstrip())
        yield start, end


def sentences_of(method: str, paragraphs: list[Paragraph]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for paragraph in paragraphs:
        text = method[paragraph.start : paragraph.end].replace("\n", " ")
        for start, end in _bounded(text, _rejoined(text, sentence_spans(text))):
            sentences.append(Sentence(text[start:end], paragraph.start + start, paragraph, len(sentences)))
    return sentences
