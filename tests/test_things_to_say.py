import pytest

from benchmarks.things_to_say import PAGE, conversations


@pytest.mark.parametrize("heading", conversations())
def test_each_phrase_calls_its_tool(cook, heading):
    phrases = conversations()[heading]
    called = [(said, ", ".join(tool["name"] for tool in cook.says(said)["tools"])) for said, _ in phrases]
    assert called == phrases


def test_no_row_is_passed_over():
    rows = [line for line in PAGE.read_text(encoding="utf-8").splitlines() if line.startswith("| ")]
    assert len(rows) == sum(len(phrases) + 1 for phrases in conversations().values())
