// Drawing one step's position: heroes, hands, lanes, and what has just happened to them.

const HUES = [14, 205, 135, 275, 45, 175, 325, 235];
const MANA_PIPS = 12;
const table = byId("table");

// At least as deep as each side of a lane ever gets, so that the board keeps its size.
const depths = [1, 2].map((seat) =>
  steps.reduce(
    (most, step) => Math.max(most, ...sideOf(step, seat).lanes.map((at) => match.lanes[at].length)),
    match.depth,
  ),
);

// A game with permanents or hero abilities has a row for them beside each hero.
const hasHoldings = match.sides.some((side) => side.permanents || side.abilities || side.traits);

/** Tiles are lower where the board would not fit the window otherwise. */
function fitBoard() {
  const needed = 460 + (hasHoldings ? 110 : 0) + (match.abreast ? 200 : 58 * (depths[0] + depths[1]));
  table.classList.toggle("abreast", match.abreast);
  table.classList.toggle("low", innerHeight < needed);
}

function colourOf(card) {
  return card.colour === null ? "--hue: 230; --rich: 12%" : `--hue: ${HUES[card.colour % HUES.length]}`;
}

/** A star of its own for each card, drawn from its id. */
function emblem(card) {
  let bits = [...card.id].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0, 7);
  const roll = (sides) => ((bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0) >>> 16) % sides;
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

function badges(step, who) {
  const own = (step.marks ?? []).filter(([whose, , label]) => whose === who && label);
  return html("span.badges", {}, own.map(([, style, label]) => html(`b.${style}`, {}, label)));
}

function creatureTile(step, at) {
  const [number, place, attack, health, full, keywords, hasAbilities, dying, given] = match.creatures[at];
  const card = match.cards[place];
  const words = texts[keywords].split("\n").filter(Boolean);
  const entered = step.marks?.some(([who, style]) => who === number && style === "entered");
  const tile = html(
    `div.card.creature.${card.type === "permanent" ? "permanent" : ""}`,
    { style: colourOf(card), "data-card": place, "data-who": number, "data-given": given },
    html("span.art", {}, emblem(card)),
    html("span.name", {}, html("bdi", {}, card.name), html("small", {}, ` #${number}`)),
    html(
      "span.text",
      {},
      words.map((word) => html("em", {}, word)),
      hasAbilities ? card.abilities : card.abilities && html("s", {}, card.abilities),
      texts[given] && html("i", {}, ` + ${texts[given]}`),
    ),
    card.type !== "permanent" && html(
      "span.stats",
      {},
      html("b.attack", { title: "attack" }, attack),
      html(`b.health.${health < full ? "wounded" : ""}`, { title: `health, of ${full}` }, health),
    ),
    badges(step, number),
  );
  tile.classList.add(...["ward", "guard", "frozen"].filter((word) => words.includes(word)).map((word) => `has-${word}`));
  if (step.ready?.includes(number)) tile.append(html("span.ready", { title: "can attack now" }, "ready"));
  tile.classList.toggle("dying", Boolean(dying));
  tile.classList.toggle("entered", Boolean(entered));
  return tile;
}

function heldCard(place, cost, isShown) {
  const card = match.cards[place];
  return html(
    "div.card.held",
    { style: colourOf(card), "data-card": place },
    html("span.art", {}, emblem(card)),
    html(`b.cost.${cost < card.cost ? "cheaper" : cost > card.cost ? "dearer" : ""}`, { title: "cost" }, cost),
    isShown && html("span.seen", { title: "both seats saw it enter the hand" }, "shown"),
    html("span.name", {}, html("bdi", {}, card.name)),
    html("span.body", {}, card.health ? `${card.attack}/${card.health}` : card.type),
  );
}

function holdings(step, side) {
  return html(
    "div.holdings",
    {},
    (side.traits ?? []).map((word) => html("b.power", {}, word)),
    (side.abilities ?? []).map((at) => html("span.power", { title: texts[at] }, texts[at])),
    (side.permanents ?? []).map((at) => creatureTile(step, at)),
  );
}

function heroBar(step, seat) {
  const side = sideOf(step, seat);
  const pips = Array.from({ length: Math.min(side.mana, MANA_PIPS) }, () => html("i"));
  return html(
    `div.hero.seat${seat}.${step.turn && step.seat === seat && !step.result ? "active" : ""}`,
    {},
    html(
      "div.who",
      {},
      html("b", {}, `Seat ${seat}`),
      html("span", {}, `${match.players[step.players[seat - 1]].name} · ${match.decks[seat - 1]}`),
    ),
    html("div.orb", { "data-who": -seat, title: "hero's health" }, html("b.life", {}, side.health), badges(step, -seat)),
    html(
      "div.supply",
      {},
      html("span.pips", {}, pips),
      html("span", {}, html("b.mana", {}, side.mana), " mana"),
      html("span", {}, html("b.deck", {}, side.deck), " in deck"),
      side.graveyard &&
        html("span", { title: side.graveyard.map((at) => match.cards[at].name).join(", ") }, html("b", {}, side.graveyard.length), " in graveyard"),
      side.rune && html("span", {}, "rune at ", html("b.rune", {}, side.rune)),
      side.deferred && html("span", {}, html("b.deferred", {}, `+${side.deferred}`), " to draw"),
      side.fatigue > 0 && html("span.bad", {}, `fatigue ${side.fatigue}`),
    ),
    hasHoldings && holdings(step, side),
  );
}

