// What this tab remembers: its own game, the link that it came by, and the browser's Back button.

const OWN_GAME = "game2048 game";

let keptGame = "";
/** Whether the history has an entry of ours, so that Back closes something and stays on the page. */
let hasStep = false;
/** Whether we are taking that entry back ourselves. */
let isStepping = false;
/** The fragment, for as long as a reload should follow it again. */
let keptLink = location.hash;
let isReloading = false;

/**
 * What the page handed itself if it had to reload. The history's entry is the one place that
 * outlasts a reload even when the storage is full or turned off.
 * @type {{ entry: string | null, game: string, unsaved: string } | null}
 */
const handedOver = typeof history.state === "object" ? history.state : null;
if (handedOver) {
  history.replaceState(handedOver.entry, "");
}

/** @param {string} unsaved the games with moves that could not be saved, or nothing */
export function reloadWith(unsaved) {
  if (!isReloading) {
    isReloading = true;
    history.replaceState({ entry: history.state, game: keptGame, unsaved }, "");
  }
  location.reload();
}

/** @returns {string} */
export function unsavedGames() {
  return handedOver?.unsaved ?? "";
}

/** @returns {string} */
export function ownGame() {
  try {
    return handedOver?.game ?? sessionStorage.getItem(OWN_GAME) ?? "";
  } catch {
    return "";
  }
}

/** @returns {string} */
export function link() {
  return location.hash;
}

/** @param {string} link of the replay that has just opened, or nothing if it is a saved game's */
export function keepLink(link) {
  keptLink = link;
}

/**
 * @param {import("./dom.js").Listener} tell
 */
export function connectHistory(tell) {
  // A link followed while the page is open comes here too, as an entry with no state.
  addEventListener("popstate", () => {
    const wasStepping = isStepping;
    isStepping = false;
    hasStep = history.state === "step";
    if (history.state === null && location.hash !== "") {
      keptLink = location.hash;
      tell("link", keptLink);
    } else {
      // This entry may still have the link of a replay that has been closed.
      updateAddress();
      tell(wasStepping || hasStep ? "environment" : "back", "");
    }
  });
  hasStep = history.state === "step";
}

function updateAddress() {
  if (location.hash !== keptLink || history.state === null) {
    history.replaceState(hasStep ? "step" : "page", "", location.pathname + location.search + keptLink);
  }
}

/**
 * Called after each frame.
 * @param {string} game
 * @param {boolean} hasReplay
 * @param {boolean} canGoBack
 */
export function updateHistory(game, hasReplay, canGoBack) {
  if (game !== keptGame) {
    keptGame = game;
    try {
      sessionStorage.setItem(OWN_GAME, game);
    } catch {
      // A reload then resumes the game played last.
    }
  }
  if (isStepping || isReloading) {
    return;
  }
  // A reload keeps a replay open, and otherwise resumes the game.
  if (!hasReplay) {
    keptLink = "";
  }
  updateAddress();
  if (canGoBack && !hasStep) {
    history.pushState("step", "");
    hasStep = true;
  } else if (!canGoBack && hasStep) {
    isStepping = true;
    history.back();
  }
}
