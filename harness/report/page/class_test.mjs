// Drives the page that `grade --html` writes.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, board, folder, tiltcheck, withOpened } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const RIGHT = readFileSync(new URL("../../../tools/e2e/java_2025/game2048logic/GameLogic.java", import.meta.url), "utf8");
const MERGES_AGAIN = RIGHT.replace("r, c, limit));", "r, c, 0));");
const MARKUP = "</script><img src=x onerror=alert(1)> /*DATA*/ 合并";
const CLASS = [
  ["Student A", RIGHT],
  [MARKUP, MERGES_AGAIN],
  ["Student C", RIGHT.replace("return 0;", "return 0")],
  ["Student D", MERGES_AGAIN],
];

let html = "";

/** Grades the class once, for all the tests. */
function classPage() {
  if (html) return html;
  const top = join(folder, "export");
  const roster = CLASS.map(([name, source], index) => {
    mkdirSync(join(top, `submission_${index}`), { recursive: true });
    writeFileSync(join(top, `submission_${index}`, "GameLogic.java"), source);
    return `submission_${index}:\n  :submitters:\n  - :name: ${JSON.stringify(name)}\n    :sid: '0${index}'\n`;
  });
  writeFileSync(join(top, "submission_metadata.yml"), roster.join(""));
  writeFileSync(join(folder, "rubric.yaml"), "tasks: {move_tile_up: 2, tilt: 8}");
  html = join(folder, "class.html");
  tiltcheck(["grade", top, "--checks", "2000", "--rubric", join(folder, "rubric.yaml"), "--html", html], { status: 1 });
  return html;
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allInnerTexts();

test("it has the spread of points, each task's rate, and the commonest fault with its board", async () => {
  await withOpened(classPage(), {}, async (page) => {
    assert.match(await page.locator("#class-summary").innerText(), /^1 passed, 2 failed, and 1 could not .* median is 2 points/);
    assert.deepEqual(await texts(page, "#spread li > :first-child"), ["10", "2", "0"]);
    assert.deepEqual(await texts(page, "#spread .amount"), ["1 submission", "2 submissions", "1 submission"]);
    assert.deepEqual((await texts(page, "#rates .amount")).slice(0, 2), ["3 of 3 (100%)", "1 of 3 (33%)"]);
    assert.deepEqual(await texts(page, "#common h3"), ["merged-tile-merges-again: 2 submissions", "the solution does not compile: 1 submission"]);
    assert.deepEqual(await texts(page, "#students td.faults"), ["", "merged-tile-merges-again", "the solution does not compile", "merged-tile-merges-again"]);
    assert.equal(await board(page, "#common .before"), "2 0 0 0 / 2 0 0 0 / 4 0 0 0 / 0 0 0 0");
  });
});

test("the table sorts points as numbers, and can be searched", async () => {
  await withOpened(classPage(), {}, async (page) => {
    const sortByPoints = () => page.getByRole("button", { name: "Points" }).click();
    await sortByPoints();
    assert.deepEqual(await texts(page, "#students td.points"), ["0", "2 of 10", "2 of 10", "10 of 10"]);
    await sortByPoints();
    assert.deepEqual(await texts(page, "#students td.name"), ["Student A", MARKUP, "Student D", "Student C"]);
    await page.locator("#search").fill("MERGES-again");
    assert.deepEqual(await texts(page, "#students tr:visible td.id"), ["01", "03"]);
  });
});

test("the search, the order and the place survive going back and a reload, and a phone keeps the names in sight", async () => {
  await withOpened(classPage(), PHONE, async (page) => {
    await page.getByRole("button", { name: "Points" }).click();
    await page.locator("#search").fill("student");
    const link = page.locator("#students").getByRole("link", { name: "Student A" });
    await link.scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const place = await page.evaluate(() => scrollY);
    assert.ok(place > 0);
    await link.click();
    await page.locator("#report").waitFor();
    await page.reload();
    await page.goBack();
    await link.waitFor();
    await page.reload();
    assert.deepEqual(await texts(page, "#students tbody tr:visible .name"), ["Student C", "Student D", "Student A"]);
    assert.equal(await page.evaluate(() => scrollY), place);
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(scroller.scrollWidth, 0));
    assert.ok(((await link.boundingBox())?.x ?? -1) > 0);
  });
});

test("rows start in the order of their numbers, and with no points there is no median", async () => {
  const names = ["s1", "s10", "s2"].map((name) => join(folder, name));
  for (const name of names) {
    mkdirSync(name);
    writeFileSync(join(name, "GameLogic.java"), RIGHT);
  }
  writeFileSync(join(folder, "case.yaml"), "before: 2 2/0 0\nside: west\nafter: 4 0/0 0\n");
  const plain = join(folder, "plain.html");
  tiltcheck(["grade", ...names, "--cases", join(folder, "case.yaml"), "--checks", "0", "--html", plain]);
  await withOpened(plain, {}, async (page) => {
    assert.deepEqual(await texts(page, "#students td.name"), [names[0], names[2], names[1]]);
    assert.doesNotMatch(await page.locator("#class").innerText(), /median|Points/);
  });
});

test("a name leads to that student's report, and back, on a phone too", async () => {
  await withOpened(classPage(), PHONE, async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.locator("#students").getByRole("link", { name: MARKUP }).click();
    await page.locator("#report").waitFor();
    await page.reload();
    assert.equal(await page.locator("#verdict").innerText(), "2 of 10 points");
    assert.match(await page.locator(".places").first().innerText(), /GameLogic\.java:\d+/);
    await page.getByRole("link", { name: "The whole class" }).click();
    await page.locator("#students").getByRole("link", { name: "Student C" }).click();
    await page.locator("#errors").waitFor();
    assert.match(await page.locator("#errors").innerText(), /';' expected/);
    assert.equal(await page.locator("#faults .fault, img").count(), 0);
  });
});
