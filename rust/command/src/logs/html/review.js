"use strict";

const { reviews, left_out: leftOut } = JSON.parse(document.getElementById("data").textContent);
const SIDES = ["You", "Right", "Across", "Left"];
let review = reviews[0];
let step = 0;

const byId = (id) => document.getElementById(id);

// Strings become text nodes, so a name from a log is never read as markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const tile = (code, marks = "") =>
  svg("svg", { class: `tile ${marks}`, role: "img", "aria-label": code }, svg("use", { href: `#${code}` }));
const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

function titleOf({ name, seat, players }) {
  return `${name ?? "Game"}, seat ${seat}` + (players[seat] ? ` (${players[seat]})` : "");
}

function showPlace(scene, index) {
  const { wind, total, melds, flowers, discards, claimed } = scene.places[index];
  const player = review.players[(review.seat + index) % 4];
  const label = [SIDES[index], wind, signed(total), player].filter(Boolean).join(" · ");
  const groups = [...melds.map((meld) => (meld.length ? meld : Array(4).fill("back"))), flowers];
  const shown = groups.map((codes) => html("span", { class: "meld" }, ...codes.map((code) => tile(code))));
  const isOffered = (at) => index === scene.mover && at === discards.length - 1 && discards[at] === scene.offered;
  const thrown = discards.map((code, at) => tile(code, claimed.includes(at) ? "claimed" : isOffered(at) ? "offered" : ""));

  const place = byId(`place-${index}`);
  place.classList.toggle("mover", index === scene.mover);
  place.replaceChildren(
    html("div", { class: "label" }, label),
    html("div", { class: "tiles melds" }, ...shown),
    html("div", { class: "tiles discards" }, ...thrown),
  );
}

function showRack(scene) {
  const codes = scene.drawn ? [...scene.tiles, scene.drawn] : scene.tiles;
  const slots = codes.map((code) => html("span", { class: "slot" }, tile(code)));
  if (scene.drawn) slots.at(-1).classList.add("drawn");

  for (const [move, sort, mark] of [[scene.made, "made", "\u2717"], [scene.best, "best", "\u2713"]]) {
    for (const code of move.tiles ?? [move.tile]) {
      const slot = slots[codes.lastIndexOf(code)];
      slot?.classList.add(sort);
      slot?.setAttribute("data-mark", sort === "made" && !scene.mistake ? "\u2022" : mark);
    }
  }
  byId("rack").replaceChildren(...slots);
}

function showJudgement(scene) {
  const isBest = scene.options[0].is_made;
  const cost = `${scene.lost.toFixed(1)} points`;
  const verdict = isBest ? "the best move" : scene.mistake ? `a mistake, costing ${cost}` : "too close to call";
  byId("verdict").textContent = `You chose to ${scene.played}: ${verdict}`;
  byId("verdict").className = isBest ? "agreed" : scene.mistake ? "mistake" : "";
  byId("reason").textContent = isBest ? scene.reason : `Advised: ${scene.reason}`;

  const cells = (option) => [option.words, ...option.figures, option.leaves, `${option.left}`];
  const row = (option) =>
    html("tr", { class: option.is_made ? "made" : "" }, ...cells(option).map((cell) => html("td", {}, cell)));
  byId("options").replaceChildren(...scene.options.map(row));
}

function showPlot(scene) {
  const steps = [...review.scenes.keys()].filter((at) => review.scenes[at].hand_no === scene.hand_no);
  const top = steps.some((at) => review.scenes[at].win > 0.5) ? 1 : 0.5;
  const y = (chance) => 136 - (122 * chance) / top;
  const points = steps.map((at, place) => [64 + (520 * place) / Math.max(1, steps.length - 1), y(review.scenes[at].win)]);

  const rule = (chance) => [
    svg("line", { x1: 54, x2: 592, y1: y(chance), y2: y(chance) }),
    svg("text", { x: 48, y: y(chance) + 5 }, `${100 * chance}%`),
  ];
  const dot = (at, place) => {
    const { mistake, turn, played } = review.scenes[at];
    const marks = `${mistake ? "mistake" : ""} ${at === step ? "now" : ""}`;
    const [cx, cy] = points[place];
    const circle = svg("circle", { cx, cy, r: mistake ? 6 : 3.5, class: marks }, svg("title", {}, `Turn ${turn}: ${played}`));
    circle.addEventListener("click", () => show(at));
    return circle;
  };
  const line = svg("polyline", { points: points.join(" ") });
  byId("plot").replaceChildren(...[0, top / 2, top].flatMap(rule), line, ...steps.map(dot));
  byId("hands").value = steps[0];
  byId("ending").textContent = review.endings[scene.hand_no] ?? "";
}

// Where each button leads; -1 if nowhere.
const STEPS = {
  "previous": () => step - 1,
  "next": () => (step + 1 < review.scenes.length ? step + 1 : -1),
  "previous-mistake": () => review.scenes.findLastIndex((scene, at) => at < step && scene.mistake),
  "next-mistake": () => review.scenes.findIndex((scene, at) => at > step && scene.mistake),
};
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", ArrowUp: "previous-mistake", ArrowDown: "next-mistake" };

function show(at) {
  if (at < 0) return;
  step = at;
  const scene = review.scenes[step];
  for (const [id, leadsTo] of Object.entries(STEPS)) byId(id).disabled = leadsTo() < 0;
  byId("position").textContent = `${scene ? step + 1 : 0} / ${review.scenes.length}`;
  byId("scene").hidden = !scene;
  if (!scene) return;

  byId("centre").textContent = `Hand ${scene.hand_no}, turn ${scene.turn};\n${scene.round} round;\n${scene.wall} tiles left`;
  scene.places.forEach((_, index) => showPlace(scene, index));
  showRack(scene);
  showJudgement(scene);
  showPlot(scene);
}

function openReview(index) {
  review = reviews[index];
  document.title = byId("title").textContent = titleOf(review);
  byId("summary").textContent = review.summary + (leftOut ? ` (${leftOut} more reviews did not fit this page)` : "");
  byId("problem").textContent = review.problem ? `The log stops at ${review.problem}` : "";

  const firsts = [...review.scenes.keys()].filter((at) => review.scenes[at].hand_no !== review.scenes[at - 1]?.hand_no);
  byId("hands").replaceChildren(...firsts.map((at) => html("option", { value: at }, `Hand ${review.scenes[at].hand_no}`)));
  byId("hands").hidden = firsts.length < 2;
  show(0);
}

// A list that kept the focus would take the arrow keys.
function onChoice(id, act) {
  byId(id).addEventListener("change", ({ target }) => {
    act(Number(target.value));
    target.blur();
  });
}

for (const [id, leadsTo] of Object.entries(STEPS)) byId(id).addEventListener("click", () => show(leadsTo()));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.metaKey || event.target.tagName === "SELECT") return;
  event.preventDefault();
  show(STEPS[KEYS[event.key]]());
});
onChoice("reviews", openReview);
onChoice("hands", show);
byId("reviews").append(...reviews.map((each, index) => html("option", { value: index }, titleOf(each))));
byId("reviews").hidden = reviews.length < 2;
openReview(0);
