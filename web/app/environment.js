// What the app should know of this browser, and when that changes.

/** Browsers give a site at least 5 MB, which is this many characters where each takes two bytes. */
const LEAST_STORAGE = 2.5e6;
const NEARLY_FULL = 0.8;
const STORAGE_CHECK_MS = 30_000;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const TOUCH = matchMedia("(pointer: coarse)");

/** @param {import("./dom.js").Listener} tell */
export function watchEnvironment(tell) {
  const changed = () => tell("environment", "");
  REDUCED_MOTION.addEventListener("change", changed);
  TOUCH.addEventListener("change", changed);
  addEventListener("languagechange", changed);
  addEventListener("storage", ({ key }) => (key ?? "game2048/").startsWith("game2048/") && tell("storage", ""));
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
export function environment() {
  return JSON.stringify({
    locales: navigator.languages,
    address: location.origin + location.pathname,
    isTouch: TOUCH.matches,
    isMac: /Mac|iPhone|iPad/.test(navigator.userAgent),
    reducesMotion: REDUCED_MOTION.matches,
    isStorageNearlyFull: isStorageNearlyFull(),
    savesData: Reflect.get(navigator, "connection")?.saveData === true || matchMedia("(prefers-reduced-data: reduce)").matches,
  });
}
