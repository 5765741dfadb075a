// What the tests of the pages share: the binary, a folder, and a real browser.
// TILTCHECK names the binary. CHROMIUM names the browser, if it is not on PATH.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

process.env.TILTCHECK_LANG = "en"; // Whatever the language of this computer is.

export const PHONE = { viewport: { width: 360, height: 740 } };

// The first has the same engine as the others, and opens a page with far less work.
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export let folder = "";
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((path) => join(path, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  assert.ok(executablePath, "install chromium, or set CHROMIUM");
  folder = mkdtempSync(join(tmpdir(), "tiltcheck-page-"));
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/**
 * Runs the binary, checks its exit status, and returns what it printed.
 * @param {string[]} args
 */
export function tiltcheck(args, { status = 0, input = "" } = {}) {
  assert.ok(process.env.TILTCHECK, "set TILTCHECK to the tiltcheck binary");
  const result = spawnSync(process.env.TILTCHECK, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(result.error);
  assert.equal(result.status, status, `tiltcheck ${args.join(" ")}\n${result.stdout.slice(-2000)}${result.stderr}`);
  return result.stdout;
}

/**
 * Opens a page and hands it to `use`. Any request, console error or exception fails the test.
 * @param {string} html
 * @param {{hash?: string} & import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<unknown>} use
 */
export async function withOpened(html, { hash = "", ...options }, use) {
  const url = pathToFileURL(html).href;
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const problems = [];
  page.on("request", (request) => request.url().startsWith(url) || problems.push(`request: ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));
  try {
    await page.goto(url + hash);
    assert.deepEqual(problems, []);
    await use(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

/**
 * A board as a screen reader gets it, on one line, with `*` after a marked square.
 * @param {Page} page
 */
export async function board(page, selector = "#board") {
  const rows = await page
    .locator(`${selector} tr`)
    .evaluateAll((lines) => lines.map((line) => Array.from(line.children, (cell) => cell.textContent).join(" ")));
  return rows.join(" / ").replaceAll("empty", "0").replaceAll(" (differs)", "*");
}
