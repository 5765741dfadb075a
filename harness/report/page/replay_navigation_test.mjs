// The keys and the address of the replay page lead where they say.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "./browser.mjs";
import { HUGE, SHORT, SHORT_BOARDS, freezeClock, recording, scenario, text, withPage } from "./replay_helpers.mjs";

/** @typedef {import("playwright-core").Page} Page */

test("the keyboard, the scrubber and the plot seek", () =>
  withPage(recording(200), {}, async (page) => {
    await freezeClock(page);
    const position = async () => Number(await page.inputValue("#scrubber"));
    const last = Number(await page.getAttribute("#scrubber", "max"));
    /** @type {[string, number][]} */
    const presses = [["ArrowLeft", 0], ["ArrowRight", 1], ["End", last], ["ArrowRight", last], ["Home", 0], ["Shift+ArrowRight", 10]];
    for (const [key, expected] of presses) {
      await page.keyboard.press(key);
      assert.equal(await position(), expected, key);
    }
    const tenth = await board(page);
    await page.keyboard.press("+");
    assert.equal(await page.inputValue("#speed"), "8");
    await page.keyboard.press("Space");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");

    await page.locator("#plot").click();
    assert.ok(Math.abs((await position()) - last / 2) <= 1);
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
    await page.fill("#scrubber", "10");
    assert.equal(await board(page), tenth);
    await page.press("#scrubber", "ArrowRight");
    assert.equal(await position(), 11);
  }));

test("the address and the picker choose the game and the move", () =>
  withPage(scenario(`${HUGE}---\n${SHORT}`), { hash: "#game=2&move=2" }, async (page) => {
    assert.equal(await board(page), SHORT_BOARDS[2]);
    await page.click("#last");
    await page.waitForURL(/#game=2&move=3$/);
    await page.selectOption("#game", { index: 0 });
    assert.equal(await board(page), "549755813888 549755813888 / 0 2 / 0 0");
    await page.evaluate(() => (location.hash = "game=99&move=99"));
    await page.waitForURL(/#game=2&move=3$/);
    assert.equal(await board(page), SHORT_BOARDS[4]);
  }));

test("the keys are the page's after any control was used", () =>
  withPage(scenario(`${SHORT}---\n${SHORT}`), {}, async (page) => {
    await freezeClock(page);
    /** @type {(selector: string, index: number) => Promise<unknown>} */
    const choose = (selector, index) => page.focus(selector).then(() => page.selectOption(selector, { index }));
    const uses = {
      speed: () => choose("#speed", 1),
      game: () => choose("#game", 1),
      button: () => page.click("#first"),
      copy: () => page.click("#copy"),
      scrubber: () => page.click("#scrubber"),
    };
    for (const [control, use] of Object.entries(uses)) {
      await use();
      for (const [key, frame] of [["End", "4"], ["Home", "0"], ["ArrowRight", "1"]]) {
        await page.keyboard.press(key);
        assert.equal(await page.inputValue("#scrubber"), frame, `${key} after ${control}`);
      }
      await page.keyboard.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-label"), "Pause", `Space after ${control}`);
    }
    assert.equal(await page.inputValue("#speed"), "2");
    assert.equal(await page.inputValue("#game"), "2. short");
  }));

test("the controls can still be used with Tab and no mouse", () =>
  withPage(scenario(SHORT), {}, async (page) => {
    await page.focus("#play");
    for (const key of ["Tab", "Space", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#scrubber"), "2");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
    for (const key of ["Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#speed"), "8");
  }));

/**
 * Changes the address, and waits until the page has been told.
 * @param {Page} page
 * @param {string} hash
 */
function goTo(page, hash) {
  return page.evaluate(
    (wanted) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(null), { once: true });
        location.hash = wanted;
      }),
    hash,
  );
}

test("--game and --at choose where the page opens, and an address outranks them", () =>
  withPage(scenario(`${HUGE}---\n${SHORT}`), { flags: ["--game", "2", "--at", "2"] }, async (page) => {
    assert.equal(await text(page, "#move"), "2");
    assert.equal(await board(page), SHORT_BOARDS[2]);
    await goTo(page, "game=2&move=1");
    assert.equal(await board(page), SHORT_BOARDS[1]);
    assert.ok(await page.isHidden("#notice"));
    await page.keyboard.press("Home");
    await page.waitForURL(/#move=0$/);
    await page.reload();
    assert.equal(await board(page), SHORT_BOARDS[0]);
  }));

test("a move's number may be written as the page writes it, or as other countries do", () =>
  withPage(recording(2000), {}, async (page) => {
    for (const number of ["1,869", "1%2C869", "1.869", "1 869", "１８６９", "1869)."]) {
      await page.keyboard.press("Home");
      await goTo(page, `move=${number}`);
      assert.equal(await text(page, "#move"), "1,869", number);
      assert.ok(await page.isHidden("#notice"), number);
    }
  }));

test("the page says so when the address names nothing that it has", () =>
  withPage(scenario([SHORT, SHORT, SHORT].join("---\n")), { hash: "#game=9" }, async (page) => {
    assert.equal(await text(page, "#notice"), "This page has no game 9. It opened at game 3 instead.");
    assert.ok(await page.isVisible("#notice"));
    await goTo(page, "move=4");
    assert.equal(await text(page, "#notice"), "This page has no move 4. It opened at move 3 instead.");
    await goTo(page, "move=<b>1");
    assert.equal(await text(page, "#notice"), "“<b>1” in the address is not a move number. It opened at move 0 instead.");
    await page.keyboard.press("]");
    assert.ok(await page.isHidden("#notice"));
  }));

test("a tilt that moves nothing has an address of its own", () =>
  withPage(scenario(SHORT), { hash: "#move=2" }, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/#move=2&later=1$/);
    await page.reload();
    assert.match(await text(page, "#status"), /nothing moved/);
  }));

test("the address follows playback", () =>
  withPage(recording(2000), {}, async (page) => {
    await page.keyboard.press(" ");
    await page.waitForURL(/#move=[1-9]/);
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  }));

test("the view of a large board follows its tiles, and the keyboard can reach it", () => {
  const rows = Array.from({ length: 40 }, (_, row) => `${row ? 0 : 2}${" 0".repeat(39)}`);
  return withPage(scenario(`before: ${rows.join("/")}\nsteps: [{side: south}, {side: east}]`), {}, async (page) => {
    await page.keyboard.press("End");
    const scrolled = await page.locator("#board").evaluate((it) => [it.scrollLeft > 0, it.scrollTop > 0, it.getAttribute("tabindex")]);
    assert.deepEqual(scrolled, [true, true, "0"]);
  });
});
