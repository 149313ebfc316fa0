"""Starting a dish by a title that Whisper has garbled. Run `python -m benchmarks.search.spoken_titles`."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import main
from agent.conversation import Conversation
from benchmarks.data import held_out, test_data
from benchmarks.hearing import sounds
from benchmarks.recipes.real import real_recipes
from kitchen.sounds import letters
from kitchen.store.database import FILE_NAME, Store
from voice.hearing.whisper import Whisper

SNR_DB = 15
EVERY = 3  # of the titles


def heard(whisper: Whisper, title: str, held: bool) -> str:
    """With no prompt and no prior, so that only the matching of names is measured."""
    voices = [voice for voice in sounds.VOICES[held] if voice.startswith("flite")]
    random = sounds.seeded(title)
    speech = sounds.synthetic(f"Let's make {title.replace('&', 'and')}.", voices[random.integers(len(voices))]).samples
    noise = sounds.noise_under(speech, 0, SNR_DB, held, random)[: len(speech)]
    return whisper.decode(whisper.encode(speech + noise), "")[0].text


def outcome(conversation: Conversation, said: str, title: str) -> str:
    kitchen = conversation.kitchen
    with kitchen.store.transaction(keep=False):
        offered = [letters(offer.title) for offer in conversation.respond(said).reply.offered]
        place = kitchen.dishes.current()
    if place:
        return "started" if letters(place.recipe.title) == letters(title) else "started another"
    return "offered" if letters(title) in offered else "not found"


def measure(folder: Path, *, held: bool) -> None:
    sous, store, recipes = main.Sous(), Store(folder / FILE_NAME), real_recipes(test_data())
    kitchen, whisper = sous.kitchen(store), sous.engines().transcriber
    with store.transaction():
        for recipe in recipes:
            kitchen.cookbook.add(recipe)
    kitchen.finder.refresh()
    outcomes: Counter[str] = Counter()
    for title in sorted({recipe.title for recipe in recipes if held_out(recipe.title) == held})[::EVERY]:
        said = heard(whisper, title, held)
        outcomes[result := outcome(sous.conversation(kitchen), said, title)] += 1
        if not held and result != "started":
            print(f"{result}: {title} <- {said}")
    print(f"{'Held-out' if held else 'Tuning'} half, {outcomes.total()} titles:", dict(outcomes))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        measure(Path(scratch), held="tuning" not in sys.argv)
