// The built page, as a visitor meets it. Run `cargo build` and `web/build` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST, IS_FIREFOX, button, choose, hears, launch, press, serve, started, visit } from "./site.js";

const SEED_42 = "#seed=42&size=4x4";
const AFTER_LURD = "Row 2: empty, empty, 2, empty. Row 3: empty, empty, empty, empty. Row 4: 2, empty, 4, 4.";
const COMMAND = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/game2048");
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
  await started(page);
  await hears(page, text);
}

async function eventually(read, expected) {
  for (let tries = 0; tries < 150 && (await read()) !== expected; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  assert.equal(await read(), expected);
}

function isKeptOffline(page, name) {
  return eventually(() => page.evaluate(async (path) => Boolean(await caches.match(path, { ignoreVary: true })), `${FOLDER}/${name}`), true);
}

/** Makes the host fail for files with this ending, until the result is called. */
function withhold(ending) {
  const answer = site.answer;
  site.answer = (path) => (path.endsWith(ending) ? Promise.reject() : answer(path));
  return () => (site.answer = answer);
}

const chromiumOnly = (reason) => ({ skip: IS_FIREFOX && reason });

test("it is playable after at most 2.5 MB gzipped", () => {
  const files = readdirSync(new URL(FOLDER, DIST)).filter((name) => !/\.(weights|otf|png)$/.test(name));
  const paths = ["index.html", ...files.map((name) => `${FOLDER}/${name}`)];
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, DIST))).length, 0);
  assert.ok(size <= 2_500_000, `${size} bytes`);
});

test("keys play, the result is spoken, and a reload resumes with its undo history", async () => {
  const page = await playLurd(await visitor());
  assert.match(await hears(page, "Down."), /New tile at row \d, column \d: \d\. Score 8\./);
  await reload(page, AFTER_LURD);
  await press(page, "u");
  await hears(page, "Undid down.");
});

test("a swipe on a phone moves, and does not scroll", chromiumOnly("touch is sent through Chromium's own protocol"), async () => {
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
  const context = await visitor();
  await context.addInitScript(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  const page = await playLurd(context);
  await choose(page, "Menu", "Share as a replay");
  await hears(page, "Copied a link to a replay");
  const link = await page.evaluate(() => window.copied);
  const friend = await visit(await visitor(), link);
  await reload(friend, "Row 1:");
  await press(friend, ["End"]);
  await hears(friend, AFTER_LURD);
  await press(friend, ["Escape"]);
  await eventually(() => friend.evaluate(() => location.hash), "");
  await page.goto(link.slice(0, -8));
  assert.ok((await hears(page, "damaged or cut short")).includes(AFTER_LURD));
});

/** The contents of the file that these buttons save. */
async function saved(page, ...names) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob.text()), create(blob))));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await choose(page, ...names);
  return page.evaluate(() => window.saved);
}

/** Answers the file chooser that these buttons open. */
async function pick(page, text, ...names) {
  await page.evaluate((text) => {
    HTMLInputElement.prototype.click = function () {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "picked.txt"));
      this.files = transfer.files;
      // As on iOS, where only an input in the page opens a chooser.
      this.isConnected && this.dispatchEvent(new Event("change"));
    };
  }, text);
  await choose(page, ...names);
}

test("a record is downloaded and opened", chromiumOnly("the driver sees neither Firefox's downloads nor its chooser"), async () => {
  const page = await playLurd(await visitor());
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Menu", "Save as a file…")]);
  assert.equal(JSON.parse(readFileSync(await download.path())).moves, "LURD");
  const friend = await visit(await visitor(), site.url);
  const [chooser] = await Promise.all([friend.waitForEvent("filechooser"), choose(friend, "Menu", "Open a file…")]);
  await chooser.setFiles(await download.path());
  await hears(friend, "Row 1: empty, 2, empty, empty. Row 2: empty, empty, 2, empty.");
  await press(friend, ["End"]);
  await hears(friend, AFTER_LURD);
});

test("a backup goes from the page to the command and back", async () => {
  const page = await playLurd(await visitor());
  const folder = mkdtempSync(join(tmpdir(), "game2048-"));
  const game2048 = (input, ...words) => execFileSync(COMMAND, words, { input, env: { GAME2048_DATA_DIR: folder }, encoding: "utf8" });
  try {
    game2048(await saved(page, "Past games", "Back up"), "restore", "-");
    assert.equal(JSON.parse(game2048("", "export")).moves, "LURD");
    game2048("2 2\n4 8\n2 0\n444\n", "import", "-");
    await pick(page, game2048("", "backup", "-"), "Past games", "Restore…");
  } finally {
    rmSync(folder, { recursive: true });
  }
  await hears(page, "1 new or longer, 1 here already");
  await choose(page, "Past games");
  await page.getByRole("heading", { name: "444 points" }).waitFor();
});

