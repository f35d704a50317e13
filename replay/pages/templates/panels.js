// The viewer's side panels: the story of the turn, and the options or weights behind the step.

/** The moves that the board points out at a step. */
function aimsOf(step) {
  if (step.preferences) return step.preferences.map(({ move }, at) => ({ move, label: `${LETTERS[at]}: `, style: `brain${at}` }));
  const move = step.made?.move ?? step.played;
  const aims = move ? [{ move, isHeld: Boolean(step.made) }] : [];
  const best = match.judge && step.weighings?.[0].options[0];
  return best && !best.made ? [...aims, { move: best.move, label: `${match.judge.name}: `, style: "brain0" }] : aims;
}

/** An option is pointed out only on the board that it was weighed on. */
const pointer = (step, look) => (move) => step === drawn && aim(move ? [{ move, ...look }] : aimsOf(step));
const lead = (weighing) => html("p.lead", {}, texts[weighing.reason]);

function drawStory(at) {
  const story = byId("story");
  const entries = [];
  for (let other = turnStart(at); steps[other]?.turn === steps[at].turn; other++) {
    const { kind, seat, lines = [] } = steps[other];
    const when = other === at ? "now" : other > at ? "later" : "";
    const told = kind === "decision" ? html("p.depth1.thought", {}, `Seat ${seat} decides.`) : storyLines(lines);
    entries.push(html(`div.entry.${when}`, { click: () => jump(other) }, told));
  }
  refill(story, at === 0 && html("p.depth0", {}, "The deal"), entries);
  const now = story.querySelector(".now");
  story.scrollTop = now.offsetTop - Math.max(8, (story.clientHeight - now.offsetHeight) / 2);
}

/** A review has the turning points in place of the story. They are drawn once, and keep the focus. */
function drawSwings(at) {
  const story = byId("story");
  const entry = ({ step, turn, before, after, rose, text }) =>
    html(
      "button.entry.swing",
      { click: () => jump(step), "data-step": step },
      html("b", {}, `Turn ${turn}`),
      html(`b.${rose ? "good" : "bad"}`, {}, `${before} → ${after}`),
      html("span", {}, text),
    );
  if (!story.firstChild) {
    const none = html("p.muted", {}, "No move or turn changed it by much.");
    refill(story, html("h2", {}, "Where your chance of winning swung"), match.swings.length ? match.swings.map(entry) : none);
  }
  for (const button of story.querySelectorAll(".swing")) button.classList.toggle("now", Number(button.dataset.step) === at);
  // The opponent's turn and the move after it may share a step, and then the move is shown.
  const now = [...story.querySelectorAll(".now")].at(-1);
  if (!now) return;
  const [least, most] = [now.offsetTop + now.offsetHeight - story.clientHeight, now.offsetTop - story.firstChild.offsetHeight];
  story.scrollTop = Math.min(Math.max(story.scrollTop, least), most);
}

function decisionPanel(step) {
  const player = match.judge ?? match.players[step.players[step.seat - 1]];
  const made = texts[step.made.text];
  const [weighing] = step.weighings ?? [];
  const verdict = () => (weighing.options[0].made ? `${player.name} agrees with your move` : `What ${player.name} would have done`);
  const title = html("h2", {}, match.judge ? verdict() : `Seat ${step.seat} decides`);
  if (!weighing) return [title, html("p.muted", {}, `${player.name} gives no reasons for its move: ${made}.`)];
  const options = optionList(weighing, match.judge ? "your move" : "taken", pointer(step, {}));
  return [title, lead(weighing), options, html("p.muted.summary", {}, `A score is ${player.scores}.`)];
}

function comparisonPanel(step, at) {
  const rank = match.ranking.indexOf(at) + 1;
  const column = (weighing, which) => {
    const preference = step.preferences?.[which];
    const [brain, letter, style] = [match.brains[which], LETTERS[which], `brain${which}`];
    return html(
      `div.brain.${style}`,
      {},
      html("h3", { title: `A score is ${brain.scores}.` }, html("span.letter", {}, letter), brain.name),
      html("div.preference", {}, lead(weighing), preference && [html("p.gap-told", {}, `${letter} ${texts[preference.text]}`), chips(preference.tags)]),
      html("div", {}, optionList(weighing, "in the match", pointer(step, { label: `${letter}: `, style }))),
    );
  };
  const byRank = (id, wanted) => {
    const place = match.ranking[wanted - 1];
    return html("button.worded", { id, "aria-disabled": `${place === undefined}`, click: () => jump(place) }, id);
  };
  const unranked = step.preferences ? "A smaller disagreement" : "They accept the same moves";
  return [
    html(
      "div.verdict",
      {},
      html("h2", {}, rank ? `Disagreement ${rank} of ${match.disagreements}, by size` : unranked),
      rank > 0 && [byRank("Larger", rank - 1), byRank("Smaller", rank + 1)],
    ),
    html("div.brains", {}, step.weighings.map(column)),
  ];
}

function rewardPanel(step) {
  const cell = (text, tone = "") => html(`td.number.${tone}`, {}, text);
  const row = ([tag, before, change, after]) =>
    html("tr", {}, html("td", {}, html("code", {}, texts[tag])), cell(before, "muted"), cell(change, toneOf(change)), cell(after));
  return step.rewards.map(({ seat, count, weights }) => {
    if (!match.players[step.players[seat - 1]].rerun) {
      return html("p.muted", {}, `Seat ${seat}'s learner cannot be re-run, so its weights are not known.`);
    }
    const head = html("tr", {}, html("th", {}, "Tag"), ["Before", "Change", "After"].map((name) => html("th.number", {}, name)));
    return [
      html("h2", {}, `Seat ${seat} learns: ${count ? counted(count, "weight") : "no weight"} moved`),
      count > 0 && html("table.moved", {}, head, weights.map(row)),
      count > weights.length && html("p.muted.summary", {}, `And ${count - weights.length} more, which moved no further.`),
    ];
  });
}

/** Between decisions, the reasons for the latest one of this turn stay in view. */
function drawReasons(at) {
  const panel = byId("reasons");
  const focused = panel.contains(document.activeElement) && document.activeElement.id;
  let latest = at;
  while (!match.judge && latest > turnStart(at) && !steps[latest].made && !steps[latest].rewards) latest--;
  const step = steps[latest];
  if (step.rewards) refill(panel, rewardPanel(step));
  else if (step.made) refill(panel, match.brains ? comparisonPanel(step, latest) : decisionPanel(step));
  else if (match.judge) refill(panel, storyLines(step.lines ?? []));
  else refill(panel, html("p.muted.waiting", {}, "Step on to a decision to see the options that were weighed, and the tags and weights behind them."));
  panel.classList.toggle("past", latest !== at && Boolean(step.made));
  panel.scrollTop = 0;
  if (focused) byId(focused)?.focus();
}
