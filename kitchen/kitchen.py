"""Everything that the tools work on, over one store and one clock."""

from collections.abc import Callable

from kitchen.cookbook.cookbook import Cookbook
from kitchen.cooking.alarms import Alarms
from kitchen.cooking.dishes import Dishes
from kitchen.cooking.notes import Notes
from kitchen.cooking.timers import Timers
from kitchen.preferences import Preferences
from kitchen.services import Services
from kitchen.store.database import Store
from kitchen.store.history import History
from kitchen.usage import Usage


class Kitchen:
    def __init__(self, store: Store, clock: Callable[[], float], services: Services) -> None:
        self.services = services
        self.store = store
        self.clock = clock
        self.history = History(store)
        self.preferences = Preferences(store)
        self.usage = Usage(store)
        self.cookbook = Cookbook(store)
        self.timers = Timers(store, clock)
        self.alarms = Alarms(store, self.timers, clock)
        self.notes = Notes(store)
        self.dishes = Dishes(store, self.cookbook, self.timers, self.preferences, clock)
