// The first visit, later ones with no network, and files that fail to load.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test } from "node:test";
import { DIST } from "./site.js";
import { AFTER_LURD, FOLDER, SEED_42, button, eventually, hears, playLurd, press, reload, site, started, visit, visitor } from "./visitor.js";

const HINT = /Play (up|right|down|left)\./;
/** The parts of the weights, in the order in which a game needs them. */
const PARTS = readFileSync(new URL(`${FOLDER}/files.js`, DIST), "utf8").match(/weights\/[0-9a-f]{8}\.weights/g);

/** The parts that the host is asked for from now on. */
function askedParts() {
  const [asked, answer] = [[], site.answer];
  site.answer = (path) => (PARTS.includes(path) && asked.push(path), answer(path));
  return asked;
}

function isKeptOffline(page, kept) {
  return eventually(() => page.evaluate(async (path) => Boolean(await caches.match(path, { ignoreVary: true })), kept), true);
}

/** Makes the host fail for files with this ending, until the result is called. */
function withhold(ending) {
  const answer = site.answer;
  site.answer = (path) => (path.endsWith(ending) ? Promise.reject() : answer(path));
  return () => (site.answer = answer);
}

test("it is playable after at most 2.5 MB gzipped", () => {
  const files = readdirSync(new URL(FOLDER, DIST)).filter((name) => !/\.(otf|png)$/.test(name));
  const paths = ["index.html", ...files.map((name) => `${FOLDER}/${name}`)];
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, DIST))).length, 0);
  assert.ok(size <= 2_500_000, `${size} bytes`);
});

test("weights that fail are fetched again", async () => {
  const release = withhold(".weights");
  const page = await playLurd(await visitor());
  await press(page, "t");
  await page.getByRole("heading", { name: "A rule of thumb says" }).waitFor();
  release();
  await page.getByRole("heading", { name: HINT }).waitFor();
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

test("the loading screen has the theme that was chosen", async () => {
  const page = await visit(await visitor({ colorScheme: "light" }), site.url);
  await press(page, "o");
  await page.getByRole("radio", { name: "Theme: Dark" }).dispatchEvent("click");
  await page.waitForFunction(() => localStorage.getItem("game2048/settings.json")?.includes("dark"));
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  await page.reload();
  const loading = page.locator("#loading");
  assert.ok(await loading.isVisible());
  assert.equal(await loading.evaluate((screen) => getComputedStyle(screen).backgroundColor), "rgb(25, 27, 33)");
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
  await page.getByText(today).first().waitFor({ state: "attached" });
  await isKeptOffline(page, `${FOLDER}/NotoSansSC-Medium.otf`);
});

test("play does not wait for the weights, and a hint comes when they do", async () => {
  let release;
  const [held, answer] = [new Promise((resolve) => (release = resolve)), site.answer];
  site.answer = async (path) => (path.endsWith(".weights") && (await held), answer(path));
  const page = await playLurd(await visitor());
  await press(page, "t");
  release();
  assert.doesNotMatch(await hears(page, HINT), /weaker/);
});

test("it works offline after one visit, coach included, whatever the host's Vary", async () => {
  site.headers = { vary: "Origin" };
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await isKeptOffline(page, PARTS[0]);
  site.close();
  await reload(page, AFTER_LURD);
  await press(page, "t");
  assert.doesNotMatch(await hears(page, HINT), /weaker/);
});

test("an early game downloads only the first part of the weights, ahead of a hint", async () => {
  const asked = askedParts();
  const page = await playLurd(await visitor());
  await eventually(() => asked.length > 0, true);
  await press(page, "t");
  await hears(page, HINT);
  assert.deepEqual([...new Set(asked)], [PARTS[0]]);
});

test("a browser that saves data downloads no weights until a hint is wanted", async () => {
  const [asked, context] = [askedParts(), await visitor()];
  await context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  const page = await playLurd(context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(asked, []);
  await press(page, "t");
  assert.doesNotMatch(await hears(page, HINT), /weaker/);
  assert.deepEqual([...new Set(asked)], [PARTS[0]]);
});

test("a new version replaces the cached one, and keeps the weights that it shares with it", async () => {
  const page = await playLurd(await visitor());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await isKeptOffline(page, PARTS[0]);
  const asked = askedParts();
  const answer = site.answer;
  site.answer = async (path) => {
    const body = await answer(path.replace("app-next", FOLDER));
    return path.includes("/") ? body : String(body).replaceAll(FOLDER, "app-next");
  };
  await reload(page, AFTER_LURD);
  assert.match(await page.locator("script[src]").getAttribute("src"), /^app-next/);
  const cached = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)).sort().join());
  await eventually(cached, "app-next,weights");
  await reload(page, AFTER_LURD);
  await press(page, "t");
  assert.doesNotMatch(await hears(page, HINT), /weaker/);
  assert.deepEqual(asked, []);
});

test("without WebGL it says so", async () => {
  const page = await (await visitor()).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  assert.match(await page.locator("#loading p", { hasText: "cannot run" }).textContent(), /WebGL/);
});
