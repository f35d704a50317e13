// Making a move. The server lists each legal one as a row of clicks, and this lights the next ones.

const DRAG_PIXELS = 10;

let chosen = []; // the clicks so far
let remark = ""; // on the latest click, if it led nowhere
let press = null; // where the mouse went down on something lit

const fitting = (clicks) => (myTurn()?.moves ?? []).filter((one) => clicks.every((click, at) => one.clicks[at] === click));
const nextClicks = (clicks) => [...new Set(fitting(clicks).flatMap((one) => one.clicks[clicks.length] ?? []))];
const litParts = () => [...document.querySelectorAll("#table [data-lit], #prompt button")];

function choose(click) {
  const clicks = [...chosen, click];
  const [move, ...others] = fitting(clicks);
  showTip(null);
  if (!others.length && move.clicks.length === clicks.length) act("move", { move: move.move });
  else setChosen(clicks);
}

function setChosen(clicks, why = "") {
  [chosen, remark] = [clicks, why];
  drawControls();
  if (isByKeys && !why) litParts()[0]?.focus();
}

/** Light what can be clicked next, and mark what has been. */
function light() {
  const next = nextClicks(chosen);
  table.classList.toggle("asking", Boolean(myTurn()));
  table.classList.toggle("choosing", chosen.length > 0);
  for (const part of table.querySelectorAll("[data-click]")) {
    const isLit = next.includes(part.dataset.click);
    part.toggleAttribute("data-lit", isLit);
    part.toggleAttribute("data-chosen", chosen.includes(part.dataset.click));
    part.role = isLit ? "button" : "group";
    part.tabIndex = isLit || tips.has(part) ? 0 : -1;
  }
}

/** What is being asked, with a button for each click that has no place on the board. */
function question() {
  const next = nextClicks(chosen);
  const button = (label, click) => html("button.choice", { click }, label);
  const nouns = { card: "a card", lane: sideOf(drawn, 1).lanes.length > 1 ? "a lane" : "a place on the board", who: chosen.length ? "a target" : "something lit" };
  const wanted = Object.keys(nouns).filter((kind) => next.some((click) => click.startsWith(`${kind}:`)));
  const asking = wanted.length > 0 && `Choose ${wanted.map((kind) => nouns[kind]).join(" or ")}.`;
  if (!chosen.length) {
    const advice = wanted.includes("who") ? "Choose anything that is lit, or end your turn." : "Play a card, or end your turn.";
    return [
      html("p", {}, html("b", {}, "Your turn. "), remark || (asking ? advice : "You can do nothing more.")),
      myTurn().all && html("div.choices", {}, button(["All attack the hero ", html("kbd", {}, "A")], () => act("all"))),
    ];
  }
  const [first] = clickable(chosen[0]);
  const card = match.cards.find(({ id }) => id === first.dataset.card);
  const name = first.querySelector(".name")?.textContent ?? "Your hero";
  const whole = fitting(chosen).find(({ clicks }) => clicks.length === chosen.length);
  return [
    html("p", {}, html("b", {}, `${name}. `), asking, " ", html("span.muted", {}, card?.text)),
    html(
      "div.choices",
      {},
      next.filter((click) => click.startsWith("say:")).map((click) => button(click.slice(4), () => choose(click))),
      whole && button("Pick nothing more", () => act("move", { move: whole.move })),
      html("button.choice.quiet", { click: () => setChosen([]) }, "Cancel ", html("kbd", {}, "Esc")),
    ),
  ];
}

/** A click or a key on the board. Anything that is not lit starts afresh. */
function clickOn(target) {
  const lit = target.closest("[data-lit]");
  if (lit) return choose(lit.dataset.click);
  const click = target.closest("[data-click]")?.dataset.click;
  if (click !== chosen[0] && nextClicks([]).includes(click)) return setChosen([click]);
  setChosen([], myTurn().excuses[click]);
}

function moveFocus(way) {
  const parts = litParts();
  const at = parts.indexOf(document.activeElement);
  parts.at(at < 0 ? Math.min(way, 0) : (at + way) % parts.length)?.focus();
}

table.addEventListener("click", ({ target }) => {
  if (press?.isDragged) return;
  const click = target.closest("[data-click]")?.dataset.click;
  if (myTurn()) return clickOn(target);
  hurry(); // It draws the board anew.
  if (myTurn() && nextClicks([]).includes(click)) setChosen([click]);
});

// With a mouse, dragging from one lit thing to another is both clicks.
table.addEventListener("pointerdown", ({ target, pointerType, x, y }) => {
  const click = target.closest("[data-click]")?.dataset.click;
  const isTarget = chosen.length > 0 && target.closest("[data-lit]");
  press = pointerType === "mouse" && !isTarget && nextClicks([]).includes(click) ? { click, x, y } : null;
});
addEventListener("pointermove", ({ x, y, buttons }) => {
  if (!press || press.isDragged || !buttons || Math.hypot(x - press.x, y - press.y) < DRAG_PIXELS) return;
  press.isDragged = true;
  setChosen([press.click]);
});
addEventListener("pointerup", ({ target }) => {
  const lit = target.closest?.("[data-lit]");
  if (press?.isDragged && lit) choose(lit.dataset.click);
  setTimeout(() => { press = null; }); // After the click that follows.
});
