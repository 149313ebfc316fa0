"""Each place where a method names an ingredient, and what the words around it say of how much is meant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity, Quantity
from kitchen.measures.units import kind_of
from kitchen.measures.words import singular
from kitchen.reading import lexicon
from kitchen.reading.ingredients.names import Fit, Names, Naming, with_form, without_unit
from kitchen.reading.method.words import Sentence, ends_a_phrase, is_adverb
from kitchen.reading.scaling.figures import Verdict

_FLAGS = re.VERBOSE | re.IGNORECASE
_LEAD = re.compile(
    r"""\b(?: (?P<rest> (?:the\ )? (?:rest|remainder|(?:other|second|remaining)\ half)\ of\ (?:the\ |your\ )?
                      | (?:the\ |your\ )? (?:remaining|leftover)\ )
            | (?P<definite> (?:all\ (?:of\ )?)? (?:the|your)\ ) )$""",
    _FLAGS,
)
_AFTER_AMOUNT = re.compile(
    r"\.?(?: or so| more)?(?: each)?(?P<of> of)?(?P<article> an?| the| your)?(?P<rest> remaining| reserved)? +", re.I
)
_AMOUNT_FOLLOWS = re.compile(r" ?(?:\( ?|[:–-] )(?:about |approx\.? |roughly |around |~)?", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:for|make|making|prepare|preparing|but|without|instead of|replace|omit|skip) $", re.IGNORECASE
)
_EXCEPT = re.compile(
    r"\b(?:except|excluding|apart from|other than|save for|(?:ingredients|everything|all),? (?:but|bar|minus))\b", re.I
)
_ENDS_AN_EXCEPTION = frozenset(("in", "into", "to", "with", "then", "until", ";", ")"))
_ALL_BUT = re.compile(r"\ball (?:but|except|bar|save)(?: for)?(?: about| around)? $", re.IGNORECASE)
_NEXT_ITEM = re.compile(r"(?: \([^()]*\))?(?:,? and| &|,) ?", re.IGNORECASE)
_LABEL = re.compile(r"(?:[^\s:,]+ ){0,4}[^\s:,]+:")
_IF_IT_NEEDS_IT = re.compile(r"if (?:needed|necessary|[\w' ]{0,30}\b(?:too \w+|dry|thick|sticks?)),", re.IGNORECASE)
_CITRUS = ("lemon", "lime", "orange")
_PARTICLES = ("out", "up", "off")  # "the scraped out pod"
_TENDING = ("stirring", "turning", "basting", "flipping")
_BY_EYE = re.compile(
    r""",?(?:\ (?:and\ )?(?:\w+\ ){0,2}pepper,?)?\ \(?
        (?: (?:according\ )?to\ (?:your\ )?(?:taste|liking|preference)
          | (?:as|if)\ (?:needed|necessary|required|desired)
          | to\ (?:just\ )?cover
          | for\ deep | to\ an?\ [^,.]{0,15}depth
          | until\ [\w ]{0,25}\b(?:covered|submerged)
          | if\ (?!using|you(?:'re|\ are)\ using)[\w' ]{0,25}\b(?:too|dry|thick|stiff|sticky|runny) )""",
    _FLAGS,
)


class Share(Enum):
    WHOLE = auto()  # "the butter"
    STATED = auto()  # "50 g of the butter"
    FRACTION = auto()  # "half the butter"
    REST = auto()  # "the remaining butter"
    SOME = auto()  # "a little butter"
    PART = auto()  # "the egg whites"
    SPOKEN_OF = auto()  # "once the butter has melted"
    NAME_ONLY = auto()  # "the butter mixture", "for the chicken:"


@dataclass(eq=False)
class Mention:
    sentence: Sentence
    naming: Naming
    first: int  # the place of its first word, with any that describe it
    start: int  # the offset of its first word, with any article or "half of the"
    share: Share
    lines: tuple[int, ...] = ()  # more than one while it is unclear which is meant
    definite: bool = False
    stated: FoundQuantity | None = None
    of_the_rest: bool = False
    covers_the_next: bool = False  # "half the butter and sugar"
    part: str = ""  # the "yolk" of "the egg yolks"
    portion: Fraction | None = None  # of the listed amount, where that is certain
    again: bool = False
    is_the_only_use: bool = False
    leaves_a_rest: bool = False  # a later mention takes "the remaining"
    is_accounted_for: bool = False  # the method's amounts add up to the list's
    needs_an_article: bool = False  # or the amount before it would seem to cover it: "2 onions and peppers"
    verdict: Verdict = Verdict.STAYS  # on its stated amount
    repeated: bool = False  # the method goes on to say "repeat"

    @property
    def end(self) -> int:
        return self.sentence.words[self.naming.after - 1].end

    @property
    def name_start(self) -> int:
        return self.sentence.words[self.naming.first].start

    @property
    def name(self) -> str:
        return self.sentence.text[self.name_start : self.end]

    @property
    def modifiers(self) -> list[str]:
        return [word.text for word in self.sentence.words[self.first : self.naming.first]]

    @property
    def verb(self) -> str:
        return self.sentence.verb_at(self.first)

    @property
    def before(self) -> str:
        """The word in front of the whole phrase."""
        return self.sentence.word(self.sentence.index_at(self.start) - 1).text

    @property
    def is_the_rest(self) -> bool:
        """As "the remaining 2 eggs" are, but not "2 of the remaining eggs"."""
        return self.of_the_rest and not self.definite

    @property
    def is_kept_back(self) -> bool:
        """Whether its amount is what stays out, as in "all but 3 tbsp of the cream"."""
        return bool(self.stated and _ALL_BUT.search(self.sentence.text, max(0, self.start - 30), self.start))

    @property
    def is_excepted(self) -> bool:
        """Whether it stands in the list after an "except", which ends at the next verb, bracket or "in a bowl"."""
        sentence = self.sentence
        found = list(_EXCEPT.finditer(sentence.text, 0, self.start))
        between = range(sentence.index_at(found[-1].end()), self.first) if found else range(0)
        ends = (at in sentence.verbs or sentence.words[at].text in _ENDS_AN_EXCEPTION for at in between)
        return bool(found) and not any(ends)

    @property
    def following(self) -> str:
        return self.sentence.word(self.naming.after).stem


def find_mentions(sentence: Sentence, names: Names, ingredients: Sequence[Ingredient]) -> list[Mention]:
    mentions: list[Mention] = []
    for naming in names.find(sentence.text, sentence.words):
        if naming.after - naming.first == 1 and naming.first in sentence.verbs:
            continue  # "butter the tin"
        naming = with_form(sentence, without_unit(sentence, naming), ingredients)
        if mentions and mentions[-1].naming.after > naming.first:
            continue
        mention = _read_lead(sentence, naming, mentions[-1].naming.after if mentions else 0)
        if _is_a_fraction_of_several(mention, ingredients):
            mention.share = Share.FRACTION
        elif mention.share is Share.WHOLE and mention.is_excepted:
            mention.share = Share.NAME_ONLY
        elif mention.share is Share.WHOLE:
            mention.share = _share_by_grammar(mention, names, mentions[-1] if mentions else None)
        _read_tail(mention)
        mention.definite = mention.definite or bool(
            mentions and continues(mention, mentions[-1]) and mentions[-1].definite and mention.share is Share.WHOLE
        )
        mentions.append(mention)
    for mention, following in zip(mentions[-2::-1], mentions[:0:-1], strict=True):
        _share_a_noun(mention, following, ingredients)
    return mentions


def continues(mention: Mention, previous: Mention) -> bool:
    """Whether it is the next item of a list, as the sugar is in "the butter and sugar"."""
    return bool(_NEXT_ITEM.fullmatch(mention.sentence.text, previous.end, mention.start))


def _is_a_fraction_of_several(mention: Mention, ingredients: Sequence[Ingredient]) -> bool:
    """Of six, "1/3 egg whites" is two of them."""
    stated = mention.stated and mention.stated.quantity
    listed = [ingredients[line].quantity for line in mention.naming.fits]
    is_plural = singular(mention.name) != mention.name
    return bool(stated and not stated.unit and stated.amount < 1 and is_plural) and all(
        each and each.amount > 1 for each in listed
    )


def _read_lead(sentence: Sentence, naming: Naming, earliest: int) -> Mention:
    first = naming.first
    while first > earliest and _describes(sentence, first - 1):
        first -= 1
    start = sentence.words[first].start
    for found in sentence.quantities:
        if found.end > sentence.words[naming.first].start or kind_of(found.quantity.unit) == "length":
            continue
        if gap := _AFTER_AMOUNT.fullmatch(sentence.text, found.end, max(start, found.end + 1)):
            is_fraction = not found.quantity.unit and found.quantity.amount < 1 and (gap["of"] or gap["article"])
            share = Share.FRACTION if is_fraction and not (gap["article"] or "").startswith(" a") else Share.STATED
            lead = _LEAD.search(sentence.text, max(0, found.start - 30), found.start)
            if share is Share.FRACTION and sentence.text[: found.start].endswith(("other ", "second ", "remaining ")):
                break
            definite, of_the_rest = gap["article"] in (" the", " your"), bool(gap["rest"] or (lead and lead["rest"]))
            first = max(first, sentence.index_at(found.end))
            return Mention(sentence, naming, first, found.start, share, (), definite, found, of_the_rest)
    if lead := _LEAD.search(sentence.text, max(0, start - 30), start):
        return Mention(
            sentence, naming, first, lead.start(), Share.REST if lead["rest"] else Share.WHOLE, definite=True
        )
    if (article := sentence.word(first - 1)).text in ("a", "an"):
        one = FoundQuantity(article.start, article.end, Quantity(Fraction(1)))
        return Mention(sentence, naming, first, article.start, Share.STATED, stated=one)
    return Mention(sentence, naming, first, start, Share.WHOLE)


def _describes(sentence: Sentence, index: int) -> bool:
    word, following = sentence.word(index).text, sentence.word(index + 1).text
    if index in sentence.verbs or word in lexicon.UNMEASURED:
        return False
    if word in ("and", ","):  # "peeled and chopped"
        return following.endswith("ed") and sentence.word(index - 1).text in lexicon.PREPARATIONS
    return word in lexicon.DESCRIBING | lexicon.CHANGED | lexicon.COLOURS or (
        is_adverb(word) and following in lexicon.DESCRIBING
    )


def _share_by_grammar(mention: Mention, names: Names, previous: Mention | None) -> Share:
    sentence, before = mention.sentence, mention.before
    index = sentence.index_at(mention.start) - 1
    label = _LABEL.match(sentence.text)
    if _TITLE.search(sentence.text, max(0, mention.start - 12), mention.start) or (label and mention.end < label.end()):
        return Share.NAME_ONLY
    if before == "of":
        return Share.PART if sentence.word(index - 1).stem in lexicon.PARTS else Share.SOME
    is_subject = before in lexicon.SUBORDINATORS and sentence.word(index - 1).text != "well"
    is_tended = before in _TENDING and mention.following not in ("in", "into", "through")
    if is_subject or is_tended or before == "not" or mention.verb in lexicon.REMOVING - {"return"}:
        return Share.SPOKEN_OF
    if before in lexicon.UNMEASURED or before in ("each", "every", "another", "other", "or", "("):
        return Share.SOME
    if mention.definite:
        return Share.WHOLE
    if _BY_EYE.match(sentence.text, mention.end) or _IF_IT_NEEDS_IT.match(sentence.text):
        return Share.SOME
    if before in (",", "and"):
        return _share_in_a_list(mention, names, previous)
    if index in sentence.verbs or before in lexicon.PREPOSITIONS or before == ":":
        return Share.SOME if sentence.word(index - 1).text.endswith("ed") and before in _PARTICLES else Share.WHOLE
    is_measured = any(0 < index + 1 - sentence.index_at(found.end) <= 2 for found in sentence.quantities)
    return Share.SOME if is_measured else Share.SPOKEN_OF  # "750 g undyed haddock"


def _share_in_a_list(mention: Mention, names: Names, previous: Mention | None) -> Share:
    """In "half the butter and sugar" and "a pinch of salt and pepper", the amount may cover both."""
    sentence = mention.sentence
    index = sentence.index_at(mention.start) - 2
    if not previous or not continues(mention, previous):
        is_cut_short = sentence.word(index).text in lexicon.COLOURS | lexicon.DESCRIBING  # "red and green peppers"
        is_unmeasured = any(sentence.word(at).text in (*lexicon.UNMEASURED, "pinch") for at in range(index - 3, index))
        return Share.SOME if is_cut_short or is_unmeasured else Share.WHOLE
    if previous.share is Share.PART and previous.before == "of" and mention.name.lower().rstrip("s") in _CITRUS:
        return Share.PART  # "the rind of the orange and lime"
    if previous.share is Share.STATED:
        is_shared = "each" in sentence.text[previous.start : previous.end] or mention.name.lower().endswith("pepper")
        return Share.SOME if is_shared else Share.WHOLE
    previous.covers_the_next = previous.share is Share.FRACTION
    is_unmeasured = previous.share is Share.SOME and (previous.before in (*lexicon.UNMEASURED, "of", ",", "and"))
    return Share.SOME if is_unmeasured or previous.share is Share.FRACTION else Share.WHOLE


def _read_tail(mention: Mention) -> None:
    sentence = mention.sentence
    word = sentence.word(mention.naming.after)
    if word.stem in lexicon.PARTS:
        is_plain = mention.share is Share.WHOLE and ends_a_phrase(sentence.word(mention.naming.after + 1).text)
        mention.part = word.stem if is_plain else ""
        mention.share = mention.share if mention.share in (Share.STATED, Share.NAME_ONLY) else Share.PART
    elif word.text in lexicon.COPULAS:
        mention.share = Share.SPOKEN_OF if mention.share is Share.WHOLE else mention.share
    elif word.stem in lexicon.MADE or not (ends_a_phrase(word.text) or word.stem in lexicon.CUTS):
        mention.share = Share.NAME_ONLY
    elif word.text in ("/", "-") and word.start == mention.end and mention.share is Share.WHOLE:
        mention.share = Share.SOME
    elif mention.share in (Share.WHOLE, Share.REST) and (gap := _AMOUNT_FOLLOWS.match(sentence.text, mention.end)):
        mention.stated = next((found for found in sentence.quantities if found.start == gap.end()), None)
        if mention.stated and kind_of(mention.stated.quantity.unit) != "length":
            mention.share = Share.STATED
        else:
            mention.stated = None


def _share_a_noun(mention: Mention, following: Mention, ingredients: Sequence[Ingredient]) -> None:
    """In "the egg and milk mixture" and "the lemon and orange zest", the last noun belongs to both."""
    if (
        following.start < following.sentence.words[following.first].start
        or following.before != "and"
        or following.first != mention.naming.after + 1
    ):
        return
    parts = {"zest", "juice"} & {following.sentence.word(following.naming.after - 1).stem, following.following}
    is_citrus = mention.name.lower().removesuffix("s") in _CITRUS
    if following.share is Share.NAME_ONLY and following.following in ("mix", "mixture", "filling", "stuffing"):
        mention.share = Share.NAME_ONLY
    elif parts and is_citrus and not all(ingredients[line].part.endswith(tuple(parts)) for line in mention.naming.fits):
        mention.share = following.share = Share.PART
        following.part = ""


def is_loose(mention: Mention) -> bool:
    return all(mention.naming.fits.get(line, Fit.LOOSE) is Fit.LOOSE for line in mention.lines)
