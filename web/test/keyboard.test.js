// The keyboard's focus, and what a screen reader is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, choose, hasFocus, hears, playLurd, press, visitor } from "./visitor.js";

test("the actions and the coach reach a screen reader, and Tab goes through them", async () => {
  const page = await playLurd(await visitor());
  await press(page, ["Tab", "Tab"]);
  await hasFocus(page, "Undo");
  assert.ok(await button(page, "Redo").isDisabled());
  await press(page, "t");
  await page.getByRole("heading", { name: /^Play (up|right|down|left)\./ }).waitFor();
  await page.locator("#mirror p", { hasText: /: Best, [\d.]+%$/ }).waitFor({ state: "attached" });
});

test("a bad seed is spoken and keeps the focus", async () => {
  const page = await playLurd(await visitor());
  await choose(page, "New");
  const seed = page.getByRole("textbox", { name: "Seed" });
  await seed.fill("x");
  await seed.press("Enter");
  await hears(page, "A seed is a whole number");
  await hasFocus(page, "Seed");
  assert.equal(await seed.getAttribute("inputmode"), "numeric");
  await seed.fill("42");
  await seed.press("Enter");
  await hears(page, "Row 1: empty, 2, empty, empty. Row 2: empty, empty, 2, empty.");
});

test("arrows choose within a group, and the focus outlasts a change of language", async () => {
  const page = await playLurd(await visitor());
  await choose(page, "New");
  for (const [key, name] of [["Shift", "Width: 4"], ["ArrowRight", "Width: 5"], ["Tab", "Height: 5"], ["ArrowLeft", "Height: 4"]]) {
    await press(page, [key]);
    await hasFocus(page, name);
  }
  await press(page, ["Enter"]);
  await page.getByRole("heading", { name: "5x4" }).waitFor();
  await hasFocus(page, "New");
  await press(page, "o");
  await page.getByRole("radio", { name: "Language", checked: true }).focus();
  await press(page, ["ArrowRight", "ArrowRight"]);
  await hasFocus(page, "Idioma: Español");
});

test("the focus goes to a question, which is spoken, and then back", async () => {
  const page = await playLurd(await visitor());
  await press(page, "g");
  const before = await hears(page, "Past games");
  await page.getByRole("button", { name: /^Delete/ }).press("Enter");
  await hasFocus(page, "Keep");
  assert.notEqual(await hears(page, ""), before);
  await press(page, ["Enter"]);
  await hasFocus(page, "Delete");
});
