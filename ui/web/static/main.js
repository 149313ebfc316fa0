import { call, connect } from "./connection.js";
import { h, render } from "./dom.js";
import { dock, handover, status, tabs } from "./frame.js";
import { ring } from "./sound/alarm.js";
import { here, state } from "./state.js";
import { shouldSound, timers } from "./timers.js";
import { conversation } from "./views/conversation.js";
import { cookbook, recipe } from "./views/cookbook.js";
import { cooking, fitStep } from "./views/cooking.js";
import { editor, importing } from "./views/editing.js";
import { household } from "./views/household.js";
import { list } from "./views/list.js";
import { shops } from "./views/shops.js";

const VIEWS = { cooking, conversation, cookbook, recipe, editor, import: importing, list, shops, household };
const STEP_KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const TICK_MS = 250;
const SCROLLED_SHARE = 0.75;
const part = (id) => document.getElementById(id);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const drawn = {};

function draw() {
  if (!state.view) return render(part("status"), h("strong", here.notice || "Waiting for Sous…"));
  const { view } = state;
  document.body.dataset.view = view.name;
  document.body.dataset.connection = here.connection;
  render(part("status"), status());
  render(part("tabs"), tabs());
  render(part("timers"), timers());
  render(part("dock"), dock());
  render(part("view"), h(`.${view.name}`, { key: view.name }, VIEWS[view.name](view)));
  drawHandover(part("handover"));
  revealQuestion(part("dock").querySelector(".asking p"));
  if (view !== drawn.view) fitStep(part("view"));
  scroll(part("view"), view);
}

function drawHandover(dialog) {
  render(dialog, state.handover && handover(state.handover));
  part("view").inert = Boolean(state.handover);
  if (!state.handover) dialog.close();
  else if (!dialog.open) dialog.show(); // not modal: an alarm must be stoppable, and Mute within reach
}

/** A question comes last, so the end is what must show beside its Yes and No. */
function revealQuestion(text) {
  if (text && drawn.question !== state.latest.question) text.scrollTop = text.scrollHeight;
  drawn.question = state.latest.question;
}

function scroll(pane, view) {
  const place = [view.name, view.id, view.number, view.page, view.words, view.turns?.at(-1)?.number].join();
  const screens = state.scrolled - (drawn.scrolled ?? state.scrolled);
  const scroller = state.handover ? part("handover") : (pane.querySelector(".stage") ?? pane);
  if (place !== drawn.place) scroller.scrollTop = view.turns ? scroller.scrollHeight : 0;
  if (screens) scroller.scrollBy({ top: screens * scroller.clientHeight * SCROLLED_SHARE, behavior: calm.matches ? "instant" : "smooth" });
  Object.assign(drawn, { view, place, scrolled: state.scrolled });
}

function resized() {
  const pane = part("view");
  fitStep(pane);
  if (state.view?.turns) pane.scrollTop = pane.scrollHeight;
}

function tick() {
  if (!state.timers?.length) return;
  render(part("timers"), timers());
  const saidHere = here.line === "open" && (here.handsFree || !state.voice.local);
  if (state.timers.some(shouldSound) && !saidHere) ring();
}

/** A foot pedal sends these keys, and repeats them while the foot rests. */
function onKey(event) {
  if (event.key === "Escape" && state.handover) return call("close_view");
  const move = STEP_KEYS[event.key];
  const editing = event.target.nodeName === "INPUT" && event.target.value && event.key.startsWith("Arrow");
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const scrolling = /Arrow(Up|Down)/.test(event.key) && event.target.scrollHeight > event.target.clientHeight + 1;
  if (!move || editing || scrolling || modified || !state.view?.step || state.handover) return;
  event.preventDefault();
  if (!event.repeat) call(move > 0 ? "next_step" : "previous_step");
}

/** The browser lets go of the lock whenever the page is hidden, and some grant it only after a touch. */
async function stayAwake() {
  if (document.hidden || drawn.lock?.released === false) return;
  drawn.lock = await navigator.wakeLock?.request().catch(() => null);
}

addEventListener("sous:change", draw);
addEventListener("sous:news", tick); // a hidden tab's own clock may tick only once a minute
addEventListener("keydown", onKey);
addEventListener("click", stayAwake);
document.addEventListener("visibilitychange", stayAwake);
new ResizeObserver(resized).observe(part("view"));
setInterval(tick, TICK_MS);
connect();
stayAwake();
