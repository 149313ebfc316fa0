"""Which tools the model is offered. Few, to keep requests small and to leave a stray instruction nothing to call."""

from collections import defaultdict
from typing import Any

from agent.offline.phrasebook import phrasebook
from agent.offline.wording import tidy, unpaused
from agent.tooling.registry import Effect, Tool, all_tools
from kitchen.embeddings import Embedder

MOST_OFFERED = 8
NEAR_ENOUGH_TO_CHANGE = 0.36  # cosine between the request and some way of asking for the tool
ALWAYS_OFFERED = ("start_timer",)


class Toolbox:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        wordings: dict[str, list[str]] = defaultdict(list)
        for phrasing in phrasebook():
            wordings[phrasing.tool] += [unpaused(tidy(text)) for text in (*phrasing.examples, *phrasing.likely)]
        tools = [tool for tool in all_tools().values() if tool.for_model]
        pairs = [(tool, text) for tool in tools for text in (tool.description, *wordings[tool.name])]
        self._tools = [tool for tool, _ in pairs]
        self._vectors = embedder.embed_remembering([text for _, text in pairs])

    def for_request(self, request: str, earlier: str = "") -> list[Tool]:
        """Nearest first. Each clause counts alone too, as does the request that this one follows up."""
        text = tidy(request)
        clauses = text.replace(" and ", " . ").replace(" then ", " . ").split(" . ")[:4]
        wordings = dict.fromkeys(unpaused(each) for each in (text, *clauses, tidy(earlier)) if each)
        nearness = (self._vectors @ self._embedder.embed(list(wordings) or [request]).T).max(axis=1)
        offered: dict[str, Tool] = {}
        for index in (-nearness).argsort():
            tool = self._tools[index]
            if tool.effect is Effect.READ_ONLY or nearness[index] >= NEAR_ENOUGH_TO_CHANGE:
                offered[tool.name] = tool
            if len(offered) == MOST_OFFERED:
                break
        return list((offered | {name: all_tools()[name] for name in ALWAYS_OFFERED}).values())


def definition(tool: Tool) -> dict[str, Any]:
    parameters = _lean(tool.arguments.model_json_schema())
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": parameters},
    }


def _lean(schema: dict[str, Any]) -> dict[str, Any]:
    """Without titles, limits and nulls, which cost tokens and confuse small models."""
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) == 1:
        schema = options[0] | {key: value for key, value in schema.items() if key != "anyOf"}
    lean = {
        key: value
        for key, value in schema.items()
        if key not in ("title", "default", "maxLength") and value is not None
    }
    if "properties" in lean:
        lean["properties"] = {name: _lean(each) for name, each in lean["properties"].items()}
    return lean
