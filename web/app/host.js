// What the app asks of the page. `web/host.rs` in game2048-egui is the other side.

import { canvas, element } from "./dom.js";
import { watchEnvironment } from "./environment.js";
import { connectHistory, reloadWith } from "./history.js";
import { connectKeys } from "./keys.js";
import { connectLock, saveNow } from "./lock.js";
import { connectMirror } from "./mirror.js";

export { canvas, fail } from "./dom.js";
export { environment } from "./environment.js";
export { download, fetchAsset, fetchWeights, pickFile, readFile } from "./files.js";
export { keepLink, link, ownGame, unsavedGames, updateHistory } from "./history.js";
export { tryLock } from "./lock.js";
export { mirror, speak } from "./mirror.js";

/** @type {import("./dom.js").Listener} */
let tell = () => {};

/**
 * @param {import("./dom.js").Listener} listener
 * @param {(isHidden: boolean) => string} save
 */
export function ready(listener, save) {
  tell = listener;
  element("#loading").hidden = true;
  [connectMirror, connectKeys, connectHistory, watchEnvironment].forEach((connect) => connect(tell));
  connectLock(save);
  addEventListener("beforeunload", askIfUnsaved);
  // eframe's own input is not used, and would hand the focus straight back to the canvas.
  document.querySelectorAll("body > input").forEach((input) => input.toggleAttribute("hidden", input.id !== "file"));
  canvas().addEventListener("webglcontextlost", startAgainWhenSeen);
  canvas().focus();
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/** @param {BeforeUnloadEvent} event */
function askIfUnsaved(event) {
  if (saveNow()) {
    event.preventDefault();
  }
}

/**
 * A reload brings the game back, saved or not, with a new context. Nothing is played unseen meanwhile.
 */
function startAgainWhenSeen() {
  canvas().remove();
  element("#loading").hidden = false;
  const reloadIfSeen = () => {
    if (!document.hidden) {
      removeEventListener("beforeunload", askIfUnsaved);
      reloadWith(saveNow());
    }
  };
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

/**
 * A page served over plain HTTP has no clipboard, so the text is shown to be copied by hand.
 * @param {string} text
 */
export function copyText(text) {
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => prompt("", text));
}

export function pasteText() {
  (navigator.clipboard?.readText?.() ?? Promise.reject()).then(
    (text) => tell("paste", text),
    () => tell("no-clipboard", ""),
  );
}

/**
 * @param {Uint8Array} page
 * @param {Uint8Array} text
 */
export function setColours(page, text) {
  const [background, color] = [page, text].map((parts) => `rgb(${parts.join(" ")})`);
  const theme = element("meta[name=theme-color]");
  if (theme.getAttribute("content") !== background) {
    theme.setAttribute("content", background);
    Object.assign(document.documentElement.style, { background, color });
  }
}
