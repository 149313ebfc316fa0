import itertools
import json
import sys
import threading
from types import SimpleNamespace

import httpx2
import openai
import pytest

from agent import waiting
from agent.model import briefing
from agent.model.server import ChatServer
from kitchen.errors import KitchenError

MUSING = "muse upon the philosophy of medieval banquets"
RIDDLE = "hark, the sands shall run an hour and a half, and then nine minutes, ere yonder feast"
SIMPLE = "hark, the sands shall run an hour and a half ere yonder feast"
TIMER = ("start_timer", {"duration": "nine minutes", "label": "pasta"})


def lengths(turn):
    return [timer["seconds"] for timer in turn["timers"]]


def test_what_the_offline_planner_knows_costs_nothing(cook, server):
    assert cook.says("let's make pancakes", "next", "set a timer for five minutes")["planner"] == "offline"
    assert cook.is_overheard(MUSING) is None
    assert server.requests == []
    assert "gpt-6-luna" in cook.conversation.planner_name


def test_speech_starts_with_the_first_sentence(cook, server):
    rest = threading.Event()
    server.script = [["Banquets were theatre. The", rest, " food came second."]]
    sentences = cook.conversation.respond(MUSING).sentences()
    assert next(sentences) == "Banquets were theatre."
    rest.set()
    assert list(sentences) == ["The food came second."]
    assert [day.tokens_sent for day in cook.kitchen.usage.by_day().values()] == [100]


def test_markup_split_across_chunks_is_words_only(cook, server):
    server.script = [["<think>Hmm. Right.</think>## Tip\n**Do not** stir."]]
    assert cook.hears(MUSING) == "Tip. Do not stir."


def test_parallel_and_chained_calls_are_spoken_in_the_tools_words(cook, server):
    server.script = [
        [TIMER, ("start_timer", {"duration": "an hour and a half"})],
        [("timer_status", {"timer": "pasta"})],
        ["I've set both timers."],
    ]
    turn = cook.says(RIDDLE)
    assert (turn["planner"], lengths(turn)) == ("model", [540, 5400])
    assert (
        turn["reply"] == "Pasta, nine minutes. Timer set for an hour and a half. Nine minutes left on the pasta timer."
    )


@pytest.mark.parametrize(
    "claim",
    [
        "Timer set.",
        "Okay, I’ve added that to your list.",
        "Your order has been placed!",
        "Roast it for 45 minutes.",
        "Use 3 eggs.",
        "It costs about $4.",
        "That has 350 calories.",
        "This dish is nut-free.",
        "It is safe for your son.",
        '{"name": "start_timer"}',
    ],
)
def test_what_no_tool_backs_is_not_spoken(cook, server, claim):
    server.script = [[claim]]
    assert cook.hears(MUSING) == "I'm not sure enough to say, and I haven't changed anything."


def test_a_call_repeated_for_ever_runs_once(cook, server):
    server.script = [[TIMER]] * 20
    turn = cook.says(RIDDLE)
    assert (turn["reply"], lengths(turn), len(server.requests)) == ("Pasta, nine minutes.", [540], 2)


def test_rounds_are_capped(cook, server):
    server.script = [[(f"invented_{number}", {})] for number in range(20)]
    assert cook.hears(MUSING) == "Sorry, I couldn't work that out."
    assert len(server.requests) == 4


@pytest.mark.parametrize("arguments", ['{"duration": ', '["nine minutes"]', {"minutes": 9}])
def test_bad_arguments_go_back_to_the_model(cook, server, arguments):
    server.script = [[("start_timer", arguments)], [TIMER], []]
    assert lengths(cook.says(RIDDLE)) == [540]
    assert server.requests[1]["messages"][-1]["content"].startswith("Error")


def test_the_models_arithmetic_gives_way_to_the_cooks_words(cook, server):
    server.script = [[("start_timer", {"duration": "900 seconds"})], []]
    assert lengths(cook.says(SIMPLE)) == [5400]


def test_a_guessed_duration_is_asked_for(cook, server):
    server.script = [[TIMER]]
    assert cook.hears(MUSING) == "For how long?"
    assert lengths(cook.says("eleven minutes")) == [660]


def test_a_call_that_has_nothing_to_do_with_the_request_changes_nothing(cook, server):
    server.script = [[("next_step", {}), ("undo", {})], []]
    assert cook.says("let's make pancakes", "who won the football last night?")["step"] == 0


def test_the_answer_to_its_question_needs_no_wake_word(cook, server):
    server.script = [["Which century do you mean?"], ["They loved spice."]]
    cook.says(MUSING)
    assert cook.is_overheard("the one with the plague and the castles")["reply"] == "They loved spice."
    assert [message["role"] for message in server.requests[1]["messages"]] == ["system", "user", "assistant", "user"]


@pytest.mark.parametrize("failure", [401, 404, 429, 500, [TIMER, None]])
def test_a_failure_gets_one_sentence_and_cooking_goes_on(cook, server, failure):
    server.script = [failure]
    turn = cook.says("let's make pancakes", RIDDLE)
    assert "language model" in turn["reply"] and turn["reply"].count(".") == 1 and "secret" not in turn["reply"]
    assert turn["timers"] == []
    assert cook.says("next step")["step"] == 1


