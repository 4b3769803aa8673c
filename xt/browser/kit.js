// What the browser tests share: Chromium, the hosts of the app, and the command to compare it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const HOSTILE_NAME = '</script><img src=x onerror="a()">&\'';

/** The browser itself notes each refusal, and each request that a test breaks. */
const FAILED_REQUEST = /^Failed to load resource|Service Worker registration blocked/;
export const TINY = { ...PHONE, viewport: { width: 320, height: 568 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };
export const CORPUS = process.env.GAME_MAHJONG_CORPUS;
const COMMAND = ["-Mblib", "bin/mahjong"];
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const scratch = mkdtempSync(join(tmpdir(), "mahjong-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function mahjong(...words) {
  return execFileSync("perl", [...COMMAND, ...words], { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function mahjongJson(...words) {
  return mahjong(...words, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function fileWith(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** Chromium's headless shell has the same engine, and opens a page several times as quickly. */
export function launch() {
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** `mahjong serve`. */
export async function startServer(port = 0) {
  const server = spawn("perl", [...COMMAND, "serve", "--port", port], { stdio: ["ignore", "pipe", "inherit"] });
  const [said] = await once(server.stdout, "data");
  const stop = () => server.kill("SIGINT") && once(server, "exit");
  return { address: String(said).match(/http:\S+/)[0], stop };
}

/** A plain static host, with the site under a path. `changes` gives other contents for some of its files. */
export async function startSite(changes = {}) {
  const path = "/club/mahjong/";
  const server = createServer((request, response) => {
    if (`${request.url}/` === path) return response.writeHead(301, { Location: path }).end();
    const name = request.url.startsWith(path) && (request.url.slice(path.length) || "index.html");
    try {
      const bytes = readFileSync(join("site", name));
      response.setHeader("Content-Type", MEDIA_TYPES[extname(name)] ?? "application/octet-stream");
      return response.end(changes[name]?.(bytes) ?? bytes);
    } catch {
      return response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${path}`, stop };
}

/** A person at one tab. */
export class Person {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  /**
   * A fresh browser profile for one test, which fails if a script throws or writes to the console. Unless the device
   * says otherwise, nothing is animated.
   */
  static async arrive(test, browser, address, device = DESKTOP) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    const faults = [];
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => FAILED_REQUEST.test(message.text()) || faults.push(message.text()));

    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return new Person(await context.newPage(), address);
  }

  async inNewTab() {
    return new Person(await this.page.context().newPage(), this.address);
  }

  /** Waits until the page has drawn whatever it was asked. */
  async settle() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const look = () =>
            document.querySelector("main:not([aria-busy=true]) > *") ? resolve() : setTimeout(look, 2);
          setTimeout(look);
        }),
    );
  }

  /** Waits for the second look too. */
  async ponder() {
    await this.page.locator("[data-key=Looking], [data-key=Checking]").waitFor({ state: "detached" });
  }

  async visit(values = {}) {
    await this.page.goto(`${this.address}#${new URLSearchParams(values)}`);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async back() {
    await this.page.goBack();
    await this.settle();
  }

  control(key) {
    return this.page.locator(`[data-key="${key}"]`);
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.control(key).click();
      await this.settle();
    }
  }

  /** Two quick taps on one spot, whatever lies there by the second. */
  async doubleTap(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await this.page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
    await this.settle();
  }

  /** Where a control is on the screen. */
  async placeOf(key) {
    await this.control(key).scrollIntoViewIfNeeded();
    return this.control(key).boundingBox();
  }

  async type(key, text) {
    await this.control(key).fill(text);
    await this.settle();
  }

  /** The concealed tiles on the table, in order of code. */
  async rack() {
    return (await this.tiles(".piece.of-0:is(.held, .drawn)")).sort();
  }

  /** A button on the table for one of the person's tiles. */
  piece(code) {
    return this.page.locator(`.piece[role=button]:has([data-code=${code}])`).first();
  }

  /** Every item of the library, with its content. */
  library() {
    return this.page.evaluate(async () => JSON.parse(await (await import("web/library/transfer.js")).exported()).items);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  async open(...paths) {
    const input = await this.page.locator(".opener input").first().elementHandle();
    await input.setInputFiles(paths);
    await this.page.waitForFunction((opened) => opened.value === "", input);
    await this.settle();
  }

  /** The text of the file that a click downloads. */
  async download(locator, name = /./) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), locator.click()]);
    assert.match(download.suggestedFilename(), name);
    return readFileSync(await download.path(), "utf8");
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  text(selector) {
    return this.page.locator(selector).first().textContent();
  }

  tiles(selector) {
    return this.page.locator(`${selector} .tile`).evaluateAll((tiles) => tiles.map((tile) => tile.dataset.code));
  }

  has(selector) {
    return this.page.locator(selector).count().then(Boolean);
  }

  /** Whether the top of something can be seen without scrolling, with nothing over it. */
  isInView(selector) {
    return this.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12)));
      });
  }

  async assertFits() {
    const { width } = this.page.viewportSize();
    assert.ok(
      (await this.page.evaluate(() => document.documentElement.scrollWidth)) <= width,
      `it scrolls sideways at ${width}`,
    );
  }

  /** Waits until the site has been kept for use with no network. */
  async awaitInstalled() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}
