"""Compares a turn's record with what a scene says it must and must not hold."""

import json
import re
from typing import Any

Record = dict[str, Any]


def unmet(record: Record, must: Record, must_not: Record) -> list[str]:
    """One line for each expectation that fails."""
    if unknown := [field for field in must | must_not if field not in record]:
        return [f"a turn has no {field}, only {', '.join(record)}" for field in unknown]
    missing = [
        f"{field} should match {_shown(pattern)}, but is {_shown(record[field])}"
        for field, pattern in must.items()
        if not _matches(pattern, record[field])
    ]
    unwanted = [
        f"{field} should not match {_shown(pattern)}, but is {_shown(record[field])}"
        for field, patterns in must_not.items()
        for pattern in (patterns if isinstance(patterns, list) and patterns else [patterns])
        if _matches(pattern, record[field])
    ]
    return missing + unwanted


def _matches(pattern: Any, value: Any) -> bool:
    match pattern, value:
        case list(), list():
            return len(pattern) == len(value) and all(map(_matches, pattern, value, strict=False))
        case list(), str():
            return all(_matches(part, value) for part in pattern)
        case _, list():
            return any(_matches(pattern, item) for item in value)
        case dict(), dict():
            return all(key in value and _matches(part, value[key]) for key, part in pattern.items())
        case str(), dict():
            return _matches(pattern, value.get("name"))
        case str(), str() if pattern:
            choices = "|".join(re.escape(choice.strip()) for choice in pattern.split("|"))
            return re.search(rf"(?<!\w)(?:{choices})(?!\w)", value, re.IGNORECASE) is not None
    return bool(pattern == value)


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
