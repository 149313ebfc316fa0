import { call, send, tap } from "../connection.js";
import { h } from "../dom.js";
import { button, capitalised, entry, heading, iconButton } from "../parts.js";

const SETTINGS = [
  ["Measures", "units", "set_units", "measures", { metric: "Metric", us: "US", uk: "UK" }],
  ["Temperatures", "temperature_scale", "set_units", "measures", { celsius: "Celsius", fahrenheit: "Fahrenheit" }],
  ["Oven", "oven", "set_oven", "oven", { conventional: "Conventional", fan: "Fan", gas: "Gas" }],
];

const panel = (title, rows, none, ...more) => h("section.panel", h("h2", title), rows.length ? h("ul.rows", rows) : h("p.hint", none), more);

function settings(chosen) {
  const setting = ([title, field, tool, parameter, options]) =>
    h(
      ".setting",
      { role: "group", "aria-label": title },
      h("h3.eyebrow", title),
      h(".actions", Object.entries(options).map(([value, label]) => button(".chip", null, label, tap(tool, { [parameter]: value }), { "aria-pressed": chosen[field] === value }))),
    );
  const usually = (glyph, label, people) =>
    iconButton(glyph, label, people ? tap("set_usual_servings", { people: String(people) }) : tap("forget_setting", { setting: "servings" }));
  const people = chosen.servings ?? 0;
  return h(
    "section.panel",
    h("h2", "Your kitchen"),
    SETTINGS.map(setting),
    h(".setting", h("h3.eyebrow", "Usually cooking for"), h(".stepper", people > 0 && usually("minus", "Fewer people", people - 1), h("b", people || "As each recipe says"), usually("plus", "More people", people + 1))),
  );
}

export function household(view) {
  const need = ({ text, key }) => h("li", h("span", text), iconButton("close", `Forget: ${text}`, tap("forget_need", { statement: key })));
  const stock = ({ text, name }) => h("li", h("span", capitalised(text)), iconButton("close", `Remove ${name}`, tap("take_from_pantry", { items: name })));
  const dish = ({ recipe_id, title }, note) => h("li", button(".plain", null, title, tap("open_recipe", { dish: recipe_id })), note && h("small", note));
  const day = (at) => new Date(at * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return [
    heading("Household"),
    h(
      ".masonry",
      panel("Allergies and tastes", view.needs.map(need), "None noted yet.", entry("An allergy, a diet or a dislike", "Who avoids what?", "plus", "Remember", (text) => send({ text }))),
      settings(view.settings),
      panel("Pantry", view.pantry.map(stock), "Nothing noted yet.", entry("Add to the pantry", "What have you got?", "plus", "Add", (items) => call("stock_pantry", { items, more: true }))),
      panel("Favourites", view.favourites.map((each) => dish(each)), "Tap the heart on a recipe."),
      panel("Cooked lately", view.cooked.map((each) => dish(each, day(each.at))), "Finish a dish and it shows here."),
    ),
  ];
}
