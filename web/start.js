// Loads the app, or says why it cannot run.

import { fail } from "./host.js";

/** @returns {boolean} */
function hasWebGl() {
  const probe = document.createElement("canvas");
  return Boolean(probe.getContext("webgl2") ?? probe.getContext("webgl"));
}

if (hasWebGl()) {
  import(new URL("game2048.js", import.meta.url).href)
    .then((app) => app.default())
    .catch((/** @type {unknown} */ error) => fail(String(error)));
} else {
  fail("it needs WebGL, which this browser does not have or has turned off.");
}
