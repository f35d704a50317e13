// The match, and building elements. Text only ever becomes a text node, never markup.

const byId = (id) => document.getElementById(id);
const LETTERS = ["A", "B"];

let match; // What `ViewerData.lists` gives, with the steps. A page that plays replaces it as it goes.

const sideOf = (step, seat) => match.sides[step.sides[seat - 1]];
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const toneOf = (shown) => ({ "+": "good", "-": "bad" })[shown[0]] ?? "muted";

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** The children that are there: `condition && child` may stand among them. */
const present = (children) => children.flat(2).filter((child) => child || child === 0);

/** `selector` is a tag and its classes, such as "div.card.dying". */
function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return filled(element, attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The letter of a key where the layout has one, and else its place, as on a Cyrillic keyboard. */
function keyOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return "";
  return /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
}

function refill(element, ...children) {
  element.replaceChildren(...present(children));
}
