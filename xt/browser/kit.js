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
export const HOSTILE_NAME = "</script><img src=x onerror=\"a()\">&'";

const COMMAND = ["-Mblib", "bin/mahjong"];
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const scratch = mkdtempSync(join(tmpdir(), "mahjong-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function mahjong(...words) {
  return execFileSync("perl", [...COMMAND, ...words], { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function mahjongJson(...words) {
  return mahjong(...words, "--json").trim().split("\n").map((line) => JSON.parse(line));
}

export function fileWith(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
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

  /** A fresh browser profile for one test, which fails if a script throws or breaks the security policy. */
  static async arrive(test, browser, address, device = DESKTOP) {
    const context = await browser.newContext(device);
    const faults = [];
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("dialog", (dialog) => dialog.accept());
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
    await this.page.evaluate(() => new Promise((resolve) => {
      const look = () => (document.querySelector("main:not([aria-busy=true]) > *") ? resolve() : setTimeout(look, 2));
      setTimeout(look);
    }));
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

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  async open(...paths) {
    await this.page.locator(".opener input").setInputFiles(paths);
    await this.page.locator(".review, .game, .closing, .problem").first().waitFor();
    await this.settle();
  }

  /** The text of the file that a click downloads. */
  async download(locator) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), locator.click()]);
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

  async assertFits() {
    const { width } = this.page.viewportSize();
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth) <= width, `it scrolls sideways at ${width}`);
  }

  /** Waits until the site has been kept for use with no network. */
  async awaitInstalled() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}
