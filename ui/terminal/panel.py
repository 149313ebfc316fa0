"""The foot of the terminal: the step, the timers, the state and the level meter."""

import math
from typing import Any, NamedTuple

from rich.text import Text

from ui.turn_output import printable

METER_BARS = 12
METER_FLOOR_DBFS = -54
METER_TOP_DBFS = -12
STATE_STYLES = {"listening": "bold green", "thinking": "bold yellow", "speaking": "bold cyan", "waiting": "bold"}


def clock_time(seconds: float) -> str:
    minutes, seconds = divmod(max(0, math.ceil(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def meter_bars(level: float) -> int:
    dbfs = 20 * math.log10(level) if level > 0 else METER_FLOOR_DBFS
    share = (dbfs - METER_FLOOR_DBFS) / (METER_TOP_DBFS - METER_FLOOR_DBFS)
    return round(METER_BARS * min(1, max(0, share)))


class Panel(NamedTuple):
    """Equal panels look the same, so one is drawn only when it differs from the last."""

    state: str
    bars: int
    hint: str
    status: dict[str, Any]

    def __rich__(self) -> Text:
        meter = Text.assemble(("|" * self.bars, "green"), ("." * (METER_BARS - self.bars), "dim"))
        state = (f"{self.state.capitalize():<11}", STATE_STYLES.get(self.state, "bold red"))
        foot = Text.assemble(state, meter, (f"  {printable(self.hint)}", "dim"))
        return Text("\n").join([Text(), *self._step(), *map(_timer, self.status["timers"]), foot])

    def _step(self) -> list[Text]:
        if not self.status["recipe"]:
            return []
        step, text = self.status["step"], self.status["step_text"]
        place = f", step {step} of {self.status['step_count']}" if step else ""
        title = Text.assemble((printable(self.status["recipe"]), "bold"), place)
        return [title, Text(printable(text))] if text else [title]


def _timer(timer: dict[str, Any]) -> Text:
    name = printable(timer["label"] or f"{clock_time(timer['seconds'])} timer")
    if timer["remaining"] <= 0:
        return Text(f"{'Done':>7}  {name}", "bold red")
    left = (f"{clock_time(timer['remaining']):>7}", "bold magenta")
    return Text.assemble(left, f"  {name}", (" (paused)" if timer["paused"] else "", "dim"))
