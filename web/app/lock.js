// Lets one tab at a time write to local storage.
//
// The Web Lock alone is not enough. Each of Chromium's processes has its own copy of the storage, and
// the lock can reach a tab before the last holder's writes do. So each save ends by writing its
// number, and says that number in the name of a second lock, which every tab sees at once.

const LOCK = "game2048 store";
const SAVE_NUMBER = "game2048 save";
/** A number that has not come by then never will: the storage has been cleared. */
const CATCH_UP_MS = 1000;

/** @type {(isHidden: boolean) => string} */
let saveInApp = () => "";
let isHeld = false;
let isAsked = false;
let withdrawNumber = () => {};

/** @param {(isHidden: boolean) => string} save has the app write all that is unsaved, and gives what it could not */
export function connectLock(save) {
  saveInApp = save;
  // A page that is going away cannot wait for its turn.
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
}

/**
 * Whether the app may write now. If not, it will be told to save when it may.
 * @returns {boolean}
 */
export function tryLock() {
  // A page served over plain HTTP has no Web Locks.
  if (isHeld || !navigator.locks) {
    return true;
  }
  if (!isAsked) {
    isAsked = true;
    // It fails where storage is turned off. The save then fails too, and the app says why.
    navigator.locks.request(LOCK, saveInTurn).catch(saveNow).finally(() => (isAsked = false));
  }
  return false;
}

/** @returns {string} the games that still have unsaved moves, or nothing */
export function saveNow() {
  isHeld = true;
  const unsaved = saveInApp(document.hidden);
  isHeld = false;
  return unsaved;
}

function storedNumber() {
  return Number(localStorage.getItem(SAVE_NUMBER)) || 0;
}

async function saveInTurn() {
  const { held = [] } = await navigator.locks.query();
  const last = Math.max(0, ...held.map(({ name = "" }) => Number(name.replace(SAVE_NUMBER, "")) || 0));
  const deadline = AbortSignal.timeout(CATCH_UP_MS);
  while (storedNumber() < last && !deadline.aborted) {
    await new Promise((resolve) => {
      addEventListener("storage", resolve, { once: true });
      deadline.onabort = resolve;
    });
  }
  saveNow();
  const number = Math.max(last, storedNumber()) + 1;
  localStorage.setItem(SAVE_NUMBER, String(number));
  await publish(number);
}

/**
 * Holds the lock that is named for a save, for as long as its writes could be on their way.
 * @param {number} number
 * @returns {Promise<void>} once it is held
 */
function publish(number) {
  withdrawNumber();
  return new Promise((onHeld, onRefused) => {
    const hold = () =>
      new Promise((release) => {
        withdrawNumber = () => release(undefined);
        setTimeout(withdrawNumber, CATCH_UP_MS);
        onHeld();
      });
    navigator.locks.request(`${SAVE_NUMBER} ${number}`, { mode: "shared" }, hold).catch(onRefused);
  });
}