function hand(step, seat) {
  const { hand: held, costs, shown: seen = [] } = sideOf(step, seat);
  const copies = (places, place) => places.filter((other) => other === place).length;
  const cards = held.map((place, at) => heldCard(place, costs[at], copies(held.slice(at), place) <= copies(seen, place)));
  return html(`div.hand.seat${seat}`, {}, cards.length ? cards : html("span.muted", {}, "no cards in hand"));
}

function lane(step, index) {
  const half = (seat) => {
    const tiles = match.lanes[sideOf(step, seat).lanes[index]].map((at) => creatureTile(step, at));
    const gaps = Array.from({ length: match.abreast ? 0 : depths[seat - 1] - tiles.length }, () => html("div.gap"));
    return html(`div.half.seat${seat}`, {}, tiles, gaps);
  };
  const line = html("div.front-line", {}, html("span.label", {}, `Lane ${index + 1}`));
  const [near, far] = match.abreast ? [1, 1] : depths;
  const style = `grid-template-rows: ${far}fr 28px ${near}fr`;
  return html("div.lane", { "data-lane": index + 1, style }, half(2), line, half(1));
}

function drawBoard(step) {
  const scrolled = table.querySelector(".lanes")?.scrollLeft ?? 0;
  const lanes = html("div.lanes", { scroll: () => drawStrikes(step) }, sideOf(step, 1).lanes.map((_, at) => lane(step, at)));
  const result = step.result && html("div.result", {}, step.result);
  refill(table, hand(step, 2), heroBar(step, 2), lanes, heroBar(step, 1), hand(step, 1), svg("svg", { id: "strikes" }), result);
  lanes.scrollLeft = scrolled;
  drawStrikes(step);
  aim(step, aimsOf(step));
}

/** The moves to point out, each with a label and a style. */
function aimsOf(step) {
  if (step.preferences) return step.preferences.map(({ move }, at) => [move, `${LETTERS[at]}: `, `brain${at}`]);
  const move = step.made?.move ?? step.played;
  return move ? [[move, "", "made"]] : [];
}

function aim(step, aims) {
  for (const old of table.querySelectorAll(".aim")) old.remove();
  for (const old of table.querySelectorAll("[data-aimed]")) delete old.dataset.aimed;
  for (const [{ name, card: place, lane, who = [] }, label, style] of aims) {
    const home = lane ? `[data-lane="${lane}"] .front-line` : `.hero.seat${step.seat} .who`;
    table.querySelector(home).append(html(`span.aim.${style}`, {}, label, texts[name]));
    const held = step.made && table.querySelector(`.hand.seat${step.seat} [data-card="${place}"]`);
    for (const card of [held, ...who.map((one) => table.querySelector(`[data-who="${one}"]`))]) {
      if (card) card.dataset.aimed = style;
    }
  }
}

function drawStrikes(step) {
  const frame = table.getBoundingClientRect();
  const boxOf = (who) => table.querySelector(`[data-who="${who}"]`)?.getBoundingClientRect();
  const arrows = (step.strikes ?? []).map(([seat, striker, target]) => {
    const [from, to] = [boxOf(striker), boxOf(target)];
    if (!from || !to) return null; // It left the board within this step.
    const way = seat === 1 ? -1 : 1;
    const across = (box, share) => box.left + box.width * (0.5 + way * share) - frame.left;
    const [x1, y1] = [across(from, 0.12), (seat === 1 ? from.top : from.bottom) - frame.top];
    const [x2, y2] = [across(to, 0.12), (seat === 1 ? to.bottom + 1 : to.top - 1) - frame.top];
    const neck = y2 - way * 8;
    const bend = (y1 + 2 * neck) / 3;
    return svg(
      "g",
      { class: `seat${seat}` },
      svg("path", { class: "shaft", d: `M${x1},${y1} C${x1},${bend} ${x2},${bend} ${x2},${neck}` }),
      svg("path", { d: `M${x2},${y2} l-6,${-way * 10} h12z` }),
      svg("circle", { cx: x1, cy: y1, r: 3.5 }),
    );
  });
  refill(byId("strikes"), arrows);
}

/** A card in full, beside the tile under the pointer. */
function showTip(event) {
  const tile = event.target.closest("[data-card]");
  const tip = byId("tip");
  tip.hidden = !tile;
  if (!tile) return;
  const card = match.cards[tile.dataset.card];
  const body = card.health ? ` ${card.attack}/${card.health}` : "";
  refill(
    tip,
    html("b", {}, card.name),
    html("div.muted", {}, `${card.cost} mana · ${card.faction} ${card.type}${body}`),
    card.text && html("div", {}, card.text),
    texts[tile.dataset.given] && html("div", {}, `Granted: ${texts[tile.dataset.given]}`),
  );
  const box = tile.getBoundingClientRect();
  const above = box.top - tip.offsetHeight - 8;
  tip.style.left = `${Math.max(8, Math.min(box.left, innerWidth - tip.offsetWidth - 8))}px`;
  tip.style.top = `${above < 8 ? box.bottom + 8 : above}px`;
}
