// Files in and out: the app's own downloads, and the player's files.

import { element } from "./dom.js";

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
 * A part of the coach's weights, by its place in their file. The build fills in their names.
 * @param {number} part
 * @returns {Promise<ArrayBuffer>}
 */
export function fetchWeights(part) {
  return fetchAsset(`../${"WEIGHTS_PARTS".split(" ")[part]}`);
}

/**
 * Rejects if the browser will not open its chooser. Never settles if the player cancels.
 * @returns {Promise<File>}
 */
export function pickFile() {
  // iOS opens no chooser for an input that is not in the page.
  const input = /** @type {HTMLInputElement} */ (element("#file"));
  input.value = "";
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    // Safari ignores a scripted click that came from a key, but has `showPicker` only since 16.
    (input.showPicker ?? input.click).call(input);
  });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<ArrayBuffer>}
 */
export function readFile(file, mostBytes) {
  return file.slice(0, mostBytes).arrayBuffer();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
