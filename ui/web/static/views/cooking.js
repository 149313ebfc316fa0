import { tap } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, capitalised, counted, empty, iconButton, warnings } from "../parts.js";
import { clock } from "../timers.js";
import { ingredientList } from "./cookbook.js";

const withUnitsAttached = (text) => text.replace(/([\d¼-¾⅐-⅞]) /g, "$1\u00a0");

const takeUp = ({ title, number }) =>
  button(".chip", "pot", number ? `${title}, step ${number}` : title, tap("resume_recipe", { dish: title }));

function idle({ left_off }) {
  const browse = button(".solid", "book", "Choose a recipe", tap("show_view", { view: "cookbook" }));
  return [h("h1.unseen", "Cooking"), empty("pot", "Nothing is cooking", "Name a dish, or ask what you can make.", browse, left_off.map(takeUp))];
}

function progress({ number, of }) {
  const marks = Array.from({ length: of }, (_, index) => h(index + 1 < number ? "i.done" : index + 1 === number ? "i.now" : "i"));
  return h(".progress", { role: "progressbar", "aria-label": "Steps", "aria-valuenow": number, "aria-valuemax": of }, marks);
}

function overview({ step, servings }) {
  const scale = (glyph, label, count) => iconButton(glyph, label, tap("scale_to_servings", { servings: String(count) }), { disabled: count < 1 });
  const scaler = servings && h(".stepper", scale("minus", "Serve fewer", servings - 1), h("b", `Serves ${servings}`), scale("plus", "Serve more", servings + 1));
  return [warnings(step.warnings), h(".heading", h("h2", "You will need"), scaler), ingredientList(step.ingredients)];
}

function instruction({ step }) {
  const amount = ({ name, amount }) => h("button.amount", { type: "button", onclick: tap("how_much", { ingredient: name }) }, h("b", amount), " ", name);
  const wait = ({ seconds, duration, label }) =>
    button(".amount.wait", "timer", `Start ${clock(seconds)} timer`, tap("start_timer", label ? { duration, label } : { duration }));
  return [
    step.section && h("h2.eyebrow", capitalised(step.section)),
    h("p.step", { "aria-live": "polite" }, withUnitsAttached(step.text)),
    h(".amounts", step.amounts.map(amount), step.waits.map(wait)),
  ];
}

/** Makes the step as large as will fit. */
export function fitStep(pane) {
  const stage = pane.querySelector(".stage");
  for (let fit = 1; stage && fit > 0.3; fit -= 0.05) {
    pane.style.setProperty("--fit", fit);
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
}

export function cooking(view) {
  if (!view.step) return idle(view);
  const { number, of, coming } = view;
  return [
    h(
      ".heading",
      h(".dish", h("h1", view.title), h("span", number ? `Step ${number} of ${of}` : counted(of, "step"))),
      h(".actions", iconButton("book", "Show the whole recipe", tap("open_recipe", { dish: view.id })), iconButton("close", "Stop cooking", tap("stop_cooking"))),
    ),
    view.others.length > 0 && h(".actions.dishes", view.others.map(takeUp)),
    progress(view),
    h(".stage", { tabindex: 0, role: "region", "aria-label": "This step" }, h("", number ? instruction(view) : overview(view), view.notes.map((note) => h("p.note", icon("pencil"), note)))),
    number > 0 && h("p.coming", h("b.eyebrow", coming ? "Then" : "Last step"), h("span", coming)),
    h(
      ".moves",
      button("", "left", "Back", tap("previous_step"), { disabled: number <= 1 }),
      button("", "repeat", "Repeat", tap("repeat", { what: "step" })),
      h("button.solid", { type: "button", onclick: tap("next_step") }, h("span", !number ? "Start" : coming ? "Next" : "Finish"), icon(coming ? "right" : "tick")),
    ),
  ];
}
