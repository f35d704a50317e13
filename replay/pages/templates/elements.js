// The match, and building elements. Text only ever becomes a text node, never markup.

const byId = (id) => document.getElementById(id);
const match = JSON.parse(byId("match").textContent);
const { steps, texts } = match;
const LETTERS = ["A", "B"];

const sideOf = (step, seat) => match.sides[step.sides[seat - 1]];
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const toneOf = (shown) => ({ "+": "good", "-": "bad" })[shown[0]] ?? "muted";

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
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

function refill(element, ...children) {
  element.replaceChildren(...present(children));
}
