// The built page, as a visitor meets it. Run `web/build` first.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST, hears, launch, press, pressSlowly, serve, visit } from "./site.js";

const SEED_42 = "#seed=42&size=4x4";
const AFTER_LURD = "Row 2: empty, empty, 2, empty. Row 3: empty, empty, empty, empty. Row 4: 2, empty, 4, 4.";
const FOLDER = readdirSync(DIST).find((name) => name.startsWith("app-"));

let browser, site;
before(async () => (browser = await launch()));
after(() => browser.close());
beforeEach(async () => (site = await serve()));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  site.close();
});

function visitor(options) {
  return browser.newContext({ viewport: { width: 920, height: 600 }, ...options });
}

async function playLurd(context) {
  const page = await visit(context, site.url + SEED_42);
  await press(page, ["ArrowLeft", "w", "l", "ArrowDown"]);
  await hears(page, AFTER_LURD);
  return page;
}

async function reload(page, text) {
  await page.reload();
  await hears(page, text);
}

/** The menu is the fifth button that can take the focus once a move has been made. */
async function pickFromMenu(page, place) {
  await pressSlowly(page, [...Array(5).fill("Tab"), "Enter", ...Array(place + 1).fill("Tab"), "Enter"]);
}

test("it is playable after at most 2.5 MB gzipped", () => {
  const files = readdirSync(new URL(FOLDER, DIST)).filter((name) => !name.endsWith(".weights"));
  const paths = ["index.html", ...files.map((name) => `${FOLDER}/${name}`)];
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, DIST))).length, 0);
  assert.ok(size <= 2_500_000, `${size} bytes`);
});

test("keys play, the result is spoken, and a reload resumes with its undo history", async () => {
  const page = await playLurd(await visitor());
  assert.match(await hears(page, "Down."), /New tile at row \d, column \d: \d\. Score 8\./);
  await reload(page, AFTER_LURD);
  await page.locator("#loading").waitFor({ state: "hidden" });
  await press(page, "u");
  await hears(page, "Undid down.");
});

test("a swipe on a phone moves, and does not scroll", async () => {
  const context = await visitor({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  const page = await visit(context, site.url + SEED_42);
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 780);
  const touch = await context.newCDPSession(page);
  for (const [across, down] of [[-1, 0], [0, -1], [1, 0], [0, 1]]) {
    for (const [type, reach] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 90]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 200 + across * reach, y: 700 + down * reach }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await hears(page, AFTER_LURD);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("two tabs on one game keep both games", async () => {
  const context = await visitor();
  const one = await playLurd(context);
  const other = await visit(context, site.url);
  for (const [page, key, spoken] of [[other, "w", "Up."], [one, "a", "Left."]]) {
    await page.bringToFront();
    await press(page, key);
    await hears(page, spoken);
  }
  const endings = await one.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.endsWith(".journal")).map(([, journal]) => journal.trim().at(-1)));
  assert.deepEqual(endings.filter((ending) => ending !== "}").sort(), ["L", "U"]);
});

test("a shared link opens the replay, and a bad one leaves the visitor's game alone", async () => {
  const page = await playLurd(await visitor({ permissions: ["clipboard-read", "clipboard-write"] }));
  await pickFromMenu(page, 12);
  await hears(page, "Copied a link to a replay");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(await visitor(), link);
  await press(friend, ["End"]);
  await hears(friend, AFTER_LURD);
  await page.goto(link.slice(0, -8));
  assert.ok((await hears(page, "damaged or cut short")).includes(AFTER_LURD));
});

test("a record can be downloaded and opened", async () => {
  const page = await playLurd(await visitor());
  const [download] = await Promise.all([page.waitForEvent("download"), pickFromMenu(page, 9)]);
  assert.equal(JSON.parse(readFileSync(await download.path())).moves, "LURD");
  const friend = await visit(await visitor(), site.url);
  const [chooser] = await Promise.all([friend.waitForEvent("filechooser"), pressSlowly(friend, ["Shift", "Control+o"])]);
  await chooser.setFiles(await download.path());
  await hears(friend, "Row 1: empty, 2, empty, empty. Row 2: empty, empty, 2, empty.");
  await press(friend, ["End"]);
  await hears(friend, AFTER_LURD);
});

test("play does not wait for the weights, and a hint comes when they do", async () => {
  let release;
  const [held, answer] = [new Promise((resolve) => (release = resolve)), site.answer];
  site.answer = async (path) => (path.endsWith(".weights") && (await held), answer(path));
  const page = await playLurd(await visitor());
  await press(page, "t");
  release();
  assert.doesNotMatch(await hears(page, "The coach would play"), /weaker/);
});

test("it works offline after one visit, coach included", async () => {
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await reload(page, AFTER_LURD);
  await page.locator("#loading").waitFor({ state: "hidden" });
  await press(page, "t");
  assert.doesNotMatch(await hears(page, "The coach would play"), /weaker/);
});

test("a new version replaces the cached one", async () => {
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const answer = site.answer;
  site.answer = async (path) => {
    const body = await answer(path.replace("app-next", FOLDER));
    return path.includes("/") ? body : String(body).replaceAll(FOLDER, "app-next");
  };
  await reload(page, AFTER_LURD);
  assert.match(await page.locator("script").getAttribute("src"), /^app-next/);
  const cached = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)).join());
  for (let tries = 0; tries < 150 && (await cached()) !== "app-next"; tries++) {
    await page.waitForTimeout(200);
  }
  assert.equal(await cached(), "app-next");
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
}

test("without WebGL it says so", async () => {
  const page = await (await visitor()).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  assert.match(await page.locator("#loading p", { hasText: "cannot run" }).textContent(), /WebGL/);
});
