// The side panels: the story of the turn, and the options or weights behind the step.

const TAGS_AT_FIRST = 4;

function storyLines(step) {
  if (step.kind === "decision") return [html("p.depth1.thought", {}, `Seat ${step.seat} decides.`)];
  return (step.lines ?? []).map(([depth, text]) => html(`p.depth${depth}`, {}, texts[text]));
}

function drawStory(at) {
  const story = byId("story");
  const entries = [];
  for (let other = turnStart(at); steps[other]?.turn === steps[at].turn; other++) {
    const when = other === at ? "now" : other > at ? "later" : "";
    entries.push(html(`div.entry.${when}`, { click: () => jump(other) }, storyLines(steps[other])));
  }
  refill(story, at === 0 && html("p.depth0", {}, "The deal"), entries);
  const now = story.querySelector(".now");
  story.scrollTop = now.offsetTop - Math.max(8, (story.clientHeight - now.offsetHeight) / 2);
}

function chip(at) {
  const [tag, shown, times] = match.terms[at];
  const name = html("code", {}, texts[tag], Math.abs(times) > 1 && ` ×${Math.abs(times)}`);
  return html("span.tag", {}, times < 0 && "without ", name, html(`b.${toneOf(shown)}`, {}, shown));
}

/** The heaviest tags, and a button for the rest. */
function chips(terms, atFirst = TAGS_AT_FIRST) {
  const box = html("div.tags", {}, terms.slice(0, atFirst).map(chip));
  if (terms.length > atFirst) {
    const more = html("button.tag", { click: () => refill(box, terms.map(chip)) }, `${terms.length - atFirst} more`);
    box.append(more);
  }
  return box;
}

function optionRow(step, option, [low, high], label, style) {
  const share = option.score >= high ? 1 : Math.max(0, (option.score - low) / (high - low));
  return html(
    `li.option.${option.acceptable ? "acceptable" : ""}.${option.made ? "taken" : ""}`,
    { pointerenter: () => aim(step, [[option.move, label, style]]), pointerleave: () => aim(step, aimsOf(step)) },
    html("span.move", {}, texts[option.text], option.made && html("span.flag", {}, match.brains ? "in the match" : "taken")),
    html("b.score", {}, option.shown),
    html("span.meter", {}, html("i", { style: `width: ${3 + 97 * share}%` })),
    chips(option.tags),
  );
}

function optionList(step, weighing, label, style) {
  const { options, shared, margin, count, acceptable } = weighing;
  // A plan that ends the match has no tags, and a score that would flatten every other bar.
  const tagged = options.filter(({ tags }) => tags.length);
  const scores = (tagged.length ? tagged : options).map(({ score }) => score);
  const range = [Math.min(...scores, Math.max(...scores) - margin), Math.max(...scores)];
  const rows = (wanted) =>
    options.filter((option) => Boolean(option.acceptable) === wanted).map((option) => optionRow(step, option, range, label, style));
  const outside = rows(false);
  return [
    html("p.muted.summary", {}, `${counted(count, "option")}, ${acceptable} within the margin of ${margin}`),
    html(`ol.options.${style}`, {}, rows(true), outside.length > 0 && html("li.margin", {}, "outside the margin"), outside),
    count > options.length && html("p.muted.summary", {}, `And ${count - options.length} more, none better.`),
    shared.length > 0 && html("div.shared", {}, html("p.muted.summary", {}, "Each of these scores also counts:"), chips(shared)),
  ];
}

function decisionPanel(step) {
  const player = match.players[step.players[step.seat - 1]];
  const title = html("h2", {}, `Seat ${step.seat} decides`);
  if (!step.weighings) {
    return [title, html("p.muted", {}, `${player.name} gives no reasons for its move: ${texts[step.made.text]}.`)];
  }
  return [title, optionList(step, step.weighings[0], "", "made"), html("p.muted.summary", {}, `A score is ${player.scores}.`)];
}

function comparisonPanel(step, at) {
  const rank = match.ranking.indexOf(at) + 1;
  const column = (weighing, which) => {
    const preference = step.preferences?.[which];
    const brain = match.brains[which];
    return html(
      `div.brain.brain${which}`,
      {},
      html("h3", { title: `A score is ${brain.scores}.` }, html("span.letter", {}, LETTERS[which]), brain.name),
      preference && html("div.preference", {}, html("p", {}, `${LETTERS[which]} ${texts[preference.text]}`), chips(preference.tags)),
      html("div", {}, optionList(step, weighing, `${LETTERS[which]}: `, `brain${which}`)),
    );
  };
  const byRank = (label, wanted) => {
    const button = html("button.worded", { click: () => jump(match.ranking[wanted - 1]) }, label);
    button.disabled = match.ranking[wanted - 1] === undefined;
    return button;
  };
  return [
    html(
      "div.verdict",
      {},
      html("h2", {}, rank ? `Disagreement ${rank} of ${match.ranking.length}, by size` : "They accept the same moves"),
      rank > 0 && [byRank("Larger", rank - 1), byRank("Smaller", rank + 1)],
    ),
    html(`div.brains.${rank ? "differing" : ""}`, {}, step.weighings.map(column)),
  ];
}

function rewardPanel(step) {
  if (!step.rewards.length) return html("p.muted", {}, "This learner cannot be re-run, so its weights are not known.");
  const cell = (text, tone = "") => html(`td.number.${tone}`, {}, text);
  return step.rewards.map(({ seat, count, weights }) => [
    html("h2", {}, `Seat ${seat} learns: ${counted(count, "weight")} moved`),
    html(
      "table.moved",
      {},
      html("tr", {}, html("th", {}, "Tag"), ["Before", "Change", "After"].map((name) => html("th.number", {}, name))),
      weights.map(([tag, before, change, after]) =>
        html("tr", {}, html("td", {}, html("code", {}, texts[tag])), cell(before, "muted"), cell(change, toneOf(change)), cell(after)),
      ),
    ),
    count > weights.length && html("p.muted.summary", {}, `And ${count - weights.length} more, which moved no further.`),
  ]);
}

/** Between decisions, the reasons for the latest one of this turn stay in view. */
function drawReasons(at) {
  const panel = byId("reasons");
  let latest = at;
  while (latest > turnStart(at) && !steps[latest].made && !steps[latest].rewards) latest--;
  const step = steps[latest];
  if (step.rewards) refill(panel, rewardPanel(step));
  else if (step.made) refill(panel, match.brains ? comparisonPanel(step, latest) : decisionPanel(step));
  else refill(panel, html("p.muted.waiting", {}, "Step on to a decision to see the options that were weighed, and the tags and weights behind them."));
  panel.classList.toggle("past", latest !== at && Boolean(step.made));
  panel.scrollTop = 0;
}