def test_a_failure_after_an_action_repeats_nothing(cook, server):
    server.script = [[TIMER], 500]
    turn = cook.says(RIDDLE)
    assert turn["reply"].startswith("Pasta, nine minutes.") and lengths(turn) == [540]


def test_a_stall_is_announced_and_then_given_up(server, new_cook, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_S", 0.05)
    monkeypatch.setenv("SOUS_MODEL_TIMEOUT_S", "0.5")
    server.script = [[never := threading.Event(), None]]
    assert new_cook().hears(MUSING) == "One moment. The language model took too long."
    never.set()


def test_timers_work_meanwhile_and_a_cancelled_request_does_nothing(cook, server, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_S", 0.05)
    server.script = [[release := threading.Event(), TIMER]]
    before = set(threading.enumerate())
    turn = cook.conversation.respond(RIDDLE)
    assert next(turn.sentences()) == "One moment."
    assert lengths(cook.says("set a timer for one minute")) == [60]
    turn.cancel()
    release.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
    assert lengths(cook.conversation.status()) == [60]


def test_a_long_conversation_stays_within_its_budget(cook, server):
    server.script = [["They ate well and talked long. " * 14]] * 12
    cook.says("let's make pancakes", "next step", *[f"{MUSING} and lore " * 30] * 12)
    last = server.requests[-1]
    assert len(json.dumps([last["messages"], last["tools"]])) <= briefing.BUDGET_CHARACTERS
    assert "Pancakes" in last["messages"][0]["content"]


@pytest.mark.parametrize(
    ("version", "path"),
    [
        ("", "/openai/v1/chat/completions"),
        ("2025-04-01", "/openai/deployments/gpt-6-luna/chat/completions?api-version=2025-04-01"),
    ],
)
def test_azure(server, new_cook, monkeypatch, version, path):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url)
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "azure-key")
    monkeypatch.setenv("OPENAI_API_VERSION", version)
    server.script = [["They loved spice."]]
    assert new_cook().hears(MUSING) == "They loved spice."
    assert server.requests[0]["path"] == path
    assert "azure-key" in str(server.requests[0]["headers"])


def streamed(deltas, ending="stop", url="http://localhost/v1", model="llama", azure=False, timeout_s=10):
    """The request that is sent and the parts that are read, with no socket."""

    def answer(request):
        sent.update(json.loads(request.content))
        choices = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": ending}]
        return httpx2.Response(200, text="".join(f"data: {json.dumps({'choices': [each]})}\n\n" for each in choices))

    sent = {}
    client = openai.OpenAI(
        base_url=url, api_key="key", http_client=httpx2.Client(transport=httpx2.MockTransport(answer))
    )
    return sent, list(ChatServer(client, model, azure=azure, timeout_s=timeout_s).stream([], [], threading.Event()))


@pytest.mark.parametrize(
    ("server_of", "options"),
    [
        ({"url": "https://other.invalid/openai/v1"}, {"max_tokens"}),
        ({"url": "https://api.openai.com/v1", "model": "o4-mini"}, {"max_completion_tokens"}),
        ({"model": "openai/gpt-6-luna"}, {"max_completion_tokens", "reasoning_effort"}),
        ({"model": "my-deployment", "azure": True}, {"max_completion_tokens", "reasoning_effort"}),
        ({"url": "https://a.openai.azure.com/openai/v1/"}, {"max_completion_tokens", "reasoning_effort"}),
    ],
)
def test_each_server_is_sent_the_options_that_it_takes(server_of, options):
    assert streamed([], **server_of)[0].keys() - {"model", "messages", "stream", "stream_options"} == options


def test_a_longer_timeout_lets_a_slow_model_finish(monkeypatch):
    monkeypatch.setattr("agent.model.server.time", SimpleNamespace(monotonic=itertools.count(step=40).__next__))
    assert streamed([{"content": "Try a dry white."}], timeout_s=60)[1] == ["Try a dry white."]
    with pytest.raises(KitchenError, match="broke off"):
        streamed([{"content": "Try a dry white."}])


def test_whole_calls_under_one_index_stay_apart():
    calls = [{"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}} for name in ("stop", "repeat")]
    parts = streamed([{"tool_calls": [call]} for call in calls])[1]
    assert [(part.name, part.arguments) for part in parts] == [("stop", "{}"), ("repeat", "{}")]


def test_what_a_content_filter_cut_short_is_neither_said_nor_done():
    assert streamed([{"content": "Keep it cold. Never ever"}], "content_filter")[1] == ["Keep it cold."]
    with pytest.raises(KitchenError, match="broke off"):
        streamed([{"tool_calls": [{"index": 0, "id": "a", "function": {"name": "stop"}}]}], "content_filter")


@pytest.mark.parametrize("proxy", ["socks://127.0.0.1:1", "socks5://127.0.0.1:1"])
def test_a_proxy_that_cannot_be_used_is_explained(new_cook, monkeypatch, proxy):
    monkeypatch.setenv("all_proxy", proxy)
    monkeypatch.delenv("no_proxy", raising=False)
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("SOUS_OFFLINE", "0")
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    with pytest.raises(KitchenError, match="only an HTTP proxy"):
        new_cook()
