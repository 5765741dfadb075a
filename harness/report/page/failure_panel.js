// The panel of the replay page that shows a failure.
/* global BoardView, element, setText, grouped, say, tileValue */
/* exported FailurePanel */
"use strict";

/**
 * The squares of a board that hold something else on the other one, or that it lacks.
 * @param {StatedBoard} board
 * @param {StatedBoard} other
 */
function differingSquares(board, other) {
  /** @type {Set<number>} */
  const squares = new Set();
  board.tiles.forEach((value, square) => {
    const col = square % board.width;
    const line = Math.floor(square / board.width);
    if (col >= other.width || other.tiles[line * other.width + col] !== value) squares.add(square);
  });
  return squares;
}

/**
 * For a recording that states no board, the boards on both sides of the tilt at which it is wrong.
 * @param {Timeline} timeline
 * @returns {FailureBoards | undefined}
 */
function boardsOfLastTilt(timeline) {
  if (!timeline.failsAtTilt) return undefined;
  const { width, height } = timeline.game;
  const frame = timeline.frame(timeline.last);
  return {
    action: say("will_tilt", { side: frame.side ?? "" }),
    before: { width, height, tiles: Array.from(frame.before, tileValue), score: frame.scoreBefore },
    expected: { width, height, tiles: Array.from(frame.tilted, tileValue), score: frame.score },
    actual: null,
  };
}

/**
 * The tile that is nearest to a square in its line. A tilt may bring a tile from far away, so
 * before it the square itself is often in an empty part of the board.
 * @param {StatedBoard} board
 * @param {number} square
 * @param {string | undefined} side
 */
function nearestTileInLine({ width, tiles }, square, side) {
  /** @param {number} at */
  const lineOf = (at) => (side === "north" || side === "south" ? at % width : Math.floor(at / width));
  const inLine = [...tiles.keys()].filter((at) => side && tiles[at] !== "0" && lineOf(at) === lineOf(square));
  return inLine.sort((a, b) => Math.abs(a - square) - Math.abs(b - square))[0] ?? square;
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function scrollTogether(one, other) {
  /** @param {HTMLElement} holder */
  const positionOf = (holder) => `${holder.scrollLeft} ${holder.scrollTop}`;
  let copied = "";
  for (const [leader, follower] of [[one, other], [other, one]]) {
    leader.addEventListener("scroll", () => {
      // Following causes a scroll event too. To answer that one would stop a finger's swipe.
      if (positionOf(leader) === copied) return;
      follower.scrollTo(leader.scrollLeft, leader.scrollTop);
      copied = positionOf(follower);
    });
  }
}

/** One of the boards of a failure, with its caption. */
class FailureFigure {
  #root;

  /**
   * @param {string} selector
   * @param {string} label
   */
  constructor(selector, label) {
    this.#root = element(selector, HTMLElement);
    this.holder = element(".board", HTMLElement, this.#root);
    this.view = new BoardView(this.holder, label);
  }

  /**
   * @param {StatedBoard | null} board
   * @param {string} caption
   * @param {string[]} values Those of all the boards, so that their squares have one size.
   * @param {StatedBoard | null} [other] What differs from this one is marked.
   */
  show(board, caption, values, other) {
    element(".about", HTMLElement, this.#root).textContent = caption;
    const score = element(".score", HTMLElement, this.#root);
    this.holder.hidden = score.hidden = !board;
    if (!board) return;
    score.textContent = board.score === undefined ? say("no_score") : say("score", { score: grouped(board.score) });
    score.classList.toggle("differs", Boolean(other?.score && board.score && other.score !== board.score));
    this.view.reshape(board.width, board.height, values);
    this.view.show(board.tiles, other ? differingSquares(board, other) : undefined);
  }
}

/** A failure's three boards, its message, and what the program printed. */
class FailurePanel {
  #root = element("#failure", HTMLElement);
  #before = new FailureFigure("#before", say("board_before"));
  #expected = new FailureFigure("#expected", say("expected_board"));
  #actual = new FailureFigure("#actual", say("actual_board"));

  constructor() {
    // Large boards scroll together, so that the same squares can be compared.
    scrollTogether(this.#expected.holder, this.#actual.holder);
  }

  /**
   * @param {Timeline} timeline
   * @param {Failure} failure
   * @param {string} title
   */
  show(timeline, failure, title) {
    this.#root.hidden = false;
    setText("#failure-title", title);
    setText("#place", failure.place);
    setText("#message", failure.message.trimEnd());

    const printed = failure.printed?.trimEnd() ?? "";
    element("#printing", HTMLElement).hidden = !printed;
    setText("#printed", printed);
    // The reason for a crash is in the last lines.
    const printedText = element("#printed", HTMLElement);
    printedText.scrollTop = printedText.scrollHeight;

    const boards = failure.boards ?? boardsOfLastTilt(timeline);
    element("#figures", HTMLElement).hidden = !boards;
    element("#actual", HTMLElement).hidden = !failure.boards;
    if (!boards) return;
    this.#showBoards(boards);
    this.#scrollToDifference(boards, timeline.failsAtTilt ? timeline.frame(timeline.last).side : undefined);
  }

  hide() {
    this.#root.hidden = true;
  }

  scrollIntoView() {
    this.#root.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {FailureBoards} boards
   */
  #showBoards({ action, areStated, before, expected, actual }) {
    const values = [...new Set([before, expected, actual].flatMap((board) => board?.tiles ?? []))];
    const byRules = say("by_the_rules");
    const byProgram = say(actual ? "by_the_program" : "none_by_the_program");
    this.#before.show(before, action, values);
    this.#expected.show(expected, areStated ? say("by_the_recording") : byRules, values, actual);
    this.#actual.show(actual, areStated ? byRules : byProgram, values, expected);
  }

  /**
   * @param {FailureBoards} boards
   * @param {string | undefined} side
   */
  #scrollToDifference({ before, expected, actual }, side) {
    const [square = 0] = actual ? differingSquares(expected, actual) : [];
    this.#before.view.scrollTo(nearestTileInLine(before, square, side));
    this.#expected.view.scrollTo(square);
    this.#actual.holder.scrollTo(this.#expected.holder.scrollLeft, this.#expected.holder.scrollTop);
  }
}
