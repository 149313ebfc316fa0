"""Finding the wake word in a transcript by its sound."""

import re
from dataclasses import dataclass

from jellyfish import metaphone
from rapidfuzz import fuzz

WORD = re.compile(r"[\w']+")
GREETINGS = frozenset({"hey", "hi", "hello", "ok", "okay", "oh", "um", "uh", "so", "and", "right", "yo"})
DETERMINERS = frozenset({"a", "an", "the", "my", "your", "his", "her", "our", "their", "this", "that", "every"})
UNVOICED = str.maketrans("BJV0", "PXFF")  # in Metaphone's letters, the sounds that noise confuses
PUNCTUATION = " ,.;:!?-…\"'"


@dataclass(frozen=True)
class Call:
    request: str
    clear: bool  # if not, it counts only when the request is plainly one for Sous
    words_before: int = 0  # that are no part of the request


class WakeWord:
    def __init__(self, phrase: str) -> None:
        words = WORD.findall(phrase.lower())
        self._letters = "".join(words[1:] if len(words) > 1 and words[0] in GREETINGS else words)
        self._longest = len(words) + 1  # Whisper splits a name that it doesn't know
        self.written = phrase.strip().capitalize()

    def calls(self, text: str) -> list[Call]:
        """Each way to read the text as said to Sous, likeliest first."""
        words = list(WORD.finditer(text))
        if len(words) == 2 and all(self._likeness(word[0]) == 1 for word in words):  # Whisper doubles a lone word
            return [Call("", clear=True)]
        calls = []
        for first, word in enumerate(words):
            for last in words[first : first + self._longest]:
                if likeness := self._likeness(text[word.start() : last.end()]):
                    call = _call(text[: word.start()], text[last.end() :], alike=likeness == 1)
                    calls.append((likeness, call))
        return [call for _, call in sorted(calls, key=lambda found: (not found[1].clear, -found[0]))]

    def _likeness(self, heard: str) -> float:
        letters = "".join(WORD.findall(heard.lower()))
        if letters == self._letters:
            return 1
        spelling = fuzz.ratio(letters, self._letters) / 100
        sound, wanted = metaphone(letters), metaphone(self._letters)
        if sound == wanted and spelling >= 0.75:
            return 1
        nearness = fuzz.ratio(sound.translate(UNVOICED), wanted.translate(UNVOICED)) / 100
        return 0.9 * nearness if nearness >= 0.8 or spelling >= 0.75 else 0


def _call(before: str, after: str, *, alike: bool) -> Call:
    """A name that is called begins or ends its sentence, or stands between commas; "the chef" is only mentioned."""
    *earlier, clause = re.split(r"[,.;:!?]", before.lower())
    leading = WORD.findall(clause)
    opens = GREETINGS.issuperset(leading)
    if WORD.search(after):
        set_off = after[0] in PUNCTUATION.strip() and not DETERMINERS.intersection(leading[-2:])
        begins_all = opens and not earlier
        clear = alike and (begins_all or (opens and set_off) or "hey" in leading[-1:])
        return Call(after.lstrip(PUNCTUATION), clear, len(WORD.findall(before)))
    if GREETINGS.issuperset(WORD.findall(before.lower())):
        return Call("", alike)
    sentence = re.split(r"[.!?]\s", before.rstrip(PUNCTUATION))[-1]
    if opens and before.rstrip()[-1] != "," and len(WORD.findall(before)) > 8:
        return Call("", alike)  # called straight after other talk
    return Call(sentence, alike and opens)
