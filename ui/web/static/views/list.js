import { call, tap } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, capitalised, empty, entry, heading, iconButton, runs } from "../parts.js";

const row = ({ id, text, ticked, dishes }) =>
  h(
    "li",
    h(
      "button.check",
      { type: "button", role: "checkbox", "aria-checked": ticked, onclick: tap(ticked ? "untick" : "tick_off", { items: id }) },
      h("span.box", icon("tick")),
      h("span", text, dishes.length > 0 && h("small", dishes.join(", "))),
    ),
    iconButton("close", `Remove ${text}`, tap("remove_from_shopping_list", { items: id })),
  );

export function list({ items }) {
  const aisle = ([name, some]) => h("section.panel", h("h2.eyebrow", capitalised(name)), h("ul.rows", some.map(row)));
  const unless = (wanted) => ({ disabled: !items.some(wanted) });
  return [
    heading(
      "Shopping list",
      button("", "tick", "Clear ticked", tap("clear_shopping_list", { only_ticked: true }), unless((item) => item.ticked)),
      button("", "phone", "To my phone", tap("share_shopping_list"), unless((item) => !item.ticked)),
    ),
    entry("Add to the list", "Add things, with commas between", "plus", "Add", (items) => call("add_to_shopping_list", { items })),
    items.length
      ? h(".masonry", runs(items, (item) => item.aisle).map(aisle))
      : empty("list", "Nothing to buy", "Add something above, or open a recipe and add all that it needs."),
  ];
}
