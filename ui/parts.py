"""What the commands ask of the entry point. Each part is built on first use, to keep light commands quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from agent.conversation import Conversation
    from kitchen.kitchen import Kitchen
    from kitchen.store.database import Store
    from ui.setup.settings import Settings
    from voice.engines import Engines


class Parts(Protocol):
    """Commands find this as `context.obj`."""

    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...

    def kitchen(self, store: Store | None = None, clock: Callable[[], float] | None = None) -> Kitchen: ...

    def conversation(self, kitchen: Kitchen) -> Conversation: ...

    def engines(self) -> Engines: ...
