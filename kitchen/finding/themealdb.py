"""TheMealDB's API, with its replies trimmed and kept."""

import json
import string
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from kitchen.errors import KitchenError
from kitchen.importers.document import Found, Problem
from kitchen.importers.record import Record
from kitchen.importers.records import themealdb as meal_record
from kitchen.services import ServiceError, Services
from kitchen.store.database import Store

Meal = dict[str, str]
Filter = tuple[str, str]
AREA, CATEGORY, INGREDIENT = "a", "c", "i"
NAME = "TheMealDB"
FRESH_S = 7 * 24 * 3600
KEPT_S = 90 * 24 * 3600  # an old reply still serves when the service doesn't
IMPORT_PATIENCE_S = 20
AT_ONCE = 6
LONGEST_LIST = 100  # the service cuts lists off here, and searches sooner


def found_in(meal: Meal) -> Found | Problem:
    draft = meal_record.read(Record(meal))
    try:
        return Found(draft.finish(), json.dumps(meal, ensure_ascii=False), draft.origin)
    except KitchenError as error:
        return Problem(f"{NAME} meal {meal.get('idMeal', '')}", str(error))


class TheMealDB:
    """Each call takes a deadline on `time.monotonic`, and raises ServiceError if it has nothing by then."""

    def __init__(self, store: Store, services: Services, clock: Callable[[], float]) -> None:
        self._store, self._services, self._clock = store, services, clock

    @property
    def is_online(self) -> bool:
        return self._services.may_call(self._services.themealdb_url)

    def search(self, name: str, deadline: float) -> list[Meal]:
        return self._kept("search.php", [("s", name)], deadline)[0]

    def lookup(self, meal_ids: Sequence[str], deadline: float) -> list[Meal]:
        replies = self._kept("lookup.php", [("i", meal_id) for meal_id in meal_ids], deadline)
        return [meal for meals in replies for meal in meals]

    def random(self, deadline: float) -> list[Meal]:
        return self._asked("random.php", {}, deadline)

    def categories(self, deadline: float) -> list[str]:
        return _column(self._kept("list.php", [("c", "list")], deadline)[0], "strCategory")

    def areas(self, deadline: float) -> list[str]:
        return _column(self._kept("list.php", [("a", "list")], deadline)[0], "strArea")

    def filtered(self, filters: Sequence[Filter], deadline: float) -> list[list[str]]:
        """The ids of the meals that pass each filter. The free key takes only one at a time."""
        lists = [_column(stubs, "idMeal") for stubs in self._kept("filter.php", filters, deadline)]
        return [
            ids or (self._from_country(value, deadline) if key == AREA else [])
            for (key, value), ids in zip(filters, lists, strict=True)
        ]

    def _from_country(self, area: str, deadline: float) -> list[str]:
        """Some meals are filed under "Indian" and some under "India"."""
        for entry in self._kept("list.php", [("a", "list")], deadline)[0]:
            others = [name for name in entry.values() if name.casefold() != area.casefold()]
            if len(others) == 1 < len(entry):
                return _column(self._kept("filter.php", [(AREA, others[0])], deadline)[0], "idMeal")
        return []

    def everything(self) -> Iterator[Found | Problem]:
        """The whole collection. If the service fails part of the way, what came before is still given."""
        seen: set[str] = set()

        def afresh(page: str, key: str, values: Iterable[str]) -> Iterator[list[Meal]]:
            with ThreadPoolExecutor(AT_ONCE) as pool:
                yield from pool.map(
                    lambda each: self._asked(page, {key: each}, time.monotonic() + IMPORT_PATIENCE_S), values
                )

        def unseen(replies: Iterable[list[Meal]]) -> Iterator[Found | Problem]:
            for meal in (meal for meals in replies for meal in meals):
                if meal.get("idMeal", "") not in seen:
                    seen.add(meal.get("idMeal", ""))
                    yield found_in(meal)

        try:
            (categories,) = afresh("list.php", "c", ["list"])
            yield from unseen(afresh("search.php", "f", string.ascii_lowercase))
            lists = list(afresh("filter.php", "c", _column(categories, "strCategory")))
            if any(len(stubs) >= LONGEST_LIST for stubs in lists):
                (areas,) = afresh("list.php", "a", ["list"])
                lists += afresh("filter.php", "a", sorted({name for area in areas for name in area.values()}))
            listed = {meal_id for stubs in lists for meal_id in _column(stubs, "idMeal")}
            yield from unseen(afresh("lookup.php", "i", sorted(listed - seen)))
        except ServiceError as error:
            yield Problem("themealdb", str(error))
            return
        if not seen:
            yield Problem("themealdb", f"{NAME} listed no meals.")

    def _kept(self, page: str, filters: Sequence[Filter], deadline: float) -> list[list[Meal]]:
        """Several replies, asked for side by side. Only the calling thread uses the store, which it may be holding."""
        replies: dict[Filter, list[Meal]] = {}
        now, wanted = self._clock(), []
        addresses = {each: f"{self._services.themealdb_url} {page} {'='.join(each).casefold()}" for each in filters}
        for each, address in addresses.items():
            kept = self._store.execute("SELECT at, meals FROM themealdb_replies WHERE address = ?", address)
            replies |= {each: json.loads(kept[0][1])} if kept else {}
            wanted += [] if kept and 0 <= now - kept[0][0] < FRESH_S else [each]
        with ThreadPoolExecutor(AT_ONCE) as pool:
            answers = {each: pool.submit(self._asked, page, dict([each]), deadline) for each in wanted}
        for each, answer in answers.items():
            if not answer.exception():
                replies[each] = answer.result()
                sql = "REPLACE INTO themealdb_replies VALUES (?, ?, ?)"
                self._store.execute(sql, addresses[each], now, json.dumps(replies[each]))
                self._store.execute("DELETE FROM themealdb_replies WHERE at < ?", now - KEPT_S)
        return [replies[each] if each in replies else answers[each].result() for each in filters]

    def _asked(self, page: str, query: dict[str, str], deadline: float) -> list[Meal]:
        url = f"{self._services.themealdb_url.rstrip('/')}/{page}"
        reply = self._services.get_json(NAME, url, query, timeout_s=max(deadline - time.monotonic(), 0.01))
        if not isinstance(reply, dict) or "meals" not in reply:
            raise ServiceError(f"I couldn't make sense of the answer from {NAME}.")
        meals = reply["meals"] if isinstance(reply["meals"], list) else []  # no match is null, or a sentence
        return [
            {name: str(value) for name, value in meal.items() if isinstance(value, str | int) and str(value).strip()}
            for meal in meals
            if isinstance(meal, dict)
        ]


def _column(meals: list[Meal], field: str) -> list[str]:
    return [meal[field] for meal in meals if field in meal]
