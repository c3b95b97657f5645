// What the app asks of the page. `platform/web.rs` in game2048-egui is the other side.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @returns {HTMLElement} */
export function canvas() {
  return element("canvas");
}

/** @returns {void} */
export function ready() {
  element("#loading").hidden = true;
  canvas().focus();
  // A link followed while the page is open changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/**
 * @param {string} cause
 * @returns {void}
 */
export function fail(cause) {
  element("#loading").hidden = false;
  element("#loading progress").hidden = true;
  element("#loading p").textContent = `2048 cannot run: ${cause}`;
}

/** @returns {string} */
export function address() {
  return location.origin + location.pathname;
}

/**
 * The link's fragment, once: a reload then resumes the game, and does not start it again.
 * @returns {string}
 */
export function takeLink() {
  const link = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  return link;
}

/** @returns {Promise<ArrayBuffer>} */
export async function fetchWeights() {
  const response = await fetch(new URL("4x4.weights", import.meta.url), { priority: "low" });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response.arrayBuffer();
}

/**
 * Never settles if the player cancels.
 * @param {number} mostBytes
 * @returns {Promise<{name: string, bytes: Uint8Array}>}
 */
export async function pickFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  /** @type {File} */
  const file = await new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
  canvas().focus();
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) };
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @returns {void}
 */
export function copyText(text) {
  // A page served over plain HTTP has no clipboard.
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => prompt("Copy this:", text));
}

/**
 * @param {string} text
 * @returns {void}
 */
export function speak(text) {
  const region = element("#speech");
  if (region.textContent !== text) {
    region.textContent = text;
  }
}

/**
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 * @returns {void}
 */
export function setBackground(red, green, blue) {
  const colour = `rgb(${red} ${green} ${blue})`;
  document.documentElement.style.background = colour;
  element("meta[name=theme-color]").setAttribute("content", colour);
}
