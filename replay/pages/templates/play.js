// Talking to the server, and showing each step that it reports, one after another.

const POLL_MILLISECONDS = 1000;
const STOPPED = "cardsim has stopped. The terminal says where the match is saved.";
const PAUSES = { play: 1100, attack: 900, clash: 1100, turn: 600, other: 450 };

let state = { version: 0 };
let shownEvent = Infinity; // of the step on the table
let pause = null;
let isHurried = false;
let isAsking = false;
let isByKeys = false;

const isCaughtUp = () => shownEvent === match.steps.at(-1).event;
/** What the person can do, once all that has happened has been shown. */
const myTurn = () => (state.match && !isAsking && isCaughtUp() ? match.turn : null);

function complain(text) {
  byId("trouble").textContent = text ?? "";
  byId("trouble").hidden = !text;
}

/** The server's answer, if it gives a state. */
async function ask(address, options) {
  try {
    const reply = await fetch(address, options);
    const isState = reply.headers.get("Content-Type") === "application/json";
    if (!reply.ok && !isState) complain(await reply.text());
    else if (byId("trouble").textContent === STOPPED) complain(null);
    return isState ? await reply.json() : null;
  } catch {
    complain(STOPPED);
    return null;
  }
}

async function act(action, details = {}) {
  if (isAsking) return;
  isAsking = true;
  document.body.ariaBusy = true;
  const body = JSON.stringify({ action, version: state.version, ...details });
  const next = await ask("act", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  isAsking = false;
  document.body.ariaBusy = false;
  if (!next) return;
  receive(next);
  if (next.error && action !== "advance") complain(next.error);
}

/** This is how a tab learns of what was done in another. */
async function poll() {
  if (!isAsking) receive(await ask(`state?seen=${state.version}`));
  setTimeout(poll, POLL_MILLISECONDS);
}

function receive(next) {
  if (next?.version > state.version) {
    // A new match unfolds from its deal, but a page that has just loaded shows only the present.
    if (next.match?.number !== state.match?.number) shownEvent = state.version ? -1 : Infinity;
    [state, match, chosen, remark] = [next, next.match, [], ""];
    complain(null);
    byId("lobby").hidden = Boolean(match);
    byId("playing").hidden = !match;
    if (!match) drawLobby(state.lobby);
    else if (!pause) unfold();
  }
  if (match?.waiting) act("advance");
}

/** Show the next step that has not been shown, or else the last. */
function unfold() {
  clearTimeout(pause);
  pause = null;
  if (!match) return;
  const step = (!isHurried && match.steps.find(({ event }) => event > shownEvent)) || match.steps.at(-1);
  shownEvent = step.event;
  drawBoard(step, restingAims(step));
  drawLog();
  drawControls();
  if (!isCaughtUp() || match.waiting) pause = setTimeout(unfoldOn, isHurried ? 0 : (PAUSES[step.kind] ?? PAUSES.other));
  else settle();
}

function unfoldOn() {
  pause = null;
  if (match && !(isCaughtUp() && match.waiting)) unfold();
}

function settle() {
  isHurried = false;
  if (!isByKeys) return;
  if (!match.turn) byId("review").focus();
  else (byId("prompt").querySelector("#take") ?? litParts()[0] ?? byId("pass")).focus();
}

function hurry() {
  if (isCaughtUp() && !match.waiting) return;
  isHurried = true;
  unfold();
}

function restingAims(step) {
  if (myTurn()?.hint) return [{ move: match.turn.hint.aim }];
  return step.played && step.seat !== match.seat ? [{ move: step.played, isHeld: false }] : [];
}

function drawLog() {
  const told = match.story.filter(([event]) => event <= shownEvent);
  refill(byId("log"), html("div", {}, told.map(([, lines]) => storyLines(lines))));
  byId("log").scrollTop = 0; // That is its end, since it is laid out from the bottom.
}

function hintPrompt({ adviser, move, text, weighing }) {
  return [
    html("p", {}, html("b", {}, `Hint from ${adviser}: `), weighing ? match.texts[weighing.reason] : `${text}.`),
    html("div.choices", {}, html("button.choice", { id: "take", click: () => act("move", { move }) }, "Make this move")),
  ];
}

/** The step that is being shown, in words, with the text of any card that it plays. */
function narration() {
  const [, lines = []] = match.story.find(([event]) => event === shownEvent) ?? [];
  const card = match.cards[match.steps.find(({ event }) => event === shownEvent)?.played?.card];
  return [
    html("p", {}, html("b", {}, match.texts[lines[0]?.[1]]), " ", html("span.muted", {}, card?.text)),
    html("div.choices", {}, html("button.choice.quiet", { id: "skip", click: hurry }, "Skip ahead ", html("kbd", {}, "S"))),
  ];
}

function drawControls() {
  const turn = myTurn();
  const hint = turn?.hint;
  const isOver = Boolean(drawn.result);
  let prompt = isOver ? [html("h2", {}, drawn.result), match.notes.map((note) => html("p.muted", {}, note))] : narration();
  if (turn) prompt = hint && !chosen.length && !remark ? hintPrompt(hint) : question();
  refill(byId("prompt"), prompt);
  light();
  const able = { hint: turn, undo: turn?.undo, pass: turn };
  for (const [id, isAble] of Object.entries(able)) byId(id).ariaDisabled = !isAble;
  byId("pass").classList.toggle("due", turn?.moves.length === 0);
  byId("turn").textContent = drawn.turn ? `Turn ${drawn.turn}` : "The deal";
  byId("actions").hidden = isOver;
  byId("leave").hidden = isOver;
  byId("ending").hidden = !isOver;
  byId("review").textContent = "Review";
  byId("reasons").hidden = !hint?.weighing;
  const point = (move) => aim(move ? [{ move }] : restingAims(drawn));
  refill(byId("reasons"), hint?.weighing && [html("h2", {}, `What ${hint.adviser} weighs`), optionList(hint.weighing, "hint", point)]);
  byId("sheet").textContent = hint?.weighing ? "Why" : "Log";
}

const COMMANDS = {
  hint: () => myTurn() && act("hint"),
  undo: () => myTurn()?.undo && act("undo"),
  pass: () => myTurn() && act("move", { move: match.turn.pass }),
  again: () => act("start", state.lobby.chosen),
  change: () => act("leave"),
  left: () => (isAsking ? setTimeout(COMMANDS.left, 20) : act("leave")),
  leave: () => byId("leaving").showModal(),
  review: () => byId("review").replaceChildren("Judging…"),
  sheet: () => {
    byId("sheet").ariaExpanded = byId("playing").classList.toggle("reading");
  },
};

const KEYS = {
  KeyH: COMMANDS.hint,
  KeyU: COMMANDS.undo,
  KeyE: COMMANDS.pass,
  KeyA: () => myTurn()?.all && act("all"),
  KeyS: hurry,
  Escape: () => myTurn() && setChosen([]),
  ArrowLeft: () => moveFocus(-1),
  ArrowUp: () => moveFocus(-1),
  ArrowRight: () => moveFocus(1),
  ArrowDown: () => moveFocus(1),
};

function pressKey(event) {
  const key = keyOf(event);
  isByKeys = true;
  if (!match || byId("leaving").open) return;
  const presses = ["Enter", "NumpadEnter", "Space"].includes(key) && table.contains(event.target);
  const command = presses ? () => myTurn() && clickOn(event.target) : KEYS[key];
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith("Arrow")) command();
}

for (const [id, command] of Object.entries(COMMANDS)) byId(id).addEventListener("click", command);
byId("lobby").addEventListener("submit", (event) => {
  event.preventDefault();
  act("start", { ...state.lobby.chosen, ...lobbyChoice() });
});
addEventListener("keydown", pressKey);
addEventListener("pointerdown", () => { isByKeys = false; });
poll();
