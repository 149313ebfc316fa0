// Adding recipes, and correcting one. Drafts outlive the view, since a voice or another page can change it at any time.

import { tap, upload } from "../connection.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, heading, iconButton } from "../parts.js";
import { change, here } from "../state.js";

const LARGEST_BYTES = 50_000_000;
const drafts = new Map();

const draft = (key, label, text, more) =>
  h("textarea", { key, name: "text", "aria-label": label, oninput: (_, field) => drafts.set(key, field.value), ...more }, drafts.get(key) ?? text);

const outcomes = (results = []) =>
  h("", { role: "status" }, results.map(({ text, failed }) => h(failed ? "p.warning" : "p.note", icon(failed ? "warning" : "tick"), h("span", text))));

async function add(sources) {
  const imports = [];
  for (const { name = "", content } of sources) {
    change({ importing: true, imports });
    const tooBig = content.size > LARGEST_BYTES && { failed: true, text: `${name} is over the limit of 50 MB.` };
    imports.push(tooBig || (await upload("POST", `recipes?name=${encodeURIComponent(name)}`, content)));
  }
  change({ importing: false, imports });
  return imports.every(({ failed }) => !failed);
}

export function importing() {
  const onsubmit = async (_, form) => {
    const field = form.elements.text;
    if (!(await add([{ content: field.value }]))) return;
    field.value = "";
    drafts.delete("pasted");
  };
  const onchange = async (_, chooser) => {
    await add([...chooser.files].map((file) => ({ name: file.name, content: file })));
    chooser.value = "";
  };
  const submit = (label) => h("button.solid", { disabled: here.importing }, here.importing ? "Importing…" : label);
  return [
    heading("Add recipes", iconButton("close", "Close", tap("close_view"))),
    outcomes(here.imports),
    h(
      ".panels",
      h("form.panel", { onsubmit }, h("h2", "From the web"), h("input", { name: "text", type: "url", required: true, "aria-label": "Web address", placeholder: "https://" }), submit("Fetch")),
      h(
        "section.panel",
        h("h2", "From files"),
        h("p.hint", "Markdown, text, Cooklang, saved pages, spreadsheets, or an export from Paprika, Mealie or Tandoor."),
        h("input", { type: "file", multiple: true, "aria-label": "Recipe files", disabled: here.importing, onchange }),
      ),
      h("form.panel.wide", { onsubmit }, h("h2", "Paste one"), draft("pasted", "Recipe text", "", { required: true, rows: 7, placeholder: "A title, the ingredients and the method" }), submit("Add")),
    ),
  ];
}

export function editor({ id, title, markdown }) {
  const close = () => (drafts.delete(id), change({ refusal: null }), tap("close_view")());
  if (!id) return heading("This recipe has been removed", iconButton("close", "Close", close));
  const onsubmit = async (_, form) => {
    const result = await upload("PUT", `recipes/${encodeURIComponent(id)}`, form.elements.text.value);
    if (!result.failed) drafts.delete(id);
    change({ refusal: result.failed && { id, ...result } });
  };
  return h(
    "form",
    { onsubmit },
    heading(`Edit ${title}`, button("", null, "Cancel", close), h("button.solid", "Save")),
    outcomes(here.refusal?.id === id ? [here.refusal] : []),
    draft(id, "The recipe, in Markdown", markdown, { spellcheck: "false" }),
  );
}
