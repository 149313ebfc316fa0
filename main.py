"""The entry point: builds the parts and starts them. Each is imported on first use, so light commands start fast."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agent.conversation import Conversation
    from agent.model.planner import LanguageModel
    from agent.offline.planner import OfflinePlanner
    from kitchen.embeddings import Embedder
    from kitchen.kitchen import Kitchen
    from kitchen.store.database import Store
    from ui.setup.settings import Settings
    from voice.engines import Engines

# Before anything imports them: ONNX Runtime would make a device id, and report to Microsoft.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

COLLECT_AT_START, COLLECT_IN_CONVERSATION = 500_000, 50_000  # new objects between collections


class Sous:
    @cached_property
    def settings(self) -> Settings:
        from ui.setup.settings import load_settings

        return load_settings()

    @cached_property
    def store(self) -> Store:
        from kitchen.store.database import FILE_NAME, Store
        from ui.setup.sources import home

        store = Store(home() / FILE_NAME)
        atexit.register(store.fold_log)
        return store

    @cached_property
    def embedder(self) -> Embedder:
        from kitchen.embeddings import Embedder
        from ui.setup import models

        return Embedder(models.minilm_folder())

    @cached_property
    def offline_planner(self) -> OfflinePlanner:
        from agent import extensions
        from agent.offline.planner import OfflinePlanner

        for problem in extensions.load(self.settings.tool_sources()):
            print(problem, file=sys.stderr)
        return OfflinePlanner(self.embedder)

    def kitchen(self, store: Store | None = None, clock: Callable[[], float] | None = None) -> Kitchen:
        from kitchen.cooking.clock import Clock
        from kitchen.kitchen import Kitchen
        from kitchen.services import Services

        chosen = self.settings.model_dump(include={"offline", "themealdb_url", "open_prices_url"}, exclude_none=True)
        services = Services(rehearsing=store is not None, **chosen)
        return Kitchen(store or self.store, clock or Clock(store or self.store), services, lambda: self.embedder)

    def conversation(self, kitchen: Kitchen) -> Conversation:
        from agent.conversation import Conversation
        from kitchen.store import reserve

        conversation = Conversation(kitchen, self.offline_planner, self._language_model())
        if not kitchen.services.rehearsing:
            gc.freeze()  # so that no turn waits while the collector walks the grammar and the food tables
            gc.set_threshold(COLLECT_IN_CONVERSATION)
            reserve.set_aside(kitchen.store.path)
            kitchen.finder.prepare()
        return conversation

    def _language_model(self) -> LanguageModel | None:
        from ui.setup.openai_client import chat_client

        client = chat_client(self.settings)
        if client is None:
            return None
        from agent.model.planner import LanguageModel
        from agent.model.server import ChatServer
        from agent.model.toolbox import Toolbox

        azure = bool(self.settings.azure_openai_endpoint)
        server = ChatServer(client, self.settings.model, azure=azure, timeout_s=self.settings.model_timeout_s)
        return LanguageModel(server, Toolbox(self.embedder))

    def engines(self) -> Engines:
        from ui.setup import models
        from ui.setup.own_voice import with_own_voice
        from ui.setup.server_engines import with_servers
        from voice.engines import Engines

        whisper, piper = models.whisper_folder(self.settings.whisper), models.halved_voice(self.settings.voice)
        local = Engines.load(whisper=whisper, rewritten=lambda: models.rewritten_whisper(whisper), piper=piper)
        return with_servers(with_own_voice(local, self.settings.home), self.settings)


def main() -> None:
    # The collector would otherwise walk every imported module many times over, and again at exit.
    gc.set_threshold(COLLECT_AT_START)
    atexit.register(gc.freeze)
    try:
        from ui.cli import run

        run(Sous())
    except KeyboardInterrupt:  # while the commands are still loading
        sys.exit(130)


if __name__ == "__main__":
    main()
