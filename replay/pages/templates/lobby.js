// Before a match: choosing the decks, the opponent and the seat.

const SEATS = [{ name: "You" }, { name: "The opponent" }];

function manaCurve(counts) {
  const bar = (count, at) => html("i", { style: `--share: ${count / Math.max(...counts)}`, title: `${counted(count, "card")} at cost ${at + 1}` });
  return html("span.curve", { "aria-hidden": "true" }, counts.map(bar));
}

function drawLobby({ decks, opponents, chosen }) {
  const field = (name, legend, offers, hasArt) =>
    html(
      "fieldset",
      {},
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
    field("deck", "Your deck", decks, true),
    field("opponent", "Opponent", opponents),
    field("their_deck", "The opponent's deck", decks, true),
    field("seat", "Who starts", SEATS),
  );
}

function lobbyChoice() {
  return Object.fromEntries([...new FormData(byId("lobby"))].map(([name, value]) => [name, Number(value)]));
}
