// Describes elements, and changes a page only where it differs from its description. So focus, scroll and a finger stay
// where they are. Text is only ever given as text, so that no name or line can become markup.

/**
 * @typedef {{tag: string, attributes: Attributes, children: (Drawn | string)[]}} Drawn
 * @typedef {Drawn | string | number | null | undefined | false} Part
 * @typedef {Part | Part[] | Part[][]} Child
 * @typedef {Record<string, unknown>} Attributes
 */

/** What each element was last made to look like. @type {WeakMap<Node, Drawn>} */
const described = new WeakMap();

/** @param {Child[]} children */
function present(children) {
  const parts = children.flat(2).filter((part) => part != null && part !== false && part !== "");
  return parts.map((part) => (typeof part === "object" ? /** @type {Drawn} */ (part) : String(part)));
}

/**
 * @param {string} tag With any classes after dots.
 * @param {Attributes} [attributes] A listener, such as `onclick`, and a name after a dot are set as properties.
 * @param {Child[]} children
 * @returns {Drawn}
 */
export function h(tag, attributes = {}, ...children) {
  const classes = [...tag.split(".").slice(1), attributes.class].filter(Boolean).join(" ");
  return { tag, attributes: { ...attributes, class: classes || null }, children: present(children) };
}

/** An element is kept only for a description with the same tag and key. @param {Drawn | string | undefined} drawn */
function identity(drawn) {
  return typeof drawn === "object" ? `${drawn.tag} ${drawn.attributes["data-key"]}` : "";
}

/** @param {Drawn | string} drawn @param {Element} parent */
function create(drawn, parent) {
  if (typeof drawn === "string") return new Text();
  const [name] = drawn.tag.split(".");
  const isSvg = name === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
}

/** @param {Element} element @param {Drawn} drawn */
function update(element, drawn) {
  const before = described.get(element)?.attributes ?? {};
  described.set(element, drawn);
  // A custom element looks after its own content.
  if (!element.localName.includes("-")) reconcile(element, drawn.children);
  const dropped = Object.keys(before).filter((name) => !name.startsWith(".") && !(name in drawn.attributes));
  for (const name of [...dropped, ...Object.keys(drawn.attributes)]) {
    const value = drawn.attributes[name] ?? null;
    const isBeingTyped = name === ".value" && element.matches("input:focus");
    if (name.startsWith(".") || name.startsWith("on")) {
      if (!isBeingTyped) Reflect.set(element, name.replace(".", ""), value);
    } else if (value !== (before[name] ?? null)) {
      const isAbsent = value === null || (value === false && !name.startsWith("aria-"));
      if (isAbsent) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
  }
}

/** @param {Element} parent @param {(Drawn | string)[]} wanted */
function reconcile(parent, wanted) {
  /** @type {Record<string, ChildNode[]>} */
  const spare = {};
  for (const node of parent.childNodes) (spare[identity(described.get(node))] ??= []).push(node);
  const nodes = wanted.map((drawn) => spare[identity(drawn)]?.shift() ?? create(drawn, parent));
  for (const node of Object.values(spare).flat()) node.remove();
  nodes.forEach((node, place) => {
    const drawn = wanted[place];
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof drawn === "object") update(/** @type {Element} */ (node), drawn);
    else if (node.nodeValue !== drawn) node.nodeValue = drawn;
  });
}

/**
 * Gives an element this content. If the control with the focus is gone, the one marked `data-home` gets it.
 * @param {Element} element
 * @param {Child[]} children
 */
export function show(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  reconcile(element, present(children));
  const home = hadFocus && !element.contains(document.activeElement) && element.querySelector("[data-home]");
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}

/** Scrolls no further than it takes to see something. @param {Element} root @param {string} selector */
export function reveal(root, selector) {
  root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Lets the arrow keys move through a group of controls that is one stop of the Tab key. @param {KeyboardEvent} event */
export function rove(event) {
  const { key, target, currentTarget } = event;
  if (!DIRECTIONS[key] || !(target instanceof HTMLElement) || !(currentTarget instanceof HTMLElement)) return;
  const [across, down] = DIRECTIONS[key];
  const from = target.getBoundingClientRect();
  const controls = /** @type {HTMLElement[]} */ ([...currentTarget.querySelectorAll("[tabindex]")]);
  const ahead = controls.flatMap((control) => {
    const { x, y } = control.getBoundingClientRect();
    const distance = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
    return distance > from.width / 2 ? [{ control, cost: distance + 3 * aside }] : [];
  });
  const [next] = ahead.sort((a, b) => a.cost - b.cost);
  event.preventDefault();
  if (!next) return;
  for (const control of controls) control.tabIndex = control === next.control ? 0 : -1;
  next.control.focus();
}

/** Lets the keyboard press something that only acts as a button. @param {KeyboardEvent} event */
export function pressOnEnter(event) {
  if (!["Enter", " "].includes(event.key) || !(event.currentTarget instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) event.currentTarget.click();
}

/** Keeps an element from growing shorter, so that what lies beneath it stays put. @param {Element | null} element @param {boolean} isHeld */
export function holdHeight(element, isHeld) {
  if (element instanceof HTMLElement) element.style.minHeight = isHeld ? `${element.offsetHeight}px` : "";
}
