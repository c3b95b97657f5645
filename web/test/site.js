// Serves the built page under a sub-path, and visits it in headless Chromium.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const DIST = new URL("../../dist/", import.meta.url);
const BASE = "/games/2048/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** `site.answer` may be replaced, to serve another version or to hold a file back. */
export async function serve() {
  const site = { answer: (path) => readFile(new URL(path, DIST)) };
  const server = createServer(async (request, response) => {
    const path = request.url.slice(BASE.length) || "index.html";
    try {
      const body = await site.answer(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
}

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await hears(page, "Row 1:");
  await page.locator("#loading").waitFor({ state: "hidden" });
  return page;
}

/** Waits until the live region says `text`, and gives all that it says. */
export async function hears(page, text) {
  const region = page.locator("#speech", { hasText: text });
  await region.waitFor({ state: "attached" });
  return region.textContent();
}

export async function press(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** For keys that move the focus, which takes a frame or two. */
export async function pressSlowly(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    for (let frame = 0; frame < 3; frame++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
}
