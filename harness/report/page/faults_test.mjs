// Drives the pages that `--report html` writes.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, board, folder, tiltcheck, withOpened } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const RIGHT = readFileSync(new URL("../../../tools/e2e/java_2025/game2048logic/GameLogic.java", import.meta.url), "utf8");
const MARKUP = "</script><img src=x onerror=alert(1)> /*DATA*/ 合并";
const MERGES_AGAIN = RIGHT.replace("r, c, limit));", `r, c, 0)); // ${MARKUP}`).replace(
  "      board[row - 1][c] += value;",
  `${" ".repeat(40)}board[row - 1][c] += value;`,
);

/**
 * The page of a command on a folder that holds one file.
 * @param {(place: string) => string[]} command
 * @param {string} name
 * @param {string} text
 */
function pageOf(command, name, text, status = 1) {
  const place = mkdtempSync(join(folder, "work-"));
  writeFileSync(join(place, name), text);
  const html = join(mkdtempSync(join(folder, "page-")), "report.html");
  tiltcheck([...command(place), "--report", `html=${html}`], { status });
  return html;
}

/** @param {string} source */
function checked(source, status = 1) {
  return pageOf((place) => ["check", place, "--checks", "3000"], "GameLogic.java", source, status);
}

/** @param {Page} page */
function currentLine(page) {
  return page.locator(".source [aria-current]").first().innerText();
}

test("it has the tasks, the boards, and the student's steps with their lines", async () => {
  await withOpened(checked(MERGES_AGAIN), {}, async (page) => {
    assert.equal(await page.locator("h1").innerText(), "1 of 5 tasks done");
    assert.match(await page.locator("#tasks .wrong").innerText(), /tiltColumn/);
    assert.equal(await page.locator("#next").innerText(), "Next: fix tiltColumn.");
    assert.equal(await board(page, ".before"), "2 0 0 0 / 2 0 0 0 / 4 0 0 0 / 0 0 0 0");
    assert.equal(await board(page, ".expected"), "4* 0 0 0 / 4* 0 0 0 / 0 0 0 0 / 0 0 0 0");
    assert.equal(await board(page, ".actual"), "8* 0 0 0 / 0* 0 0 0 / 0 0 0 0 / 0 0 0 0");

    assert.match(await page.locator(".caption.wrong").innerText(), /from 4 to 8/);
    assert.match(await currentLine(page), /\+= value/);
    assert.match(await page.locator(".values").innerText(), /`minR` = 0 \(passed at line 31\)/);
    assert.match(await page.locator(".places").innerText(), /A small change at line 31 makes this task pass/);
    assert.ok(await page.locator(".places-title").isHidden());
    await page.locator(".back").click();
    assert.match(await page.locator(".values").innerText(), /`r` = 2/);
    assert.match(await currentLine(page), /board\[r\]\[c\] = 0/);
    assert.equal(await board(page, ".steps"), "4 0 0 0 / 0 0 0 0 / 0 (this step) 0 0 0 / 0 0 0 0");
    for (let i = 0; i < 20; i++) await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator(".position").innerText(), "Start");
    assert.equal(await board(page, ".steps"), await board(page, ".before"));

    await page.locator(".places button").first().click();
    assert.ok((await currentLine(page)).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a fault of several moves has its first board, and what the code printed", async () => {
  const secondTiltDoesNothing = 'System.out.println("<b>tilting</b>"); if (board == last) return; last = board; int turns =';
  const source = RIGHT.replace("int turns =", secondTiltDoesNothing).replace(/class GameLogic \{/, "$& static int[][] last;");
  await withOpened(checked(source), {}, async (page) => {
    assert.match(await page.locator(".lead-in").first().innerText(), /^First comes tilt/);
    assert.match(await board(page, ".start"), /2/);
    assert.match(await page.locator(".printing pre").first().innerText(), /<b>tilting<\/b>/);
  });
});

test("an endless loop is shown on the board that it had reached, whose squares have the code's names", async () => {
  const source = RIGHT.replace("      return row;", "      while (value > 0) { row = 1; }\n      return row;");
  await withOpened(checked(source), {}, async (page) => {
    assert.match(await page.locator(".caption.wrong").innerText(), /had still not ended/);
    assert.notEqual(await board(page, ".steps"), await board(page, ".before"));
    for (const canvas of [page.locator(".before canvas"), page.locator(".steps canvas")]) {
      await canvas.hover({ position: { x: 12, y: 12 } });
      assert.match((await canvas.getAttribute("title")) ?? "", /^board\[0\]\[0\]: /);
    }
  });
});

test("in Chinese, the report and the replay page have no English left, and fit a phone", async () => {
  const report = pageOf((place) => ["check", place, "--checks", "3000", "--lang", "zh"], "GameLogic.java", RIGHT.replace("c, limit)", "c, 0)"));
  const replay = join(folder, "chinese.html");
  tiltcheck(["replay", "-", "--html", replay, "--lang", "zh"], { status: 1, input: "[2, 2, 4]\n[0, 0, 0]\n[0, 0, 0]\nleft\n[8, 0, 0]\n[0, 0, 0]\n[0, 0, 2]\n" });
  for (const html of [report, replay]) {
    await withOpened(html, { ...PHONE, hash: "#move=9" }, async (page) => {
      assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      const words = await page.evaluate(() => {
        for (const code of document.querySelectorAll("script, .source, code, textarea, #message")) code.remove();
        const labels = Array.from(document.querySelectorAll("[aria-label]"), (it) => it.getAttribute("aria-label"));
        return [document.body.textContent, ...labels].join("\n");
      });
      assert.doesNotMatch(words.replace(/`[^`]*`|game 1/g, ""), /\{\{|undefined|\b[A-Za-z]+ [a-z]+\b/);
    });
  }
});

test("on a phone, nothing is too wide and the code of the current line is in sight", async () => {
  await withOpened(checked(MERGES_AGAIN), PHONE, async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const listing = await page.locator(".source").boundingBox();
    const code = await page.locator(".source [aria-current] span").last().boundingBox();
    assert.ok(listing && code);
    assert.ok(code.x + code.width <= listing.x + listing.width && code.width > listing.width / 3);
    assert.ok(code.y >= listing.y && code.y + code.height <= listing.y + listing.height);
  });
});

test("a right solution has no fault, and one that does not compile has the message", async () => {
  await withOpened(checked(RIGHT, 0), {}, async (page) => {
    assert.equal(await page.locator("h1.passed").innerText(), "5 of 5 tasks done");
    assert.equal(await page.locator(".fault").count(), 0);
  });
  await withOpened(checked(RIGHT.replace("return 0;", "return 0"), 3), {}, async (page) => {
    assert.match(await page.locator("#errors").innerText(), /GameLogic.java:\d+: error/);
    assert.equal(await page.locator("h1.passed").count(), 0);
  });
});

test("run shows a failing case with no source, and hunt shows the source", async () => {
  const wrongCase = "name: <b>sum</b>\nbefore: 2 2 / 0 0\nside: west\nafter: 8 0 / 0 0\n";
  await withOpened(pageOf((place) => ["run", place], "case.yaml", wrongCase), {}, async (page) => {
    assert.match(await page.locator(".fault h2").innerText(), /<b>sum<\/b>/);
    assert.equal(await board(page, ".actual"), "4* 0 / 0 0");
    assert.ok(await page.locator(".code-view").isHidden());
  });
  const hunted = pageOf((place) => ["hunt", "--java", place, "--checks", "3000"], "GameLogic.java", MERGES_AGAIN);
  await withOpened(hunted, {}, async (page) => assert.match(await currentLine(page), /\+= value/));
});
