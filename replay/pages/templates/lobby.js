// Before a match: choosing the decks, the opponent and the seat.

const SEATS = [{ name: "You" }, { name: "The opponent" }];

function manaCurve(counts) {
  const bar = (count, at) => html("i", { style: `--share: ${count / Math.max(...counts)}`, title: `${counted(count, "card")} at cost ${at + 1}` });
  return html("span.curve", { "aria-hidden": "true" }, counts.map(bar));
}

function drawLobby({ decks, opponents, levels, chosen }) {
  const form = byId("lobby").elements;
  const field = (name, legend, offers, hasArt) =>
    html(
      "fieldset",
      { name: `${name}s` },
      html("legend", {}, legend),
      offers.map((offer, value) =>
        html(
          "label.offer",
          { style: colourOf(offer) },
          html("input", { type: "radio", name, value, checked: value === chosen[name] }),
          hasArt && html("span.art", {}, emblem(offer.name)),
          html("span.words", {}, html("b", {}, offer.name), offer.about && html("small", {}, offer.about)),
          offer.curve && manaCurve(offer.curve),
        ),
      ),
    );
  refill(
    byId("choices"),
    decks.length > 1 && field("deck", "Your deck", decks, true),
    field("opponent", "Opponent", opponents),
    field("level", ["Level", html("small", {}, " Only a trained brain has one.")], levels),
    field("seat", "Who starts", SEATS),
    decks.length > 1 && field("their_deck", "The opponent's deck", decks, true),
  );
  const offerLevels = () => { form.levels.disabled = !opponents[form.opponent.value].levels; };
  byId("choices").onchange = offerLevels;
  offerLevels();
}

/** It lacks whatever was not on offer. */
function lobbyChoice() {
  return Object.fromEntries([...new FormData(byId("lobby"))].map(([name, value]) => [name, Number(value)]));
}
