// Builds elements, and patches the page to match them so that focus and typing survive. Strings only ever become text.

const handlers = new WeakMap();

/** h("button.big", { onclick, "aria-label": "Next" }, children...). `key` marks an element as a different one. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.className = classes.join(" ");
  handlers.set(element, properties);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on") || value == null) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : value);
  }
  element.append(...nodes(rest));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function render(parent, ...children) {
  const wanted = h("", children);
  patchChildren(parent, wanted);
}

function patchChildren(parent, wanted) {
  const [old, fresh] = [[...parent.childNodes], [...wanted.childNodes]];
  fresh.forEach((node, index) => (old[index] ? patch(old[index], node) : parent.append(node)));
  old.slice(fresh.length).forEach((node) => node.remove());
}

function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) return old.data === fresh.data || (old.data = fresh.data);
  if (old.getAttribute("value") !== fresh.getAttribute("value") && old.nodeName === "INPUT") old.value = fresh.value;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  handlers.set(old, handlers.get(fresh));
  patchChildren(old, fresh);
}

const EVENTS = "click submit change input error keydown keyup blur pointerdown pointerup pointercancel contextmenu";
for (const type of EVENTS.split(" ")) {
  const dispatch = (event) => {
    if (type === "submit") event.preventDefault();
    const element = event.composedPath().find((each) => handlers.get(each)?.[`on${type}`]);
    if (element) handlers.get(element)[`on${type}`](event, element);
  };
  document.addEventListener(type, dispatch, true);
}
