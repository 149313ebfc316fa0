// Pieces that several views use.

import { call, tap } from "./connection.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const GLYPHS = {
  loaf: /bread|toast|loaf/i,
  cake: /dessert|baking|cake/i,
  egg: /breakfast|\begg|omelet/i,
  fish: /fish|seafood|salmon|\bcod\b|tuna/i,
  bowl: /soup|noodle|pasta|spaghetti|rice|bowl/i,
  pot: /stew|curry|chil+i|tagine|casserole/i,
  drumstick: /chicken|turkey|duck/i,
  leaf: /salad|side|vege|vegan|tofu/i,
};
const TINTS = 6;

export const button = (selector, glyph, label, onclick, more) =>
  h(`button${selector}`, { type: "button", onclick, ...more }, glyph && icon(glyph), h("span", label));

export const iconButton = (glyph, label, onclick, more) =>
  h("button.round", { type: "button", onclick, "aria-label": label, title: label, ...more }, icon(glyph));

export const heading = (title, ...actions) => h(".heading", h("h1", title), h(".actions", actions));

export const empty = (glyph, title, text, ...actions) =>
  h(".empty", icon(glyph), h("h2", title), h("p", text), h(".actions", actions));

export const warnings = (texts) => texts.filter(Boolean).map((text) => h("p.warning", icon("warning"), h("span", text)));

export const outsideLink = (selector, href, label, ...content) =>
  h(`a${selector}`, { href, target: "_blank", rel: "noopener noreferrer", "aria-label": label }, content);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** One line of text and its button. The text is cleared once `submit` says that it was sent. */
export function entry(label, placeholder, glyph, action, submit) {
  const onsubmit = (_, form) => {
    const text = form.elements.text.value.trim();
    if (text && submit(text)) form.reset();
  };
  const field = { name: "text", "aria-label": label, placeholder, maxlength: 1000, autocomplete: "off" };
  return h("form.entry", { onsubmit }, h("input", field), h("button.round.solid", { "aria-label": action }, icon(glyph)));
}

export function search(words, label, placeholder) {
  const onsubmit = (_, form) => call("search_on_screen", { words: form.elements.words.value.trim() });
  const oninput = (_, field) => words && !field.value && call("search_on_screen");
  const field = { type: "search", name: "words", value: words, oninput, maxlength: 200, autocomplete: "off" };
  return h(
    "form.entry",
    { role: "search", onsubmit },
    h("input", { ...field, "aria-label": label, placeholder }),
    h("button.round.solid", { "aria-label": "Search" }, icon("search")),
  );
}

/** Runs of items that share a heading. */
export function runs(items, headingOf) {
  const found = [];
  for (const item of items) {
    if (found.at(-1)?.[0] !== headingOf(item)) found.push([headingOf(item), []]);
    found.at(-1)[1].push(item);
  }
  return found;
}

export function picture({ title, photo, category }) {
  const kind = Object.keys(GLYPHS).find((name) => GLYPHS[name].test(`${category} ${title}`));
  const tint = [...title].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % TINTS;
  const onerror = (_, image) => image.remove();
  return h(
    `.picture.tint-${tint}`,
    icon(kind ?? "dish"),
    photo && h("img", { key: photo, loading: "lazy", referrerpolicy: "no-referrer", src: photo, alt: "", onerror }),
  );
}

export function facts({ minutes, servings, cuisine }) {
  const hours = Math.floor(minutes / 60);
  const time = [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(" ");
  return [time, servings && `Serves ${servings}`, cuisine].filter(Boolean).join(" · ");
}

export function cards(recipes, numbered) {
  const card = (recipe, index) =>
    h(
      "li.card",
      h(
        "button",
        { type: "button", onclick: tap("open_recipe", { dish: recipe.id }) },
        picture(recipe),
        numbered && h("span.number", index + 1),
        h("strong", recipe.title, recipe.favourite && h("span.favourite", { role: "img", "aria-label": "Favourite" }, icon("heart"))),
        h("small", facts(recipe)),
        recipe.avoid.length > 0 && h("small.avoid", icon("warning"), `Careful: ${recipe.avoid.join(", ")}`),
      ),
      recipe.video && outsideLink(".video", recipe.video, `Video of ${recipe.title}`, icon("play"), h("span", "Video")),
    );
  return h("ol.cards", recipes.map(card));
}
