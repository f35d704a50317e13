// A bot's reasons: its sentence, and beneath it the options with their tags and weights.

const TAGS_AT_FIRST = 3;

const storyLines = (lines) => lines.map(([depth, text]) => html(`p.depth${depth}`, {}, match.texts[text]));

function chip(at) {
  const [tag, weight, times] = match.terms[at];
  const name = html("code", {}, match.texts[tag]);
  return html("span.tag", {}, times < 0 && "without ", name, html(`b.${toneOf(weight)}`, {}, weight), Math.abs(times) > 1 && ` ×${Math.abs(times)}`);
}

/** The heaviest tags, and a button for the rest. */
function chips(terms) {
  const box = html("div.tags", { tabindex: -1 }, terms.slice(0, TAGS_AT_FIRST).map(chip));
  const click = () => {
    refill(box, terms.map(chip));
    box.focus({ preventScroll: true });
  };
  if (terms.length > TAGS_AT_FIRST) box.append(html("button.tag", { click }, `${terms.length - TAGS_AT_FIRST} more`));
  return box;
}

/** `flag` labels the move that was made. `point` hears which move the pointer is on, if any. */
function optionList({ options, shared, margin, count, acceptable }, flag, point) {
  // A plan that ends the match has no tags, and a score that would flatten every other bar.
  const tagged = options.filter(({ tags }) => tags.length);
  const scores = (tagged.length ? tagged : options).map(({ score }) => score);
  const [low, high] = [Math.min(...scores, Math.max(...scores) - margin), Math.max(...scores)];
  const isSum = ({ chance, tags }) => !chance || tags.length > 0 || shared.length > 0; // Else it is the chance itself.
  const row = (option) => {
    const share = option.score >= high ? 1 : Math.max(0, (option.score - low) / (high - low));
    return html(
      `li.option.${option.acceptable ? "acceptable" : ""}.${option.made ? "taken" : ""}`,
      { pointerenter: () => point(option.move), pointerleave: () => point(null) },
      html("span.move", {}, match.texts[option.text], option.made && html("span.flag", {}, flag)),
      html("span.figures", {}, option.chance && html("b.chance", {}, option.chance), isSum(option) && html("b.score", {}, option.shown)),
      html("span.meter", {}, html("i", { style: `width: ${3 + 97 * share}%` })),
      chips(option.tags),
    );
  };
  const rows = (wanted) => options.filter((option) => Boolean(option.acceptable) === wanted).map(row);
  const outside = rows(false);
  return [
    html("p.muted.summary", {}, `${counted(count, "option")}, ${margin ? `${acceptable} within the margin of ${margin}` : "best first"}`),
    html("ol.options", {}, rows(true), margin > 0 && outside.length > 0 && html("li.margin", {}, "outside the margin"), outside),
    count > options.length && html("p.muted.summary", {}, `And ${count - options.length} more, none better.`),
    shared.length > 0 && html("div.shared", {}, html("p.muted.summary", {}, "Each of these scores also counts:"), chips(shared)),
  ];
}
