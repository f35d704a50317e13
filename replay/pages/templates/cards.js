// Cards: in a hand, on the board, and in full in the tip beside the pointer or the focus.

const HUES = [14, 205, 135, 275, 45, 175, 325, 235];
const tips = new WeakMap();

function colourOf({ colour }) {
  return Number.isInteger(colour) ? `--hue: ${HUES[colour % HUES.length]}` : "--hue: 230; --rich: 12%";
}

/** A star of its own for each name. */
function emblem(name) {
  let bits = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0, 7);
  const roll = (sides) => {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0;
    return (bits >>> 16) % sides;
  };
  const star = (points, outer, inner, turned) =>
    Array.from({ length: 2 * points }, (_, at) => {
      const angle = (Math.PI * (at + turned)) / points;
      const radius = at % 2 ? inner : outer;
      return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
    }).join(" ");
  const points = 3 + roll(6);
  return svg(
    "svg",
    { viewBox: "-20 -20 40 40", "aria-hidden": "true" },
    svg("circle", { r: 12 + roll(6), fill: "none", stroke: "#fff6", "stroke-dasharray": ["none", "1 2", "5 2"][roll(3)] }),
    svg("polygon", { points: star(points, 12 + roll(5), 4 + roll(7), 1), fill: "#fff5" }),
    svg("polygon", { points: star(points, 16, 3 + roll(5), 0), fill: "#fffe" }),
    svg("circle", { r: roll(4), fill: "#0006" }),
  );
}

function art(card) {
  const error = ({ target }) => target.replaceWith(emblem(card.id));
  return html("span.art", {}, card.image ? html("img", { src: card.image, alt: "", draggable: "false", error }) : emblem(card.id));
}

function stats(attack, health, full = health) {
  return html("span.stats", {}, html("b.attack", {}, attack), html(`b.health.${health < full ? "wounded" : ""}`, {}, health));
}

/** `content` gives the tip's children. It is also the element's name, for a screen reader. */
function withTip(element, label, content) {
  element.tabIndex = 0;
  element.setAttribute("aria-label", label);
  tips.set(element, content);
  return element;
}

/** A card in full. `now` is what differs for one creature. */
function cardTip(card, now = {}) {
  const { number, words = card.keywords, cost = card.cost, notes = [] } = now;
  const kind = [card.faction, ...card.tribes, card.type].join(" ");
  const reminders = match.reminders;
  return () => [
    html("div.picture", { style: colourOf(card) }, art(card)),
    html("h3", {}, card.name, number && html("small", {}, ` #${number}`)),
    html("p.muted", {}, `${cost} mana · ${kind}${card.health ? ` ${card.attack}/${card.health}` : ""}`),
    card.text && html("p.rules", {}, now.isSilenced ? html("s", {}, card.text) : card.text),
    notes.filter(Boolean).map((note) => html("p.now", {}, note)),
    words.map((word) => html("p.muted", {}, html("b", {}, word), Object.hasOwn(reminders, word) && `: ${reminders[word]}`)),
  ];
}

function creatureTile(step, at) {
  const [number, place, attack, health, full, keywords, isSilenced, isDying, given] = match.creatures[at];
  const card = match.cards[place];
  const words = match.texts[keywords].split("\n").filter(Boolean);
  const granted = match.texts[given];
  const isReady = step.ready?.includes(number);
  const hasBody = card.type !== "permanent";
  const classes = [
    !hasBody && "permanent",
    isDying && "dying",
    step.marks?.some(([who, style]) => who === number && style === "entered") && "entered",
    ...["ward", "guard", "frozen"].map((word) => words.includes(word) && `has-${word}`),
  ];
  const face = html(
    "div.face",
    {},
    art(card),
    html("span.name", {}, html("bdi", {}, card.name), html("small", {}, ` #${number}`)),
    html(
      "span.text",
      {},
      words.map((word) => [html("em", {}, word), " "]),
      html("span.rules", {}, isSilenced ? html("s", {}, card.abilities) : card.abilities, granted && html("i", {}, ` + ${granted}`)),
    ),
    hasBody && stats(attack, health, full),
  );
  const tile = html(
    `div.card.creature.${classes.filter(Boolean).join(".")}`,
    { style: colourOf(card), "data-click": `who:${number}`, "data-card": card.id },
    face,
    badges(step, number),
    isReady && html("span.ready", {}, "ready"),
  );
  const body = hasBody && `Now ${attack}/${health}${health < full ? `, of ${full} health` : ""}.`;
  const notes = [body, isSilenced && "Silenced.", granted && `Granted: ${granted}`, isReady && "Ready to attack."];
  const label = [`${card.name} #${number}`, body, ...words].filter(Boolean).join(", ");
  return withTip(tile, label, cardTip(card, { number, words, isSilenced, notes }));
}

function heldCard(card, cost, isShown) {
  const face = html(
    "div.face",
    {},
    art(card),
    html(`b.cost.${cost < card.cost ? "cheaper" : cost > card.cost ? "dearer" : ""}`, {}, cost),
    html("span.name", {}, html("bdi", {}, card.name)),
    html("span.text", {}, card.text),
    card.health ? stats(card.attack, card.health) : html("span.kind", {}, card.type),
  );
  const tile = html("div.card.held", { style: colourOf(card), "data-card": card.id }, face, isShown && html("span.seen", {}, "shown"));
  const notes = [isShown && "Both seats saw it enter the hand."];
  return withTip(tile, `${card.name}, ${cost} mana. ${card.text}`, cardTip(card, { cost, notes }));
}

function badges(step, who) {
  const own = (step.marks ?? []).filter(([whose, , label]) => whose === who && label);
  return html("span.badges", {}, own.map(([, style, label]) => html(`b.${style}`, {}, label)));
}

/** Show the tip of the card that holds `target`, beside it. With any other target, hide it. */
function showTip(target) {
  const tile = target?.closest?.("[tabindex]");
  const tip = byId("tip");
  tip.hidden = !tips.has(tile);
  if (tip.hidden) return;
  refill(tip, tips.get(tile)());
  const box = tile.getBoundingClientRect();
  const [width, height] = [tip.offsetWidth + 8, tip.offsetHeight + 8];
  const beside = [box.right + 8, box.left - width].find((left) => left >= 8 && left + width <= innerWidth);
  const isBeside = beside !== undefined && tile.matches(".half .card");
  const [left, top] = isBeside ? [beside, box.top] : [box.left, box.top > height ? box.top - height : box.bottom + 8];
  tip.style.left = `${Math.max(8, Math.min(left, innerWidth - width))}px`;
  tip.style.top = `${Math.max(8, Math.min(top, innerHeight - height))}px`;
}

addEventListener("pointerover", ({ target }) => showTip(target));
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showTip(target));
addEventListener("keydown", ({ key }) => key === "Escape" && showTip(null));
