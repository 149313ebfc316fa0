import { tap } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, capitalised, empty, heading, iconButton, runs, search } from "../parts.js";

const product = ({ id, number, label, description, price, was, warning }) =>
  h(
    "li",
    h(".named", h("b.number", number), label, description && h("small", description), warning && h("small.avoid", icon("warning"), warning)),
    h("span.price", was && h("s", was), price),
    iconButton("plus", `Add ${label}`, tap("add_to_cart", { items: id })),
  );

function shelves({ name, products, unshown }, words) {
  const category = ([title, some]) => [title && h("h3.eyebrow", capitalised(title)), h("ul.rows", some.map(product))];
  return h(
    "section.panel",
    h("h2", name),
    search(words, `Search ${name}`, "Search"),
    products.length ? runs(products, (each) => each.category).map(category) : h("p.hint", "Nothing matches."),
    unshown > 0 && h("p.hint", `Search to find the other ${unshown.toLocaleString("en")}.`),
  );
}

function line({ label, note, quantity, grams, total }, index) {
  const setTo = (count) => tap("change_cart", { item: `#${index + 1}`, quantity: String(count) });
  return h(
    "li",
    h("", label, h("small", [note, total].filter(Boolean).join(" · "))),
    h(
      ".stepper",
      iconButton("minus", `Fewer ${label}`, setTo(grams ? 0 : quantity - 1)),
      h("b", grams ? `${grams} g` : quantity),
      iconButton("plus", `More ${label}`, setTo(quantity + 1), { disabled: Boolean(grams) }),
    ),
  );
}

const cart = ({ shop, grocer, lines, total }) =>
  h(
    "section.panel.cart",
    h("h2", "Your cart ", h("small", shop)),
    lines.length ? [h("ul.rows", lines.map(line)), h("p.total", "Total", h("b", total))] : h("p.hint", "Nothing in it yet."),
    h(
      ".actions",
      lines.length > 0 && [button(".solid", null, "Check out", tap("place_order")), button("", null, "Empty", tap("empty_cart"))],
      grocer && button("", "list", "Fill from my list", tap("shopping_list_to_cart", { shop })),
    ),
  );

export function shops(view) {
  const shop = ({ name, kind, open }) =>
    button(".chip", kind === "grocer" ? "basket" : "dish", name, tap(open ? "close_shop" : "open_shop", { shop: name }), { "aria-pressed": open });
  if (!view.shops.length) {
    const how = ["Import a grocer's price list or a restaurant's menu with ", h("code", "sous shop import FILE --name SHOP")];
    return [heading("Shops"), empty("basket", "No shops yet", how)];
  }
  return [
    heading("Shops"),
    h(".actions", view.shops.map(shop)),
    h(
      ".counter",
      view.cart && (view.shelves || view.cart.lines.length > 0) && cart(view.cart),
      view.shelves ? shelves(view.shelves, view.words) : empty("basket", "Choose a shop", "Then browse it, and fill a cart."),
    ),
  ];
}
