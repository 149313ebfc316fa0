import { call, tap } from "./connection.js";
import { h } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { canRing } from "./sound/alarm.js";
import { change, here, now, state } from "./state.js";

export const secondsLeft = (timer) => Math.max(0, Math.ceil(timer.ends_at - (timer.paused_at ?? now()) - 0.05));
export const isRinging = (timer) => !timer.paused_at && secondsLeft(timer) === 0;

const ringOf = (timer) => `${timer.id} ${timer.ends_at}`;
const hushed = new Set();
export const shouldSound = (timer) => isRinging(timer) && !(here.connection === "lost" && hushed.has(ringOf(timer)));

/** With Sous out of reach the alarm can't be stopped, but this page can at least fall quiet. */
function stop() {
  if (!call("stop")) state.timers.filter(isRinging).forEach((timer) => hushed.add(ringOf(timer)));
}

export function clock(seconds) {
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}

function card(timer) {
  const [{ name, paused_at: paused }, which] = [timer, { timer: timer.id }];
  const oneMore = button("", null, "+1", tap("add_time", { ...which, duration: "one minute" }), { "aria-label": `+1 minute on ${name}` });
  if (isRinging(timer)) {
    return h(
      ".timer.ringing",
      { role: "alert", key: "ringing" },
      h("strong", name),
      h(".digits", "Done"),
      timer.advice && h("p", timer.advice),
      h(".actions", oneMore, button(".stop", null, "Stop", stop)),
    );
  }
  return h(
    `.timer${paused ? ".paused" : ""}${here.unfolded === timer.id ? "" : ".folded"}`,
    h("strong", paused ? `${name} · paused` : name),
    h(".digits", { role: "timer" }, clock(secondsLeft(timer))),
    h("progress", { max: timer.seconds, value: secondsLeft(timer), "aria-label": `Time left on ${name}` }),
    h(
      ".actions",
      oneMore,
      paused ? iconButton("play", `Resume ${name}`, tap("resume_timer", which)) : iconButton("pause", `Pause ${name}`, tap("pause_timer", which)),
      iconButton("close", `Cancel ${name}`, tap("cancel_timer", which)),
    ),
    h("button.unfold", { type: "button", "aria-label": `Buttons for ${name}`, onclick: () => change({ unfolded: timer.id }) }),
  );
}

export function timers() {
  const ringingFirst = [...state.timers].sort((one, other) => isRinging(other) - isRinging(one));
  const unheard = state.timers.length > 0 && !state.voice.local && !canRing();
  return [ringingFirst.map(card), unheard && h("p.hint", "Tap anywhere, so that alarms can sound here.")];
}
