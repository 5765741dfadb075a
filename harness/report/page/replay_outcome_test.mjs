// The replay page says what became of each game, and shows a failure in full.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, board, tiltcheck } from "./browser.mjs";
import { FAILING, SHORT, copyAndRun, engine, scenario, text, withPage } from "./replay_helpers.mjs";

test("the jump finds the failing game and marks the squares that differ", () =>
  withPage(scenario(`${SHORT}---\n${FAILING}`), { status: 1 }, async (page) => {
    assert.ok(await page.isHidden("#failure"));
    await page.click("#jump");
    assert.ok(await page.isVisible("#failure"));
    assert.equal(await board(page, "#before"), "0 0 0 / 2 2 2");
    assert.match(await text(page, "#before figcaption"), /tilted west/);
    assert.equal(await board(page, "#expected"), "0 0 0 / 2* 4* 0");
    assert.equal(await board(page, "#actual"), "0 0 0 / 4* 2* 0");
    assert.match(await text(page, "#place"), /game\.yaml:\d+/);
    assert.match(await text(page, "#message"), /expected 2, got 4/);
    await copyAndRun(page);
    await page.keyboard.press("Home");
    assert.ok(await page.isHidden("#failure"));
    await page.keyboard.press("f");
    assert.ok(await page.isVisible("#failure"));
  }));

test("a failure on a tilt that moves nothing has the terminal's number, and survives a reload", () => {
  const file = scenario(SHORT);
  const flags = engine("always-changed");
  const [, move] = tiltcheck(["replay", file, ...flags], { status: 1 }).match(/FAIL .* move (\d+):/) ?? [];
  return withPage(file, { status: 1, flags }, async (page) => {
    await page.click("#jump");
    assert.equal(await text(page, "#move"), move);
    const named = `${await text(page, "#outcome")} ${await text(page, "#failure")}`.match(/move \d+/g);
    assert.deepEqual(new Set(named), new Set([`move ${move}`]));
    await page.waitForURL(/#move=/);
    await page.reload();
    assert.ok(await page.isVisible("#failure"));
    assert.equal(await text(page, "#move"), move);
  });
});

test("a wrong key log shows the board before the tilt, and what the rules give", () =>
  withPage(scenario("T 2 0 3\nT 2 1 3\nK Up\nT 4 3 0\n", "game.log"), { status: 1, hash: "#move=1" }, async (page) => {
    assert.equal(await text(page, "#failure-title"), "The recording is wrong at move 1.");
    assert.equal(await board(page, "#before"), "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    assert.ok(await page.isVisible("#expected"));
    assert.ok(await page.isHidden("#actual"));
  }));

test("each caption of a failure says where its board comes from", async () => {
  const log = scenario("2 2\n0 0\n\n4 0\n0 2\n\n2 4\n2 0\n", "game.log");
  await withPage(log, { status: 1 }, async (page) => {
    await page.click("#jump");
    assert.equal((await board(page, "#actual")).replaceAll("*", ""), "2 4 / 2 0");
    assert.match(await text(page, "#actual figcaption"), /The program gave/);
    assert.match(await text(page, "#expected figcaption"), /The rules give/);
  });
  await withPage(scenario(FAILING), { status: 1 }, async (page) => {
    await page.click("#jump");
    assert.match(await text(page, "#actual figcaption"), /The rules give/);
    assert.match(await text(page, "#expected figcaption"), /The recording expects/);
  });
});

test("a pass says whether a program was tested, and names it", async () => {
  await withPage(scenario(SHORT), {}, async (page) => {
    assert.equal(await page.innerText("#outcome"), "This game follows the rules.");
    assert.match(await page.innerText("#details"), /^No program was tested/);
  });
  await withPage(scenario(SHORT), { flags: engine("none") }, async (page) => {
    assert.equal(await page.innerText("#outcome"), "The program follows the rules in this game.");
    assert.match(await page.innerText("#details"), /wrong_engine\.mjs" none/);
  });
});

test("a game that the program declines is shown as skipped, with the reason", () =>
  withPage(scenario(SHORT), { status: 2, flags: engine("declines"), ...PHONE }, async (page) => {
    assert.match(await page.innerText("#outcome"), /skipped/);
    assert.match(await page.innerText("#details"), /wrong_engine\.mjs" declines[^]*not <b>written<\/b> yet/);
    await page.click("#explain");
    assert.ok(await page.locator("#notes").evaluate((notes) => notes.getBoundingClientRect().bottom <= innerHeight));
  }));

test("a game that passes does not hide a case that cannot be read", () =>
  withPage(scenario(`${SHORT}---\nbefore: 2 3 # <img src=x>\nside: west\n`), { status: 2 }, async (page) => {
    assert.match(await page.innerText("#outcome"), /Part of the file cannot be read/);
    assert.match(await page.innerText("#errors"), /game\.yaml:11[^]*<img src=x>/);
  }));

test("a recording that is cut off is not called wrong", () =>
  withPage(scenario("T 2 0 3\nT 2 1 3\nK Left\nT 4 3 0\nT 2", "game.log"), { status: 2 }, async (page) => {
    assert.equal(await text(page, "#outcome p"), "The recording cannot be read after move 1.");
  }));

test("a crash shows what the program printed, as text", () =>
  withPage(scenario(SHORT), { status: 1, flags: engine("crashes"), hash: "#move=1" }, async (page) => {
    assert.ok(await page.isVisible("#printed"));
    assert.match(await text(page, "#printed"), /about to tilt/);
    assert.match(await text(page, "#printed"), /Error: no tile at <img src=x>/);
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await page.innerText("#actual"), /The program gave no board/);
  }));

test("a failure says what its fault looks like", () => {
  const log = "8 4 4 0\n0 0 0 0\n2 0 0 0\n0 0 0 0\nleft\n16 0 0 0\n0 0 2 0\n2 0 0 0\n0 0 0 0\n";
  return withPage(scenario(log, "game.log"), { status: 1 }, async (page) => {
    await page.click("#jump");
    assert.match(await text(page, "#cause"), /^Looks like: .*merges again/);
  });
});

test("a game that cannot be read keeps its number", () =>
  withPage(scenario(`${SHORT}---\nbefore: 3 3\nside: up\n---\n${FAILING}`), { status: 2 }, async (page) => {
    await page.evaluate(() => (location.hash = "#game=2"));
    await page.waitForURL(/#game=3/);
    assert.match(await text(page, "#notice"), /Game 2 could not be read/);
    assert.match(await text(page, "#about"), /wrong merge/);
  }));
