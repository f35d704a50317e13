// Drawing one step's position: heroes, hands, lanes, and what has just happened to them.

const MANA_PIPS = 12;
const table = byId("table");
let drawn; // the step on the table

/** Seat 1 is at the bottom, but on a page that is one seat's own. */
const placeOf = (seat) => (seat === (match.seat ?? 1) ? "near" : "far");
const seatName = (seat) => (match.seat ? { near: "You", far: "Opponent" }[placeOf(seat)] : `Seat ${seat}`);
const clickable = (click) => [...table.querySelectorAll(`[data-click="${CSS.escape(click)}"]`)];

/** What stays the same from step to step, so that the board keeps its size. */
function boardShape() {
  const depthOf = (seat) =>
    match.steps.reduce((most, step) => Math.max(most, ...sideOf(step, seat).lanes.map((at) => match.lanes[at].length)), match.depth);
  match.shape ??= {
    depths: [depthOf(1), depthOf(2)],
    hasHoldings: match.holdings || match.sides.some((side) => side.permanents || side.abilities || side.traits),
  };
  return match.shape;
}

function holdings(step, seat) {
  const side = sideOf(step, seat);
  const power = (text) => withTip(html("span.power", { "data-click": `who:${-seat}` }, text), text, () => html("p", {}, text));
  return html(
    "div.holdings",
    {},
    (side.traits ?? []).map((word) => html("b.power", {}, word)),
    (side.abilities ?? []).map((at) => power(match.texts[at])),
    (side.permanents ?? []).map((at) => creatureTile(step, at)),
  );
}

function supply(side) {
  const pips = Array.from({ length: Math.min(side.mana, MANA_PIPS) }, () => html("i"));
  const fallen = side.graveyard?.map((at) => match.cards[at].name).join(", ");
  return html(
    "div.supply",
    {},
    html("span.purse", {}, html("span.pips", {}, pips), html("b.mana", {}, side.mana), " mana"),
    html("span", {}, html("b.deck", {}, side.deck), " in deck"),
    fallen && withTip(html("span", {}, html("b", {}, side.graveyard.length), " in graveyard"), fallen, () => html("p", {}, fallen)),
    side.rune && html("span", {}, "rune at ", html("b.rune", {}, side.rune)),
    side.deferred && html("span", {}, html("b.deferred", {}, `+${side.deferred}`), " to draw"),
    side.fatigue > 0 && html("span.bad", {}, `fatigue ${side.fatigue}`),
  );
}

function heroBar(step, seat) {
  const side = sideOf(step, seat);
  const deck = `${match.decks[seat - 1].replace(/-deck$/, "")} deck`;
  const about = [match.players[step.players[seat - 1]].name, deck].filter(Boolean).join(" · ");
  const label = `${seatName(seat)}: hero, ${side.health} health`;
  return html(
    `div.hero.${placeOf(seat)}.${step.turn && step.seat === seat && !step.result ? "active" : ""}`,
    {},
    html("div.who", {}, html("b", {}, seatName(seat)), html("span", {}, about)),
    html("div.orb", { "data-click": `who:${-seat}`, "aria-label": label }, html("b.life", {}, side.health), badges(step, -seat)),
    supply(side),
    boardShape().hasHoldings && holdings(step, seat),
  );
}

function hand(step, seat) {
  const { hand: held, costs, shown: seen = [], unseen = 0 } = sideOf(step, seat);
  const copies = (places, place) => places.filter((other) => other === place).length;
  const cards = held.map((place, at) => {
    const card = match.cards[place];
    const tile = heldCard(card, costs[at] ?? card.cost, copies(held.slice(at), place) <= copies(seen, place));
    if (seat === match.seat) tile.dataset.click = `card:${card.id}`;
    return tile;
  });
  const backs = Array.from({ length: unseen }, () => html("div.back"));
  const isClosed = match.seat && seat !== match.seat;
  return html(
    `div.hand.${placeOf(seat)}.${isClosed ? "closed" : ""}`,
    { "aria-label": `${seatName(seat)}: ${counted(held.length + unseen, "card")} in hand`, role: "group" },
    cards,
    backs,
    held.length + unseen === 0 && html("span.muted", {}, "no cards in hand"),
  );
}

