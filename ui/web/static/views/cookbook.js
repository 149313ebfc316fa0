import { tap } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, capitalised, cards, counted, empty, facts, heading, iconButton, outsideLink, picture, runs, search, warnings } from "../parts.js";
import { state } from "../state.js";

function nothing({ words, filters }) {
  const chosen = filters.filter(({ on }) => on).map(({ name }) => name);
  const showAll = button("", null, "Show all recipes", tap("search_on_screen"));
  if (!words && chosen.join() === "favourites") return empty("heart", "No favourites yet", "Tap the heart on a recipe.", showAll);
  if (words || chosen.length) return empty("search", "No recipe matches", "Try fewer words or filters.", showAll);
  return empty("book", "No recipes yet", "Add some from the web, from files or by pasting.");
}

export function cookbook(view) {
  const filter = ({ name, on }) => button(".chip", null, capitalised(name), tap("filter_cookbook", { name, on: !on }), { "aria-pressed": on });
  const pages = h(
    ".pages",
    button("", "left", "Previous page", tap("turn_page", { back: true }), { disabled: view.page === 1 }),
    h("span", `${view.page} of ${view.pages}`),
    button("", "right", "Next page", tap("turn_page"), { disabled: view.page === view.pages }),
  );
  return [
    heading(["Cookbook ", h("small", counted(view.count, "recipe"))], button("", "plus", "Add recipes", tap("show_view", { view: "import" }))),
    search(view.words, "Search recipes", "A dish, an ingredient or a cuisine"),
    h(".filters", { role: "group", "aria-label": "Filters" }, view.filters.map(filter)),
    view.count
      ? cards(view.cards, state.latest.choices.length < 2) // only one set of numbers at a time
      : nothing(view),
    view.pages > 1 && pages,
  ];
}

export const ingredientList = (items) =>
  runs(items, (item) => item.group).map(([group, lines]) => [
    group && h("h3.eyebrow", group),
    h("ul.ingredients", lines.map(({ text }) => h("li", text))),
  ]);

function method(steps) {
  return runs(steps, (step) => step.group).map(([group, some]) => [
    group && h("h3.eyebrow", group),
    h("ol.method", { start: steps.indexOf(some[0]) + 1 }, some.map(({ text }) => h("li", text))),
  ]);
}

function allergens(found) {
  const lines = Object.entries(found).filter(([, names]) => names.length);
  return h("p.allergens", lines.map(([label, names]) => h("span", h("b", `${label}: `), names.join(", "))));
}

export function recipe(view) {
  const close = iconButton("close", "Close", tap("close_view"));
  if (!view.id) return heading("This recipe has been removed", close);
  const dish = { dish: view.id };
  return [
    h(
      ".hero",
      picture(view),
      h(
        "",
        heading(view.title, close),
        h("p.facts", facts(view)),
        h("p", view.description),
        allergens(view.allergens),
        h(
          ".actions",
          button(".solid", "pot", "Cook this", tap("start_recipe", dish)),
          button("", "list", "Add to list", tap("add_recipe_to_shopping_list", dish)),
          view.video && outsideLink(".button", view.video, null, icon("play"), "Video"),
          iconButton("heart", "Favourite", tap(view.favourite ? "remove_favourite" : "add_favourite", dish), { "aria-pressed": view.favourite }),
          iconButton("pencil", "Edit", tap("edit_recipe", dish)),
          iconButton("bin", "Remove from the cookbook", tap("remove_recipe", dish)),
        ),
      ),
    ),
    warnings(view.warnings),
    h(
      ".columns",
      h("section", h("h2", "Ingredients"), ingredientList(view.ingredients)),
      h("section", h("h2", "Method"), method(view.steps), view.tips.map((tip) => h("p.note", tip))),
    ),
    h("p.hint", view.credit && `By ${view.credit}. `, view.source && outsideLink("", view.source, null, "Source")),
  ];
}
