// Playing by keys and by touch, and following links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AFTER_LURD, SEED_42, button, choose, chromiumOnly, eventually, hears, playLurd, press, reload, site, started, visit, visitor } from "./visitor.js";

test("keys play, the result is spoken, and a reload resumes with its undo history", async () => {
  const page = await playLurd(await visitor());
  assert.match(await hears(page, "Down."), /New tile at row \d, column \d: \d\. Score 8\./);
  await reload(page, AFTER_LURD);
  await press(page, "u");
  await hears(page, "Undid down.");
});

test("each swipe on a phone is a move, with another finger resting or not, and none scrolls", chromiumOnly("touch is sent through Chromium's own protocol"), async () => {
  const context = await visitor({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  const page = await visit(context, site.url + SEED_42);
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 780);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (id, across, down) => ({ id, x: 200 + across, y: 400 + down });
  const menu = await button(page, "Menu").boundingBox();
  const thumb = { id: 9, x: menu.x + 20, y: menu.y + 20 };
  const steps = [
    // Left, with one finger.
    ["touchStart", at(1, 0, 0)], ["touchMove", at(1, -90, 0)], ["touchEnd"],
    // Up, with a thumb resting on a button.
    ["touchStart", thumb], ["touchStart", thumb, at(2, 0, 0)], ["touchMove", thumb, at(2, 0, -90)], ["touchEnd", at(2, 0, -90)], ["touchEnd"],
    // Right, and then down before the first finger has lifted.
    ["touchStart", at(3, 0, 0)], ["touchMove", at(3, 40, 0)], ["touchStart", at(3, 40, 0), at(4, -60, 0)], ["touchMove", at(3, 40, 0), at(4, -60, 90)], ["touchEnd"],
  ];
  for (const step of steps) {
    await touch(...step);
  }
  await hears(page, AFTER_LURD);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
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
  await friend.evaluate(() => addEventListener("popstate", () => (window.steppedTo = location.hash)));
  await press(friend, ["Escape"]);
  // The page steps back to the entry that the link opened, which must not bring the link back.
  await eventually(() => friend.evaluate(() => window.steppedTo), "");
  await eventually(() => friend.evaluate(() => location.hash), "");
  await page.goto(link.slice(0, -8));
  assert.ok((await hears(page, "damaged or cut short")).includes(AFTER_LURD));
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

test("where the system asks for reduced motion, animation is off", chromiumOnly("the driver cannot set it in Firefox"), async () => {
  const page = await visit(await visitor({ reducedMotion: "reduce" }), site.url);
  await press(page, "o");
  await page.getByRole("radio", { name: "Animation: Off", checked: true }).waitFor();
});

test("Ctrl and the wheel are the browser's, and a pinch in the seed field is not", async () => {
  const page = await visit(await visitor(), site.url);
  const isLeftAlone = (ctrlKey) => page.locator("canvas").evaluate((canvas, ctrlKey) =>
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -100, ctrlKey, bubbles: true, cancelable: true })), ctrlKey);
  assert.deepEqual([await isLeftAlone(true), await isLeftAlone(false)], [true, false]);
  await choose(page, "New");
  const seed = page.getByRole("textbox", { name: "Seed" });
  assert.equal(await seed.evaluate((field) => getComputedStyle(field).touchAction), "none");
});
