// The timeline: a chart of both heroes' health, under the slider that scrubs through the steps.

const TURN_LABEL_ROOM = 34;
const last = steps.length - 1;

function turnStart(at) {
  while (at > 0 && steps[at - 1].turn === steps[at].turn) at--;
  return at;
}

function drawChart() {
  const chart = byId("chart");
  const { clientWidth: width, clientHeight: height } = chart;
  const floor = height - 16;
  const healths = [1, 2].map((seat) => steps.map((step) => Math.max(0, sideOf(step, seat).health)));
  const top = healths.flat().reduce((most, health) => Math.max(most, health), 1);
  const x = (at) => ((width * at) / last).toFixed(1);
  const y = (health) => (floor - ((floor - 14) * health) / top).toFixed(1);
  const curves = healths.map((own, index) => {
    const d = `M${own.map((health, at) => `${x(at)},${y(health)}`).join("L")}`;
    const area = svg("path", { class: "area", d: `${d}V${floor}H0z` });
    return svg("g", { class: `seat${index + 1}` }, area, svg("path", { class: "curve", d }));
  });
  const ticks = [];
  let free = 0;
  steps.forEach((step, at) => {
    const left = Number(x(at));
    if (step.kind !== "turn" || left < free || left > width - 14) return;
    ticks.push(svg("path", { class: "tick", d: `M${left},0V${height - 3}` }));
    ticks.push(svg("text", { x: left + 3, y: height - 3 }, step.turn));
    free = left + TURN_LABEL_ROOM;
  });
  const flags = (match.ranking ?? []).map((at) => svg("path", { class: "flag", d: `M${x(at)},${floor - 8}l4,8h-8z` }));
  const legend = svg(
    "text",
    { x: width - 4, y: 10, "text-anchor": "end" },
    `health, 0 to ${top}:`,
    [1, 2].map((seat) => svg("tspan", { class: `seat${seat}`, dx: 3 }, `● seat ${seat} `)),
  );
  refill(chart, svg("svg", { width, height }, ticks, curves, flags, legend), html("div", { id: "cursor" }));
}

function drawCursor(at) {
  const { turn } = steps[at];
  const where = `${turn ? `Turn ${turn}` : "The deal"} · step ${at + 1} of ${last + 1}`;
  byId("cursor").style.left = `${(100 * at) / last}%`;
  byId("scrub").value = at;
  byId("scrub").setAttribute("aria-valuetext", where);
  byId("where").textContent = where;
}
