// A copy of what the canvas shows, as elements that lie unseen over it. Screen readers read these,
// and the Tab key goes through them.

/**
 * @typedef {object} Part
 * @property {"heading" | "text" | "button" | "slider" | "field"} kind
 * @property {string} label
 * @property {[number, number, number, number]} box
 * @property {boolean} [isEnabled]
 * @property {boolean} [isChosen]
 * @property {string} [value]
 * @property {number} [length]
 * @property {string} [placeholder]
 */

const TAGS = { heading: "h2", text: "p", button: "button", slider: "input", field: "input" };

/** @type {{root: HTMLElement, canvas: HTMLElement} | undefined} */
let page;
/** @type {Part[]} */
let shown = [];

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} canvas
 * @param {import("./host.js").Listener} tell
 * @returns {void}
 */
export function connectMirror(root, canvas, tell) {
  page = { root, canvas };
  const placeOf = (/** @type {Event} */ event) => String([...root.children].indexOf(/** @type {Element} */ (event.target)));
  root.addEventListener("click", (event) => tell("press", placeOf(event)));
  root.addEventListener("focusin", (event) => tell("focus", placeOf(event)));
  root.addEventListener("input", ({ target }) => {
    const { type, value } = /** @type {HTMLInputElement} */ (target);
    tell(type === "range" ? "seek" : "text", value);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && /** @type {HTMLInputElement} */ (event.target).type === "text") {
      tell("enter", "");
    } else if (!isForControl(event)) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  });
  draw(page);
}

/**
 * Other keys are for the game, wherever the focus is.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForControl({ key, target }) {
  const { type } = /** @type {HTMLInputElement} */ (target);
  if (type === "text") {
    return key !== "Escape";
  }
  return ["Shift", "Control", "Meta"].includes(key) || (type === "range" ? key.startsWith("Arrow") : ["Enter", " "].includes(key));
}

/**
 * @param {string} parts as JSON
 * @returns {void}
 */
export function mirror(parts) {
  shown = JSON.parse(parts);
  if (page) {
    draw(page);
  }
}

/**
 * A button that stays keeps its element, and so the focus. Other parts are reused in their order.
 * @param {Part} part
 * @returns {string}
 */
function identity({ kind, label }) {
  return kind === "button" ? `${kind} ${label}` : kind;
}

/**
 * @param {{root: HTMLElement, canvas: HTMLElement}} page
 * @returns {void}
 */
function draw({ root, canvas }) {
  const hadFocus = root.contains(document.activeElement);
  const unused = /** @type {HTMLElement[]} */ ([...root.children]);
  const elements = shown.map((part) => {
    const place = unused.findIndex((element) => element.dataset.identity === identity(part));
    return update(place < 0 ? document.createElement(TAGS[part.kind]) : unused.splice(place, 1)[0], part);
  });
  unused.forEach((element) => element.remove());
  elements.forEach((element, place) => {
    // Moving the element in focus would lose the focus, so those before it are moved instead.
    while (element === document.activeElement && root.children[place] !== element) {
      root.append(root.children[place]);
    }
    if (root.children[place] !== element) {
      root.insertBefore(element, root.children[place] ?? null);
    }
  });
  if (hadFocus && (!root.contains(document.activeElement) || document.activeElement?.matches(":disabled"))) {
    // Once the frame is over: within it, the app would miss the event and go on ignoring keys.
    queueMicrotask(() => canvas.focus());
  }
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @returns {HTMLElement}
 */
function update(element, part) {
  const [left, top, width, height] = part.box.map((length) => `${length ?? 0}px`);
  Object.assign(element.style, { left, top, width, height });
  element.dataset.identity = identity(part);
  if (element instanceof HTMLInputElement) {
    const own = part.kind === "field" ? { type: "text", inputMode: "numeric", placeholder: part.placeholder } : { type: "range", max: part.length };
    Object.assign(element, own, { ariaLabel: part.label, autocomplete: "off" });
    // While the player types, the field is ahead of the app.
    if (part.kind === "slider" || element !== document.activeElement) {
      element.value = part.value ?? "";
    }
  } else if (element.textContent !== part.label) {
    element.textContent = part.label;
  }
  if (element instanceof HTMLButtonElement) {
    element.disabled = !part.isEnabled;
    element.ariaPressed = part.isChosen === undefined ? null : String(part.isChosen);
  }
  return element;
}
