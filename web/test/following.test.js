// Following a real game of 200 moves, by keys and by touch alone, and then reviewing it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, choose, chromiumOnly, hears, press, reload, site, visit, visitor } from "./visitor.js";

/** A seeded game: its opening tiles, each move's slide and new tile, and its last board. */
const GAME = JSON.parse(readFileSync(new URL("data/real-game.json", import.meta.url), "utf8"));
const SWIPES = { Left: [-90, 0], Right: [90, 0], Up: [0, -90], Down: [0, 90] };

function spoken(board) {
  const row = (cells, number) => `Row ${number + 1}: ${cells.split(" ").map((cell) => (cell === "0" ? "empty" : cell)).join(", ")}.`;
  return board.split("/").map(row).join(" ");
}

async function endsWithReview(page, openReview) {
  await hears(page, spoken(GAME.end));
  await page.getByText("Moves: 200").waitFor({ state: "attached" });
  await reload(page, spoken(GAME.end));
  await openReview();
  await page.getByText(/^Accuracy: \d+/).waitFor({ state: "attached", timeout: 240_000 });
}

test("a game is followed by keys, at two a move", async () => {
  const page = await visit(await visitor(), site.url);
  await choose(page, "Menu", "Follow a game played elsewhere");
  await hears(page, "Where is the first tile?");
  const type = (letter) => (letter === letter.toLowerCase() ? letter : `Shift+Key${letter}`);
  await press(page, GAME.opening.map(({ letter }) => type(letter)));
  await press(page, GAME.moves.flatMap(({ slide, letter }) => [`Arrow${slide}`, type(letter)]));
  await endsWithReview(page, () => press(page, "v"));
});

test("a game is followed by touch alone", chromiumOnly("touch is sent through Chromium's own protocol"), async () => {
  // Without a graphics card, the frames of 400 animations would take minutes.
  const context = await visitor({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
  const page = await visit(context, site.url);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const frame = () => page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const tap = async (point) => {
    await touch("touchStart", point);
    await touch("touchEnd");
    await frame();
  };
  const tapButton = async (name) => {
    const box = await button(page, name).boundingBox();
    await tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    // The next tap is not to be taken for the second half of a double tap.
    await page.waitForTimeout(500);
  };
  await tapButton("Menu");
  await tapButton("Follow a game played elsewhere");
  await hears(page, "Where is the first tile?");

  // On a phone the board is as wide as the toolbar, and starts just under it.
  const [first, last] = [await button(page, "Close").boundingBox(), await button(page, "Menu").boundingBox()];
  const side = (last.x + last.width - first.x) / 4;
  const centre = (cell) => ({ x: first.x + side * ((cell % 4) + 0.5), y: first.y + first.height + side * (Math.floor(cell / 4) + 0.5) });
  const place = async ({ cell, tile }) => {
    for (let value = 2; value <= tile; value *= 2) {
      await tap(centre(cell));
    }
  };
  for (const tile of GAME.opening) {
    await place(tile);
  }
  for (const move of GAME.moves) {
    const [from, [across, down]] = [centre(5), SWIPES[move.slide]];
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x + across, y: from.y + down });
    await touch("touchEnd");
    await place(move);
  }
  await endsWithReview(page, () => tapButton("Review"));
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});
