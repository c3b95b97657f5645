// Loads the app, or says why it cannot run.

import { fail } from "./host.js";

/** @returns {boolean} */
function hasWebGl() {
  const probe = document.createElement("canvas");
  return Boolean(probe.getContext("webgl2") ?? probe.getContext("webgl"));
}

/**
 * A browser that emulates a phone reports device pixels wrongly, which would draw everything too
 * large. Without that report, eframe works the size out for itself.
 * @returns {Promise<void>}
 */
async function distrustWrongPixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    new ResizeObserver(([first], observer) => {
      observer.disconnect();
      resolve(first);
    }).observe(document.body);
  });
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

if (hasWebGl()) {
  distrustWrongPixels()
    .then(() => import(new URL("game2048.js", import.meta.url).href))
    .then((app) => app.default())
    .catch((/** @type {unknown} */ error) => fail(String(error)));
} else {
  fail("it needs WebGL, which this browser does not have or has turned off.");
}
