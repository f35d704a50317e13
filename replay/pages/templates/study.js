// A report's links to its sections, its charts' tips, and its example matches.

const TIP_REACH = 24; // pixels from a point, since a finger is broad
const tip = document.getElementById("tip");
const dialog = document.getElementById("match");

// The viewer in a frame has an address of its own, to which no link could lead.
const IN_FRAME = '<base href="about:srcdoc"><style>#link { display: none !important; }</style>';

function linkSections() {
  document.querySelectorAll("nav ~ * h2").forEach((heading, at) => {
    heading.parentElement.id = `section-${at + 1}`;
    const link = { href: `#${heading.parentElement.id}`, textContent: heading.textContent };
    document.querySelector("nav").append(Object.assign(document.createElement("a"), link));
  });
}

function nearestMark({ target, clientX, clientY }) {
  if (target.dataset?.tip) return target;
  let [nearest, least] = [null, TIP_REACH];
  for (const mark of target.closest(".plot")?.querySelectorAll("circle") ?? []) {
    const { x, y } = mark.getBoundingClientRect();
    const distance = Math.hypot(x - clientX, y - clientY);
    if (distance < least) [nearest, least] = [mark, distance];
  }
  return nearest;
}

function showTip(event) {
  const mark = nearestMark(event);
  tip.hidden = !mark;
  if (!mark) return;
  tip.textContent = mark.dataset.tip;
  const { x, y, width } = mark.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const left = Math.max(8, Math.min(x + (width - tip.offsetWidth) / 2, room));
  tip.style.translate = `${left + scrollX}px ${y + scrollY - tip.offsetHeight - 8}px`;
}

function unpacked(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

async function watch({ pieces, about }) {
  const frame = document.createElement("iframe");
  frame.title = "The example match";
  frame.srcdoc = (await Promise.all(pieces.split(" ").map(unpacked))).join("") + IN_FRAME;
  frame.addEventListener("load", () => {
    frame.contentWindow.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
    frame.focus();
  });
  dialog.querySelector("p").textContent = about;
  dialog.querySelector("div").replaceChildren(frame);
  dialog.showModal();
}

/** Paper cannot be unfolded. */
function unfold() {
  const folded = document.querySelectorAll("details:not([open])");
  const setOpen = (open) => folded.forEach((details) => (details.open = open));
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
}

linkSections();
for (const button of document.querySelectorAll(".watch")) {
  button.addEventListener("click", () => watch(button.dataset));
}
dialog.addEventListener("close", () => dialog.querySelector("div").replaceChildren());
addEventListener("pointermove", showTip);
addEventListener("pointerdown", showTip);
addEventListener("beforeprint", unfold);
