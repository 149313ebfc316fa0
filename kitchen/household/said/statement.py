"""A whole statement: each claim that it makes or denies, and who is only visiting."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kitchen.foods.restrictions import things_to_avoid
from kitchen.household.needs import YOU, Kind
from kitchen.household.said import phrases
from kitchen.household.said.cues import Cue, find_cues
from kitchen.household.said.days import DAY
from kitchen.household.said.foods import EXCEPT, foods_ending, foods_opening
from kitchen.household.said.people import SAME, SOMEONE, people_ending, person_named
from kitchen.household.said.rewordings import REWORDINGS

A_GUEST = "your guest"


@dataclass(frozen=True)
class Claim:
    people: tuple[str, ...]
    kind: Kind | None  # none for what is about any kind, as "I can eat eggs" is
    foods: tuple[str, ...]  # none in "I have an allergy"
    denied: bool = False


@dataclass
class Statement:
    text: str = ""
    claims: list[Claim] = field(default_factory=list)
    visitors: list[str] = field(default_factory=list)
    residents: list[str] = field(default_factory=list)
    days: list[re.Match[str]] = field(default_factory=list)
    asks: bool = False
    has_subject: bool = False
    is_plain: bool = False  # it speaks of an allergy in so many words, so it counts whatever else is said
    leftover: str = ""

    @property
    def people(self) -> list[str]:
        claimed = (person for claim in self.claims for person in claim.people)
        return list(dict.fromkeys([*self.visitors, *self.residents, *claimed]))


def _own_foods(cue: Cue, words: str, before: str) -> tuple[list[str], str]:
    if cue.foods == "itself":
        name = "gluten" if "liac" in words else "alcohol" if "teetotal" in words else words.removesuffix("s")
        return ["vegetarian" if name == "meat free" else name], before
    return foods_ending(before, unknown_too=cue.any_food) if cue.foods == "before" else ([], before)


def _filled_in(found: re.Match[str]) -> str:
    return found[0] if person_named(found["who"]) is None else f"{found[0].removesuffix('to ')}allergic to "


class _Reader:
    """Between two cues lie the first one's foods, and then the second one's subject and verb."""

    def __init__(self, text: str) -> None:
        self.statement = Statement(text, days=list(DAY.finditer(text)))
        text = " ".join(re.sub(r"(?<=\w)'s\b", " 's", DAY.sub(" ", text.replace(" .", " ,"))).split())
        text = phrases.WHO.sub("", text)
        text = phrases.ELIDED.sub(_filled_in, text) if "allergic to" in text else text
        self._people: tuple[str, ...] = (SAME,)
        self._cue: Cue | None = None
        self._left: list[str] = []
        reached = 0
        for cue, found in find_cues(text):
            self._read(cue, found[0], text[reached : found.start()].strip())
            reached = found.end()
        self._finish(text[reached:].strip())
        self.statement.leftover = " ".join(
            " ".join(phrases.ASIDE.sub(" ", part.strip()) for part in self._left).split()
        )

    def _subject(self, text: str) -> tuple[list[str], str, str]:
        """The people that a text ends in, the verb and adverbs after them, and what comes before."""
        lead = phrases.LEAD.search(text)
        verb, before = (lead[0].strip(), text[: lead.start()]) if lead else ("", text)
        # In "goodness, my son is allergic" the first word is nobody.
        may_be_several = not self._cue and (" and " in before or not re.match(r"(?:is|'s|am|has)\b", verb))
        people, rest = people_ending(before, several=may_be_several or bool(re.search(r"\b(?:are|both|all)\b", verb)))
        if self._cue and self._cue.foods == "after" and not rest.strip(" ,"):
            # The foods can't be missing, so the first of these is one: "allergic to quorn and we are vegan".
            people, rest = people_ending(before, several=False) if len(people) > 1 else (people, rest)
        return people, verb, rest.strip()

    def _read(self, cue: Cue, words: str, gap: str) -> None:
        statement = self.statement
        foods, gap = _own_foods(cue, words, gap)
        people, verb, before = self._subject(gap)
        if affected := phrases.AFFECTED.match(words):
            people, before = [person_named(affected[1].removesuffix(" stomach")) or SOMEONE], gap
        elif self._cue and self._cue.foods == "after" and len(foods) > 1 and not (gap or verb):
            before, foods = " , ".join(foods[:-1]), foods[-1:]  # "allergic to nuts, eggs and gluten free"
        denied = self._is_denied(words, people, verb, gap)
        if told := phrases.TOLD_TO_FORGET.search(before):
            denied, before = True, before[: told.start()]
        statement.asks |= bool(phrases.ASKS.search(before)) or (
            people in ([], [SAME]) and phrases.OPENS_A_QUESTION.match(gap) is not None
        )
        statement.asks |= bool(affected and not self._cue and phrases.WOULD_IT.match(statement.text))
        statement.has_subject |= bool(people)
        statement.is_plain |= cue.any_food or cue.kind == "allergy" or "liac" in words
        self._finish(before)
        self._people = tuple(person for person in people if person != SAME) or self._last_spoken_of(people)
        if cue.foods in ("visits", "lives here"):
            self._stay(cue, is_of_a_diet=not gap)
        else:
            is_a_label = cue.kind == "diet" and cue.foods != "after" and (people or not statement.claims)
            if is_a_label and not (told or phrases.KEEPS_TO.search(verb)):
                self._left.append(words)  # as in "I have vegan butter"
            statement.claims.append(Claim(self._people, cue.kind, tuple(foods), denied != cue.denies))
        self._cue = cue

    def _last_spoken_of(self, pronouns: list[str]) -> tuple[str, ...]:
        """With no subject, the last one. "He" is never the speaker."""
        others = [person for person in self.statement.people if person != YOU]
        return tuple(others[-1:] or [SAME]) if pronouns and self._people == (YOU,) else self._people

    def _is_denied(self, words: str, people: list[str], verb: str, gap: str) -> bool:
        claims = self.statement.claims
        if claims and not people and re.fullmatch(r"n?or(?: an?)?", gap):
            return claims[-1].denied
        none_of_it = re.match(r"no\b", verb) and re.match(r"allerg(?:y|ies)", words)
        return bool(phrases.DENIED.search(verb) or none_of_it or phrases.NOBODY.search(gap))

    def _stay(self, cue: Cue, *, is_of_a_diet: bool) -> None:
        claims = self.statement.claims
        if is_of_a_diet and claims and self._cue and self._cue.foods == "itself":  # "I have a vegan coming"
            self._people = (A_GUEST,)
            claims[-1] = replace(claims[-1], people=self._people)
        (self.statement.visitors if cue.foods == "visits" else self.statement.residents).extend(self._people)

    def _finish(self, text: str) -> None:
        """Gives the last claim what follows its cue."""
        cue, claims = self._cue, self.statement.claims
        if cue is None or cue.foods in ("visits", "lives here"):
            self._left.append(text)
            return
        claim, text, others = _with_others(claims.pop(), text)
        if cue.foods == "before" and (gone := phrases.GONE.match(text)):
            claim, text = replace(claim, denied=True), text[gone.end() :]
        turn = EXCEPT.search(text) or (re.search(r"(?<=.) (?:but )?(?:just|only)\b", text) if claim.denied else None)
        main, excepted = (text[: turn.start()], text[turn.end() :]) if turn else (text, "")
        if cue.foods == "after" or not claim.foods:
            found = foods_opening(main, unknown_too=cue.any_food and cue.foods == "after")
            claim, main = replace(claim, foods=tuple(found.names)), found.rest
        if (whom := phrases.FOR_WHOM.match(main.strip())) and (person := person_named(whom["who"])):
            claim, main = replace(claim, people=(person,)), ""
        exceptions = foods_opening(excepted, unknown_too=False)
        if exceptions.names:
            flipped = Claim(claim.people, claim.kind or "intolerance", tuple(exceptions.names), not claim.denied)
            claims += [claim, flipped] if claim.foods else [flipped]
        else:
            claims += self._completed(claim, refers_back=bool(re.match(r"(?:it|them|those|that)\b", main)))
        claims += [replace(claim, people=(person,), denied=denied) for person, denied in others]
        self._left += [re.sub(r"^(?:it|them|those|that|anything|everything)\b", "", main.strip()), exceptions.rest]

    def _completed(self, claim: Claim, *, refers_back: bool) -> list[Claim]:
        """In "I can not have nuts, I am allergic", the foods are those just named."""
        if claim.foods:
            return [claim]
        earlier = next((each for each in reversed(self.statement.claims) if each.foods), None)
        if earlier and claim.denied:
            return []  # "I hate nuts, I am not allergic" says no more
        if earlier and (refers_back or not earlier.denied) and claim.kind != "diet":
            return [replace(claim, foods=earlier.foods)]
        if claim.kind != "allergy":
            self._left.append("?")
            return []
        before = " ".join(self._left)
        refused = re.search(rf"(?:\b(?:no|without|out|skip|hold|not want)\b{'|^' * refers_back})(.*)", before)
        named = refused[1] if refused and not claim.denied else ""
        return [replace(claim, foods=tuple(named[start:end] for start, end in things_to_avoid(named)))]


def _with_others(claim: Claim, text: str) -> tuple[Claim, str, list[tuple[str, bool]]]:
    """Takes in "and so is my son". Of "but my son is", gives who that is and whether it is denied of them."""
    for found in list(phrases.LIKEWISE.finditer(text)):
        if person := person_named(found["who"] or found["too"]):
            claim, text = replace(claim, people=(*claim.people, person)), text.replace(found[0], "").strip()
    if unlike := re.search(r" (?:is|am|are)( not)?(?: though)?$", text):
        people, before = people_ending(text[: unlike.start()], several=False)
        if people and people != [SAME] and things_to_avoid(before + " ".join(claim.foods)):
            return claim, before, [(people[0], bool(unlike[1]))]
    return claim, text, []


@lru_cache(maxsize=256)
def read_statement(text: str) -> Statement:
    text = phrases.NO_OTHERS.sub("", text).strip()  # which says nothing of those that there are
    for pattern, plainly in REWORDINGS:
        text = pattern.sub(plainly, text)
    return _Reader(text).statement if find_cues(text) else Statement()