test("a board is pasted without a keyboard, and opened as a file", async () => {
  const page = await visit(await visitor(), site.url);
  await page.evaluate(() => (navigator.clipboard.readText = async () => "2 4/8 16"));
  await choose(page, "Menu", "Paste");
  await hears(page, "Row 1: 2, 4. Row 2: 8, 16.");
  await pick(page, "2,2\r\n0,32\r\n", "Menu", "Open a file…");
  await hears(page, "Row 1: 2, 2. Row 2: empty, 32.");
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

test("the actions, the pages and the coach reach a screen reader, and Tab leaves the canvas", async () => {
  const page = await playLurd(await visitor());
  const focus = () => page.evaluate(() => document.activeElement.textContent || document.activeElement.ariaLabel);
  await press(page, ["Tab", "Tab"]);
  assert.equal(await focus(), "Undo");
  assert.ok(await button(page, "Redo").isDisabled());
  await press(page, "t");
  await page.getByRole("heading", { name: "The coach would play" }).waitFor();
  await page.getByRole("button", { name: /^Left: [\d.]+%/ }).waitFor();
  await choose(page, "New");
  const seed = page.getByRole("textbox", { name: "Seed" });
  await seed.fill("x");
  await seed.press("Enter");
  await page.getByText("A seed is a whole number").waitFor({ state: "attached" });
  assert.deepEqual([await focus(), await seed.getAttribute("inputmode")], ["Seed", "numeric"]);
  await seed.fill("42");
  await seed.press("Enter");
  await hears(page, "Row 1: empty, 2, empty, empty. Row 2: empty, empty, 2, empty.");
});

test("the browser's Back closes the menu and stays on the page", async () => {
  const page = await playLurd(await visitor());
  for (const close of [() => page.evaluate(() => history.back()), () => press(page, ["Escape"])]) {
    await choose(page, "Menu");
    await eventually(() => page.evaluate(() => history.state), "step");
    await close();
    await hears(page, AFTER_LURD);
    await eventually(() => page.evaluate(() => history.state), "page");
  }
  const isLeftAlone = await page.locator("canvas").evaluate((canvas) =>
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true })));
  assert.ok(isLeftAlone, "Alt+Left is the browser's");
});

test("a fragment that another site added is ignored", async () => {
  const page = await visit(await visitor(), site.url + "#_=_");
  assert.doesNotMatch(await hears(page, "Row 1:"), /link/);
});

test("after a lost WebGL context the game comes back", async () => {
  const page = await playLurd(await visitor());
  const lose = (canvas) => (canvas.getContext("webgl2") ?? canvas.getContext("webgl")).getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([page.waitForEvent("load"), page.locator("canvas").evaluate(lose)]);
  await started(page);
  await hears(page, AFTER_LURD);
});

test("weights that fail are fetched again", async () => {
  const release = withhold(".weights");
  const page = await playLurd(await visitor());
  await press(page, "t");
  await page.getByRole("heading", { name: "A rule of thumb would play" }).waitFor();
  release();
  await page.getByRole("heading", { name: "The coach would play" }).waitFor();
});

test("a first visit on which only the weights fail is enough to play offline", async () => {
  withhold(".weights");
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await reload(page, AFTER_LURD);
});

for (const file of ["start.js", "game2048_bg.wasm"]) {
  test(`if ${file} fails to load, the page says so and offers to try again`, async () => {
    const release = withhold(file);
    const page = await (await visitor()).newPage();
    await page.goto(site.url);
    await page.getByText(`${file} could not be loaded`).waitFor();
    release();
    await button(page, "Try again").click();
    await started(page);
  });
}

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

test("it follows the browser's language and time zone, and fetches the Chinese font only for Chinese", async () => {
  const asked = [];
  const answer = site.answer;
  site.answer = (path) => (asked.push(path), answer(path));
  await playLurd(await visitor());
  assert.ok(!asked.some((path) => path.endsWith(".otf")));
  const page = await visit(await visitor({ locale: "zh-CN", timezoneId: "Pacific/Auckland" }), site.url + SEED_42);
  await press(page, "ag");
  const today = new Date().toLocaleDateString("zh-CN", { dateStyle: "medium", timeZone: "Pacific/Auckland" });
  await page.getByText(today).waitFor({ state: "attached" });
  await isKeptOffline(page, "NotoSansSC-Medium.otf");
});

test("where the system asks for reduced motion, animation is off", chromiumOnly("the driver cannot set it in Firefox"), async () => {
  const page = await visit(await visitor({ reducedMotion: "reduce" }), site.url);
  await press(page, "o");
  await page.getByRole("button", { name: "Animation: Off", pressed: true }).waitFor();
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

test("it works offline after one visit, coach included, whatever the host's Vary", async () => {
  site.headers = { vary: "Origin" };
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await isKeptOffline(page, "4x4.weights");
  site.close();
  await reload(page, AFTER_LURD);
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
  assert.match(await page.locator("script[src]").getAttribute("src"), /^app-next/);
  const cached = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)).join());
  await eventually(cached, "app-next");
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
