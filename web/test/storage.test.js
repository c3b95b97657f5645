// Saving in local storage, from one tab or several.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AFTER_LURD, FOLDER, choose, chromiumOnly, eventually, hears, playLurd, press, reload, site, started, visit, visitor } from "./visitor.js";

/** The moves of each saved game. */
function journals(page) {
  return page.evaluate(() => {
    const keys = Object.keys(localStorage).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    return keys.filter((key) => key.endsWith(".journal")).map((name) => {
      const chunks = keys.filter((key) => key.startsWith(`${name}@`)).map((key) => localStorage[key]);
      const journal = chunks.join("") + localStorage[name].replace(/^\d+:/, "");
      // A line has all the words of one save, so marks such as `+challenge` may stand before its moves.
      return journal.split(/\s/).filter((word) => /^[LURD]+$/.test(word)).join("");
    });
  });
}

/** Waits until a saved game has these moves. A failure shows what the games do have. */
function saved(page, moves) {
  return eventually(() => journals(page).then((games) => (games.includes(moves) ? moves : games)), moves);
}

/** Takes the lock as another tab would, until `window.release` is called. It runs in the page. */
function holdLock() {
  return new Promise((held) => navigator.locks.request("game2048 store", () => new Promise((release) => held((window.release = release)))));
}

test("a second tab on the same game follows the first, and no move is lost", async () => {
  const context = await visitor();
  const one = await playLurd(context);
  await saved(one, "LURD");
  const other = await visit(context, site.url);
  await press(other, "w");
  await saved(one, "LURDU");
  await one.bringToFront();
  await hears(one, "Row 1: 2, ");
  await press(one, "a");
  await eventually(async () => (await journals(one)).join(), "LURDUL");
});

test("each tab follows the store, and a reload gets its own game", async () => {
  const context = await visitor();
  const one = await playLurd(context);
  const other = await visit(context, site.url + "#seed=7&size=5x3");
  await press(other, "asd");
  await hears(other, "Right.");
  await one.bringToFront();
  await reload(one, AFTER_LURD);
  await choose(one, "Past games");
  await one.getByText("Challenge 7").waitFor({ state: "attached" });
});

test("a save waits for the lock, unless the page is closing", async () => {
  const page = await playLurd(await visitor());
  await saved(page, "LURD");
  await page.evaluate(holdLock);
  await press(page, "w");
  await hears(page, "Up.");
  assert.deepEqual(await journals(page), ["LURD"]);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.deepEqual(await journals(page), ["LURDU"]);
  await press(page, "a");
  await hears(page, "Left.");
  await page.evaluate(() => window.release());
  await saved(page, "LURDUL");
});

test("moves that are made before a game's first save are saved with it", async () => {
  const context = await visitor();
  await context.addInitScript(holdLock);
  const page = await playLurd(context);
  assert.deepEqual(await journals(page), []);
  await page.evaluate(() => window.release());
  await saved(page, "LURD");
});

test("without Web Locks, as over plain HTTP, it still saves", async () => {
  const context = await visitor();
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await saved(await playLurd(context), "LURD");
});

test("tabs that take turns under the lock each see the last one's writes", async () => {
  const context = await visitor();
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(`${site.url}manifest.json`)));
  const count = async (url) => {
    const { connectLock, tryLock } = await import(url);
    let left = 300;
    connectLock(() => left-- > 0 && localStorage.setItem("count", Number(localStorage.getItem("count")) + 1));
    const { port1, port2 } = new MessageChannel();
    for (const deadline = Date.now() + 60_000; left > 0 && Date.now() < deadline; ) {
      tryLock();
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage("")));
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(count, `${site.url}${FOLDER}/lock.js`)));
  await eventually(() => tabs[0].evaluate(() => localStorage.getItem("count")), "600");
});

test("two tabs that play at once lose no move, and the best does not fall", chromiumOnly("only one of Firefox's tabs takes keys"), async () => {
  const context = await visitor();
  const tabs = [await visit(context, site.url + "#seed=42&size=6x6"), await visit(context, site.url + "#seed=7&size=6x6")];
  const figure = (tab, name) => tab.getByText(new RegExp(`^${name}: `)).textContent().then((text) => Number(text.replace(/\D/g, "")));
  await Promise.all(tabs.map((tab) => press(tab, "awds".repeat(15))));
  await eventually(async () => (await journals(tabs[0])).filter((moves) => moves === "LURD".repeat(15)).length, 2);
  const scores = await Promise.all(tabs.map((tab) => figure(tab, "Score")));
  for (const [place, tab] of tabs.entries()) {
    await reload(tab, "Row 1:");
    assert.deepEqual([await figure(tab, "Score"), await figure(tab, "Best")], [scores[place], Math.max(...scores)]);
  }
});

test("it can be installed, asks to be kept, and warns before its storage is full", async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
    location.protocol === "http:" && localStorage.setItem("filler", "x".repeat(4.2e6));
  });
  const page = await playLurd(context);
  await hears(page, "nearly full");
  assert.ok(await page.evaluate(() => window.hasAsked));
  const manifest = await (await fetch(new URL(await page.locator("link[rel=manifest]").getAttribute("href"), site.url))).json();
  for (const { src } of manifest.icons) {
    assert.ok((await fetch(new URL(src, site.url))).ok, src);
  }
});

for (const [state, sabotage] of [
  ["full", () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); })],
  ["turned off", () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })],
]) {
  test(`storage that is ${state} gives a warning, and play goes on`, async () => {
    const context = await visitor();
    await context.addInitScript(sabotage);
    assert.match(await hears(await playLurd(context), "not being saved"), new RegExp(state));
  });

  test(`with storage that is ${state}, the game outlasts a lost WebGL context, and leaving asks`, async () => {
    const context = await visitor();
    await context.addInitScript(sabotage);
    const page = await playLurd(context);
    const lose = (canvas) => (canvas.getContext("webgl2") ?? canvas.getContext("webgl")).getExtension("WEBGL_lose_context").loseContext();
    await Promise.all([page.waitForEvent("load"), page.locator("canvas").evaluate(lose)]);
    await started(page);
    await hears(page, AFTER_LURD);
    assert.ok(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
  });
}

test("a reload shows the file that was opened, and not the link before it", chromiumOnly("the driver does not see Firefox's chooser"), async () => {
  const page = await visit(await visitor(), site.url + readFileSync(new URL("../../crates/game2048-session/tests/data/link-v1.txt", import.meta.url), "utf8").replace(/^[^#]*/, "").trim());
  const linked = await page.evaluate(() => location.hash);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Menu", "Open a file…")]);
  const record = '{"version":1,"size":"2x2","seed":"7","start":"64 32/0 0","moves":""}';
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(record) });
  await hears(page, "Row 1: 64, 32.");
  await eventually(() => page.evaluate((old) => location.hash !== old, linked), true);
  await reload(page, "Row 1: 64, 32.");
});
