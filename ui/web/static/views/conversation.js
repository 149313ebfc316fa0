import { send } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, capitalised, cards, empty } from "../parts.js";

function workings({ calls, planner, understanding_ms, answering_ms }) {
  const written = ({ name, arguments: given }) =>
    `${name}(${Object.entries(given).map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(", ")})`;
  return h(
    "details",
    h("summary", "Details"),
    calls.map((call) => h("code", written(call))),
    h("p", `Planner: ${planner}. Understood in ${understanding_ms} ms, answered in ${answering_ms} ms.`),
  );
}

const exchange = (turn) =>
  h(
    "li",
    { key: turn.number },
    turn.heard && h("p.heard", turn.heard),
    turn.tapped && h("p.tapped", `Tapped: ${turn.tapped}`),
    h(turn.alarm ? "p.said.alarm" : "p.said", turn.alarm && icon("timer"), turn.reply),
    turn.cards.length > 0 && cards(turn.cards, turn.numbered && turn.cards.length > 1),
    !turn.alarm && workings(turn),
  );

export function conversation({ turns, suggestions }) {
  const suggestion = (text) => button(".chip", null, capitalised(text), () => send({ text }));
  return [
    h("h1.unseen", "Conversation"),
    turns.length
      ? h("ol.turns", { "aria-live": "polite" }, turns.map(exchange))
      : empty("pot", "What shall we cook?", "Say it, type it or tap it.", suggestions.map(suggestion)),
  ];
}
