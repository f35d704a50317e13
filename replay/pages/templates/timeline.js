// The timeline: a chart of both heroes' health, or in a review of the chance of winning, under the
// slider that scrubs through the steps.

const TURN_LABEL_ROOM = 34;

function turnStart(at) {
  while (at > 0 && steps[at - 1].turn === steps[at].turn) at--;
  return at;
}

/** The chart's top value and caption, and its curves. Each is a style, a name and [step, value] points. */
function chartData() {
  if (match.judge) {
    const points = steps.flatMap(({ chances = [] }, at) => chances.map((chance, after) => [Math.min(at + after, last), chance]));
    return [1, "", [["near", `your chance of winning, by ${match.judge.name}`, points]]];
  }
  const curves = [1, 2].map((seat) => [placeOf(seat), `seat ${seat}`, steps.map((step, at) => [at, Math.max(0, sideOf(step, seat).health)])]);
  const top = curves.flatMap(([, , points]) => points).reduce((most, [, health]) => Math.max(most, health), 1);
  return [top, `health, 0 to ${top}:`, curves];
}

function drawChart() {
  const chart = byId("chart");
  const { clientWidth: width, clientHeight: height } = chart;
  const floor = height - 16;
  const [top, caption, data] = chartData();
  const x = (at) => ((width * at) / last).toFixed(1);
  const y = (value) => (floor - ((floor - 14) * value) / top).toFixed(1);
  const curves = data.map(([style, , points]) => {
    if (!points.length) return null;
    const d = `M${points.map(([at, value]) => `${x(at)},${y(value)}`).join("L")}`;
    const area = svg("path", { class: "area", d: `${d}V${floor}H${x(points[0][0])}z` });
    return svg("g", { class: style }, area, svg("path", { class: "curve", d }));
  });
  const even = match.judge && [svg("path", { class: "even", d: `M0,${y(0.5)}H${width}` }), svg("text", { y: y(0.5) - 3 }, "50%")];
  const ticks = [];
  let free = 0;
  steps.forEach((step, at) => {
    const left = Number(x(at));
    if (step.kind !== "turn" || left < free || left > width - 14) return;
    ticks.push(svg("path", { class: "tick", d: `M${left},0V${height - 3}` }));
    ticks.push(svg("text", { x: left + 3, y: height - 3 }, step.turn));
    free = left + TURN_LABEL_ROOM;
  });
  const flags = (match.ranking ?? match.swings?.map(({ step }) => step) ?? []).map((at) => svg("path", { class: "flag", d: `M${x(at)},${floor - 8}l4,8h-8z` }));
  const legend = svg(
    "text",
    { x: width - 4, y: 10, "text-anchor": "end" },
    caption,
    data.map(([style, name]) => svg("tspan", { class: style, dx: 3 }, `● ${name} `)),
  );
  refill(chart, svg("svg", { width, height }, ticks, even, curves, flags, legend), html("div", { id: "cursor" }));
}

function drawCursor(at) {
  const { turn } = steps[at];
  const where = `${turn ? `Turn ${turn}` : "The deal"} · step ${at + 1} of ${last + 1}`;
  byId("cursor").style.left = `${(100 * at) / last}%`;
  byId("scrub").value = at;
  byId("scrub").setAttribute("aria-valuetext", where);
  byId("where").textContent = where;
}