function lane(step, index, [near, far]) {
  const { depths } = boardShape();
  const half = (seat) => {
    const tiles = match.lanes[sideOf(step, seat).lanes[index]].map((at) => creatureTile(step, at));
    const gaps = Array.from({ length: match.abreast ? 0 : depths[seat - 1] - tiles.length }, () => html("div.gap"));
    return html(`div.half.${placeOf(seat)}`, { style: match.abreast ? false : `--depth: ${depths[seat - 1]}` }, tiles, gaps);
  };
  const name = `Lane ${index + 1}`;
  const line = html("div.front-line", {}, sideOf(step, 1).lanes.length > 1 && html("span.label", {}, name));
  return html("div.lane", { "data-click": `lane:${index + 1}`, "aria-label": name }, half(far), line, half(near));
}

function drawBoard(step, aims) {
  const seats = match.seat === 2 ? [2, 1] : [1, 2];
  const [near, far] = seats;
  const rows = () => [...table.querySelectorAll(".hand, .lanes")];
  const scrolled = rows().map((row) => row.scrollLeft);
  const focused = table.contains(document.activeElement) && document.activeElement.dataset.click;
  const lanes = html("div.lanes", { scroll: drawStrikes }, sideOf(step, 1).lanes.map((_, at) => lane(step, at, seats)));
  table.classList.toggle("abreast", match.abreast);
  table.classList.toggle("still", drawn?.event === step.event);
  drawn = step;
  const result = step.result && html("div.result", {}, step.result);
  refill(table, result, hand(step, far), heroBar(step, far), lanes, heroBar(step, near), hand(step, near), svg("svg", { id: "strikes" }));
  rows().forEach((row, at) => row.scrollTo(scrolled[at] ?? 0, 0));
  aim(aims);
  follow(step);
  if (focused) clickable(focused)[0]?.focus({ preventScroll: true });
  showTip(null);
  drawStrikes();
}

/** Where the lanes or a hand do not all fit, bring the step's action into view. */
function follow(step) {
  const marked = step.marks?.flatMap(([who]) => clickable(`who:${who}`)).find((tile) => tile.closest(".lane"));
  const acting = (table.querySelector(".lane .aim") ?? marked)?.closest(".lane");
  for (const part of [acting, table.querySelector(".held[data-aimed]")].filter(Boolean)) {
    const [box, row] = [part.getBoundingClientRect(), part.parentElement.getBoundingClientRect()];
    if (box.left < row.left || box.right > row.right) part.parentElement.scrollLeft += (box.left + box.right - row.left - row.right) / 2;
  }
}

/** Point out moves. Each has a label, a style, and whether its card is still in the hand. */
function aim(aims) {
  for (const old of table.querySelectorAll(".aim")) old.remove();
  for (const old of table.querySelectorAll("[data-aimed]")) delete old.dataset.aimed;
  const place = placeOf(drawn.seat);
  for (const { move, label = "", style = "made", isHeld = true } of aims) {
    const number = sideOf(drawn, 1).lanes.length === 1 ? 1 : move.lane;
    const home = number ? `[data-click="lane:${number}"] .front-line` : `.hero.${place} .who`;
    table.querySelector(home).append(html(`span.aim.${style}`, {}, label, match.texts[move.name]));
    const held = [...table.querySelectorAll(`.hand.${place} .held`)].find(({ dataset }) => dataset.card === match.cards[move.card]?.id);
    for (const part of [isHeld && held, ...(move.who ?? []).map((who) => clickable(`who:${who}`)[0])]) {
      if (part) part.dataset.aimed = style;
    }
  }
}

function drawStrikes() {
  const frame = byId("strikes").getBoundingClientRect();
  const arrows = (drawn.strikes ?? []).map(([seat, ...ends]) => {
    const [from, to] = ends.map((who) => clickable(`who:${who}`)[0]?.getBoundingClientRect());
    if (!from || !to) return null; // It left the board within this step.
    const isUp = placeOf(seat) === "near";
    const way = isUp ? -1 : 1;
    const across = (box) => box.left + box.width * (0.5 + way * 0.12) - frame.left;
    const [x1, y1] = [across(from), (isUp ? from.top : from.bottom) - frame.top];
    const [x2, y2] = [across(to), (isUp ? to.bottom + 1 : to.top - 1) - frame.top];
    const neck = y2 - way * 8;
    const bend = (y1 + 2 * neck) / 3;
    return svg(
      "g",
      { class: placeOf(seat) },
      svg("path", { class: "shaft", d: `M${x1},${y1} C${x1},${bend} ${x2},${bend} ${x2},${neck}` }),
      svg("path", { d: `M${x2},${y2} l-6,${-way * 10} h12z` }),
      svg("circle", { cx: x1, cy: y1, r: 3.5 }),
    );
  });
  refill(byId("strikes"), arrows);
}

new ResizeObserver(() => drawn && drawStrikes()).observe(table);
