// What surrounds every view: whether Sous is listening, the tabs, the last reply and the box to type in.

import { send, tap } from "./connection.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { button, capitalised, entry, iconButton, outsideLink } from "./parts.js";
import { press, release, setHandsFree } from "./sound/line.js";
import { here, state } from "./state.js";

const TABS = [
  ["cooking", "pot", "Cook"],
  ["conversation", "chat", "Chat"],
  ["cookbook", "book", "Recipes"],
  ["list", "list", "List"],
  ["shops", "basket", "Shops"],
  ["household", "home", "Household"],
];
const MOODS = {
  lost: "Connection lost",
  muted: "Muted",
  opening: "Starting the voice…",
  listening: "Listening",
  thinking: "Thinking",
  speaking: "Speaking",
  off: "Not listening",
};
const [FITS_BESIDE_THE_BOX, FITS_BESIDE_ANSWERS] = [100, 60]; // characters
const ORDER_ANSWERS = { yes: "Place the order", no: "Not yet" };

function mood() {
  if (here.connection === "lost") return "lost";
  if (state.switches.muted) return "muted";
  if (here.line === "opening") return "opening";
  return here.pressed ? "listening" : state.voice.state;
}

function lastHeard(current) {
  if (current === "lost") return "Reconnecting…";
  if (current === "muted") return `Tap Unmute, or say “${state.voice.wake_word}, unmute”`;
  if (state.latest.heard) return `“${state.latest.heard}”`;
  return current === "off" ? "Type, tap or talk" : `Start with “${state.voice.wake_word}”`;
}

export function status() {
  const [current, { muted, aloud }] = [mood(), state.switches];
  const speaks = aloud && state.voice.speaks;
  const toggle = (glyph, label, on, onclick) => button(".toggle", glyph, label, onclick, { role: "switch", "aria-checked": on, title: label });
  return [
    h(`.orb.${current}`, h("i"), h("i"), h("i"), h("i")),
    h(".hearing", h(`strong.${current}`, { role: "status" }, MOODS[current]), h("span", lastHeard(current))),
    toggle("speaker", "Read aloud", speaks, tap("read_aloud", { on: !speaks })),
    !state.voice.push_to_talk && toggle("waves", "Listen here", here.handsFree, () => setHandsFree(!here.handsFree)),
    button(muted ? ".mute.solid" : ".mute", "muted", muted ? "Unmute" : "Mute", tap(muted ? "unmute" : "mute")),
  ];
}

export function tabs() {
  const current = ["recipe", "editor", "import"].includes(state.view.name) ? "cookbook" : state.view.name;
  const badge = (count) => count > 0 && h("b.badge", count === true ? "" : count);
  return [
    h("img.logo", { src: "icon.svg", alt: "Sous" }),
    TABS.map(([view, glyph, label]) =>
      h(
        "button",
        { type: "button", onclick: tap("show_view", { view }), "aria-current": view === current ? "page" : null },
        icon(glyph),
        h("span", label),
        badge(state.badges[view]),
      ),
    ),
  ];
}

function talkButton() {
  const isTalkKey = (event) => [" ", "Enter"].includes(event.key) && !event.repeat;
  return iconButton("mic", "Hold to talk", null, {
    "aria-pressed": here.pressed,
    disabled: state.switches.muted,
    onpointerdown: (event, element) => (element.setPointerCapture(event.pointerId), press()),
    onkeydown: (event) => isTalkKey(event) && press(),
    onkeyup: (event) => isTalkKey(event) && release(),
    onpointerup: release,
    onpointercancel: release,
    onblur: release,
    oncontextmenu: (event) => event.preventDefault(),
  });
}

export function dock() {
  const { reply, question, answers, orders, choices } = state.latest;
  const chatting = state.view.name === "conversation";
  const choice = ({ recipe_id, title }, index) => button(".chip", null, `${index + 1}. ${title}`, tap("open_recipe", { dish: recipe_id }));
  const text = here.notice || (chatting ? "" : reply);
  const long = !chatting && (text.length > (question ? FITS_BESIDE_ANSWERS : FITS_BESIDE_THE_BOX) || choices.length > 1);
  return [
    h(
      `.reply${here.notice ? ".notice" : ""}${question ? ".asking" : ""}${long ? ".long" : ""}`,
      h("p", { "aria-live": "polite", tabindex: text ? 0 : null }, text),
      h(
        ".actions",
        !chatting && choices.length > 1 && choices.map(choice),
        answers.map((word) => button(word === "yes" ? ".solid" : "", null, (orders && ORDER_ANSWERS[word]) || capitalised(word), () => send({ answer: word, to: question }))),
      ),
    ),
    h(".composer", iconButton("undo", "Undo", tap("undo")), entry("Ask Sous", "Ask Sous…", "send", "Send", (text) => send({ text })), talkButton()),
  ];
}

export const handover = ({ title, text, link, code }) => [
  h(".heading", h("h2", { id: "handover-title" }, title), iconButton("close", "Close", tap("close_view"))),
  code && h("img", { src: code, alt: "A QR code to scan with your phone" }),
  h(".message", h("pre", text), /^(mailto|sms):/.test(link) && outsideLink(".button.solid", link, null, "Open the message here")),
];
