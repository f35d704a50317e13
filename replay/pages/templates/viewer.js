// Moving through the match, by button, key, slider and link.

match = JSON.parse(byId("match").textContent);
const { steps, texts } = match;
const last = steps.length - 1;

const STEP_MILLISECONDS = 1100;
const PLAY_ICON = byId("play").querySelector("path").getAttribute("d");
const PAUSE_ICON = "M7 5h4v14H7zM13 5h4v14h-4z";
// The disagreements, largest first, or a review's turning points.
const stops = match.ranking ?? [...new Set(match.swings?.map(({ step }) => step))];

let shown = 0;
let player = null;
let addressTimer = null;

function show(at) {
  shown = Math.max(0, Math.min(at, last));
  drawBoard(steps[shown], aimsOf(steps[shown]));
  (match.judge ? drawSwings : drawStory)(shown);
  drawReasons(shown);
  drawCursor(shown);
  byId("link").href = `#step=${shown + 1}`;
  // Browsers limit how often the address may change, and scrubbing would pass that limit.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", byId("link").href), 150);
}

function jump(at) {
  setPlaying(false);
  if (at !== undefined) show(at);
}

function setPlaying(playing) {
  clearTimeout(player);
  player = playing ? setTimeout(playOn, STEP_MILLISECONDS / byId("speed").value) : null;
  byId("play").setAttribute("aria-pressed", playing);
  byId("play").querySelector("path").setAttribute("d", playing ? PAUSE_ICON : PLAY_ICON);
}

function playOn() {
  show(shown === last ? 0 : shown + 1);
  setPlaying(shown < last);
}

function followAddress() {
  const linked = /^#step=(\d+)$/.exec(location.hash);
  jump(linked ? linked[1] - 1 : match.start);
}

function nextTurn() {
  const found = steps.findIndex((step) => step.turn > steps[shown].turn);
  return found < 0 ? last : found;
}

async function copyLink(event) {
  event.preventDefault();
  const link = byId("link");
  history.replaceState(null, "", link.href);
  const copied = await navigator.clipboard?.writeText(link.href).then(() => true, () => false);
  link.textContent = copied ? "Copied" : "In the bar";
  setTimeout(() => link.replaceChildren("Link"), 1500);
}

/** From the stop in view to the next in their order; from any other step, to the first. */
function toStop(way) {
  const at = stops.indexOf(shown);
  jump(stops.at(at < 0 ? 0 : (at + way) % stops.length));
}

const ACTIONS = {
  previous: () => jump(shown - 1),
  next: () => jump(shown + 1),
  "previous-turn": () => jump(turnStart(Math.max(0, shown - 1))),
  "next-turn": () => jump(nextTurn()),
  first: () => jump(0),
  last: () => jump(last),
  play: () => (player ? setPlaying(false) : playOn()),
  "next-stop": () => toStop(1),
  "previous-stop": () => toStop(-1),
};

const KEYS = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  "Shift+ArrowLeft": "previous-turn",
  "Shift+ArrowRight": "next-turn",
  Home: "first",
  End: "last",
  Space: "play",
  KeyN: "next-stop",
  KeyP: "previous-stop",
};

function pressKey(event) {
  const key = keyOf(event);
  const action = KEYS[`${event.shiftKey ? "Shift+" : ""}${key}`];
  const pressesButton = key === "Space" && event.target.matches("button");
  if (!action || pressesButton) return;
  event.preventDefault();
  ACTIONS[action]();
}

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id)?.addEventListener("click", (event) => {
    action();
    if (event.detail) event.currentTarget.blur(); // After a click, Space still plays.
  });
}
byId("link").addEventListener("click", copyLink);
byId("scrub").max = last;
byId("scrub").addEventListener("input", (event) => jump(Number(event.target.value)));
addEventListener("keydown", pressKey);
addEventListener("hashchange", followAddress);
drawChart();
followAddress();
new ResizeObserver(() => {
  drawChart();
  drawCursor(shown);
}).observe(byId("chart"));
