// What the app asks of the page. `start/web.rs` in game2048-egui is the other side.

import { connectMirror } from "./mirror.js";
import { connectPlace } from "./place.js";

export { mirror } from "./mirror.js";
export { keepPlace, link, ownGame } from "./place.js";

/** @typedef {(event: string, detail: string) => void} Listener */

/** Browsers give a site at least 5 MB, which is this many characters where each takes two bytes. */
const LEAST_STORAGE = 2.5e6;
const NEARLY_FULL = 0.8;
const STORAGE_CHECK_MS = 30_000;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const TOUCH = matchMedia("(pointer: coarse)");

/** @type {Listener} */
let tell = () => {};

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

/**
 * @param {Listener} listener
 * @returns {void}
 */
export function ready(listener) {
  tell = listener;
  element("#loading").hidden = true;
  connectMirror(element("#mirror"), canvas(), listener);
  connectPlace(listener);
  watchSurroundings();
  // The browser's own keys: Tab goes through the mirror and out of the page, and Alt+Left goes back.
  addEventListener("keydown", (event) => (event.key === "Tab" || event.altKey) && event.stopPropagation(), true);
  // eframe's own input is not used, and would hand the focus straight back to the canvas.
  document.querySelectorAll("body > input").forEach((input) => input.toggleAttribute("hidden", input.id !== "file"));
  canvas().addEventListener("webglcontextlost", startAgainWhenSeen);
  canvas().focus();
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/**
 * The game is saved, and a reload brings it back with a new context. Nothing is played unseen meanwhile.
 * @returns {void}
 */
function startAgainWhenSeen() {
  canvas().remove();
  element("#loading").hidden = false;
  const reloadIfSeen = () => document.hidden || location.reload();
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

/** @returns {void} */
function watchSurroundings() {
  const changed = () => tell("surroundings", "");
  REDUCED_MOTION.addEventListener("change", changed);
  TOUCH.addEventListener("change", changed);
  addEventListener("languagechange", changed);
  addEventListener("storage", () => tell("storage", ""));
  let wasNearlyFull = isStorageNearlyFull();
  const checkStorage = () => {
    if (wasNearlyFull !== isStorageNearlyFull()) {
      wasNearlyFull = !wasNearlyFull;
      changed();
    }
  };
  setInterval(checkStorage, STORAGE_CHECK_MS);
  // Deleting a game should end the warning at once.
  addEventListener("click", () => wasNearlyFull && setTimeout(checkStorage, 500), true);
  // Firefox asks the player, so this waits until there is a game worth keeping.
  const askToPersist = () => navigator.storage?.persist?.().catch(console.warn);
  for (const name of ["keyup", "pointerup"]) {
    addEventListener(name, askToPersist, { capture: true, once: true });
  }
}

/** @returns {boolean} */
function isStorageNearlyFull() {
  try {
    const used = Object.entries(localStorage).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
    // Safari counts two bytes a character against its 5 MB, and other browsers one.
    const room = navigator.vendor.startsWith("Apple") ? LEAST_STORAGE : 2 * LEAST_STORAGE;
    return used > NEARLY_FULL * room;
  } catch {
    // Storage that is turned off gets its own warning.
    return false;
  }
}

/** @returns {string} */
export function surroundings() {
  return JSON.stringify({
    locales: navigator.languages,
    address: location.origin + location.pathname,
    isTouch: TOUCH.matches,
    isMac: /Mac|iPhone|iPad/.test(navigator.userAgent),
    reducesMotion: REDUCED_MOTION.matches,
    isStorageNearlyFull: isStorageNearlyFull(),
  });
}

/**
 * @param {string} cause
 * @returns {void}
 */
export function fail(cause) {
  dispatchEvent(new CustomEvent("game2048-failed", { detail: { name: "page-failed", cause } }));
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchAsset(name) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url, { priority: "low" });
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  const bytes = await response.arrayBuffer();
  // On a first visit the service worker was not there yet to see this go by.
  // After an update, it is the next one that must keep it.
  const keep = () => navigator.serviceWorker.ready.then((registration) => registration.active?.postMessage(url.href));
  if (navigator.serviceWorker) {
    navigator.serviceWorker.addEventListener("controllerchange", keep);
    keep();
  }
  return bytes;
}

/**
 * Never settles if the player cancels.
 * @param {number} mostBytes
 * @returns {Promise<{name: string, bytes: Uint8Array}>}
 */
export async function pickFile(mostBytes) {
  // iOS opens no chooser for an input that is not in the page.
  const input = /** @type {HTMLInputElement} */ (element("#file"));
  input.value = "";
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
 * A page served over plain HTTP has no clipboard, so the text is shown to be copied by hand.
 * @param {string} text
 * @returns {void}
 */
export function copyText(text) {
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => prompt("", text));
}

/** @returns {void} */
export function pasteText() {
  (navigator.clipboard?.readText?.() ?? Promise.reject()).then(
    (text) => tell("paste", text),
    () => tell("no-clipboard", ""),
  );
}

/**
 * @param {string} text
 * @param {string} language
 * @returns {void}
 */
export function speak(text, language) {
  const region = element("#speech");
  if (region.textContent !== text) {
    region.textContent = text;
  }
  if (document.documentElement.lang !== language) {
    document.documentElement.lang = language;
  }
}

/**
 * @param {Uint8Array} page
 * @param {Uint8Array} text
 * @returns {void}
 */
export function setColours(page, text) {
  const [background, color] = [page, text].map((parts) => `rgb(${parts.join(" ")})`);
  const theme = element("meta[name=theme-color]");
  if (theme.getAttribute("content") !== background) {
    theme.setAttribute("content", background);
    Object.assign(document.documentElement.style, { background, color });
  }
}
