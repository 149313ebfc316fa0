"""The entry point: builds the parts and starts them. Each is imported on first use, so light commands start fast."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ui.cli import run

if TYPE_CHECKING:
    from agent.conversation import Conversation
    from kitchen.kitchen import Kitchen
    from kitchen.store.database import Store
    from ui.settings import Settings
    from voice.engines import Engines


class Sous:
    @cached_property
    def settings(self) -> Settings:
        from ui.settings import Settings

        return Settings()

    @cached_property
    def store(self) -> Store:
        from kitchen.store.database import FILE_NAME, Store

        return Store(self.settings.home.expanduser() / FILE_NAME)

    def kitchen(self, store: Store | None = None, clock: Callable[[], float] | None = None) -> Kitchen:
        from kitchen.kitchen import Kitchen

        return Kitchen(store or self.store, clock or time.time)

    def conversation(self, kitchen: Kitchen) -> Conversation:
        from agent.conversation import Conversation

        return Conversation(kitchen)

    def engines(self) -> Engines:
        from ui import models
        from voice.engines import Engines

        return Engines.load(
            whisper=models.whisper_folder(self.settings.whisper),
            piper=models.piper_file(self.settings.voice),
            silero=models.silero_file(),
        )


def main() -> None:
    run(Sous())


if __name__ == "__main__":
    main()
