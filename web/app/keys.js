// Which keys are the browser's, which are a control's, and which are the game's.

import { canvas, element } from "./dom.js";

const MODIFIERS = ["Shift", "Control", "Meta"];

/** @param {import("./dom.js").Listener} tell */
export function connectKeys(tell) {
  // Kept from eframe: Tab goes through the mirror and out of the page, and Alt+Left goes back.
  addEventListener("keydown", (event) => (event.key === "Tab" || event.altKey) && event.stopPropagation(), true);
  // Ctrl and the wheel zoom the page, which eframe would prevent.
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
  element("#mirror").addEventListener("keydown", (event) => {
    const { key, code, repeat, shiftKey: shift } = event;
    const command = event.ctrlKey || event.metaKey;
    // On a layout with no Latin letters, a shortcut goes by the key's place.
    const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
    const opensBrowserDialog = command && ["s", "o"].includes(letter);
    if (!opensBrowserDialog && isForControl(event)) {
      return;
    }
    if (command && letter === "v") {
      // eframe takes a paste only while the canvas has the focus.
      canvas().focus();
      return;
    }
    if (opensBrowserDialog || key.startsWith("Arrow") || key === "Enter" || (key.length === 1 && !command)) {
      event.preventDefault();
    }
    tell("key", JSON.stringify({ key, code, repeat, shift, command }));
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForControl({ key, target }) {
  switch (/** @type {HTMLInputElement} */ (target).type) {
    case "text":
      return !["Enter", "Escape"].includes(key);
    case "range":
      return key.startsWith("Arrow") || MODIFIERS.includes(key);
    case "radio":
      return MODIFIERS.includes(key);
    default:
      return ["Enter", " ", ...MODIFIERS].includes(key);
  }
}
