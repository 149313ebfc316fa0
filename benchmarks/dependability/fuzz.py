"""Damaged and hostile text for each parser, under a cap on time and memory. Price lists have their own."""

import json
import random
import resource
import signal
import time
from collections.abc import Callable, Iterator
from html import escape

from agent.offline.wording import tidy
from kitchen.cookbook.cookbook import STARTER_FOLDER
from kitchen.errors import KitchenError
from kitchen.finding.asking import read_request
from kitchen.household.said.statement import read_statement
from kitchen.importers.sources import find_in_upload, read_recipes
from kitchen.measures.durations import find_durations
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import find_quantities
from kitchen.reading.reading import read
from kitchen.recipe import Recipe
from kitchen.speech.formatter import say

MEMORY_BYTES, LONGEST_S = 2 * 1024**3, 5
LINES, FILES = 2000, 150  # for each parser, and for each kind of file
LONGEST_LINE, LONGEST_REQUEST = 1000, 600  # characters, which are Sous's own limits
TROUBLE = [
    *"()[]{}<>/\\-–.,:;%°'\"#@~*|&½⅞²٣\0\n\u202e",
    "1/0",
    "9" * 40,
    "1e999",
    " and a half",
    " to ",
    " x ",
    "\ud83d",
]
NEEDS = "my son is allergic to nuts and eggs but he gets sick when he eats milk so what can i make without them"


def damaged(text: str, chance: random.Random) -> str:
    """Cut, doubled and salted. A piece said over and over is what makes a pattern slow."""
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(text))
        piece = text[start : (end := start + chance.randint(0, 12))]
        middle = chance.choice(["", piece * chance.choice([2, 300]), chance.choice(TROUBLE) * chance.choice([1, 300])])
        text = text[:start] + middle + text[end:]
    return text


def written(recipe: Recipe, markdown: str) -> dict[str, str]:
    lines = [line.text for line in recipe.ingredients]
    fields = {"name": recipe.title, "recipeIngredient": lines, "recipeInstructions": recipe.method}
    schema = json.dumps({"@context": "https://schema.org", "@type": "Recipe", **fields})
    return {
        "md": markdown,
        "txt": "\n".join([recipe.title, "", *lines, "", recipe.method]),
        "json": schema,
        "html": f'<title>{escape(recipe.title)}</title><script type="application/ld+json">{schema}</script>',
        "cook": f"Mix @flour{{2%cups}} and @eggs{{1/2}} in a #bowl{{}} for ~{{5%minutes}}.\n\n{recipe.method}",
    }


def read_aloud(name: str, text: str) -> None:
    for found in find_in_upload(name, text.encode(errors="surrogatepass")):
        if recipe := getattr(found, "recipe", None):
            read(recipe)


def trials(chance: random.Random) -> Iterator[tuple[str, Callable[[str], object], list[str]]]:
    starters = {file: read_recipes(file)[0] for file in sorted(STARTER_FOLDER.glob("*.md"))}
    lines = [line for file in starters for line in file.read_text(encoding="utf-8").splitlines() if line]
    for parser in (find_quantities, find_durations, parse_ingredient, say):
        yield parser.__name__, parser, [damaged(chance.choice(lines), chance)[:LONGEST_LINE] for _ in range(LINES)]
    for reader in (read_request, read_statement):
        yield reader.__name__, reader, [tidy(damaged(NEEDS, chance)[:LONGEST_REQUEST]) for _ in range(LINES)]
    files = [written(recipe, file.read_text(encoding="utf-8")) for file, recipe in starters.items()]
    for suffix in files[0]:
        texts = [damaged(chance.choice(files)[suffix], chance) for _ in range(FILES)]
        yield f"a .{suffix} file", lambda text, suffix=suffix: read_aloud(f"recipe.{suffix}", text), texts


def _give_up(*_: object) -> None:
    raise SystemExit(f"No end after {LONGEST_S} s.")  # which no importer catches


def main() -> None:
    """Anything but a result or a refusal is raised."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, _give_up)
    for name, parser, texts in trials(random.Random(0)):
        slowest_s = 0.0
        for text in texts:
            signal.setitimer(signal.ITIMER_PROF, LONGEST_S)
            began = time.process_time()
            try:
                parser(text)
            except KitchenError:
                pass
            except BaseException:
                print(f"{name} failed on {text!r}")
                raise
            slowest_s = max(slowest_s, time.process_time() - began)
        print(f"{name}: {len(texts)} inputs, the slowest in {slowest_s * 1000:.0f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000} MB")


if __name__ == "__main__":
    main()
