"""Everything that the tools work on, over one store and one clock."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from kitchen.cookbook.cookbook import Cookbook
from kitchen.cookbook.edits import Edits
from kitchen.cooking.alarms import Alarms
from kitchen.cooking.timers import Timers
from kitchen.preferences import Preferences
from kitchen.services import Services
from kitchen.store.database import Store
from kitchen.store.history import History
from kitchen.usage import Usage

if TYPE_CHECKING:
    from kitchen.cooking.dishes import Dishes
    from kitchen.embeddings import Embedder
    from kitchen.finding.finder import Finder
    from kitchen.finding.themealdb import TheMealDB
    from kitchen.household.diary import Diary
    from kitchen.household.household import Household
    from kitchen.household.pantry import Pantry
    from kitchen.screen import Screen
    from kitchen.shopping.orders import Orders
    from kitchen.shopping.shopping_list import ShoppingList
    from kitchen.shops.shops import Shops


class Kitchen:
    def __init__(
        self, store: Store, clock: Callable[[], float], services: Services, embedder: Callable[[], Embedder]
    ) -> None:
        self.services = services
        self.store = store
        self.clock = clock
        self.embedder = embedder
        self.history = History(store)
        self.preferences = Preferences(store)
        self.usage = Usage(store)
        self.cookbook = Cookbook(store)
        self.edits = Edits(store, self.cookbook)
        self.timers = Timers(store, clock)
        self.alarms = Alarms(store, self.timers, clock)

    @cached_property
    def dishes(self) -> Dishes:
        from kitchen.cooking.dishes import Dishes

        return Dishes(self.store, self.cookbook, self.timers, self.preferences, self.clock)

    @cached_property
    def household(self) -> Household:
        from kitchen.household.household import Household

        return Household(self.store, self.clock)

    @cached_property
    def pantry(self) -> Pantry:
        from kitchen.household.pantry import Pantry

        return Pantry(self.store)

    @cached_property
    def diary(self) -> Diary:
        from kitchen.household.diary import Diary

        return Diary(self.store, self.clock)

    @cached_property
    def finder(self) -> Finder:
        from kitchen.finding.finder import Finder

        return Finder(self.store, self.cookbook, self.embedder)

    @cached_property
    def themealdb(self) -> TheMealDB:
        from kitchen.finding.themealdb import TheMealDB

        return TheMealDB(self.store, self.services, self.clock)

    @cached_property
    def shops(self) -> Shops:
        from kitchen.shops.shops import Shops

        return Shops(self.store, self.services, self.clock)

    @cached_property
    def shopping_list(self) -> ShoppingList:
        from kitchen.shopping.shopping_list import ShoppingList

        return ShoppingList(self.store)

    @cached_property
    def orders(self) -> Orders:
        from kitchen.shopping.orders import Orders

        return Orders(self.store, self.services, self.clock)

    @cached_property
    def screen(self) -> Screen:
        from kitchen.screen import Screen

        return Screen(self.store, self.clock)
