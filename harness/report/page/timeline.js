// The data that tiltcheck embeds, and random access to the boards that it describes.
// Nothing here knows the rules: a step lists every tile that moves.
/* exported Timeline, grouped */
"use strict";

/**
 * Squares are indices in reading order. Tiles are exponents, and 0 is an empty square.
 * Scores are decimal strings, as they may not fit a double.
 *
 * @typedef {object} Step
 * @property {boolean} [clear] The board is emptied first.
 * @property {string} [side]
 * @property {number[]} [slides] Triples: from, to, the exponent afterwards.
 * @property {[number, number]} [spawn] A square and an exponent, applied last.
 * @property {string} [score] The total afterwards, if it changed.
 * @property {boolean} [over]
 */

/**
 * A board as it was stated or reported. Its tiles are values, because a wrong board may hold a 3.
 *
 * @typedef {{width: number, height: number, tiles: string[], score?: string}} StatedBoard
 *   It has no score if the implementation did not report one.
 */

/**
 * @typedef {object} FailureBoards
 * @property {string} action A sentence that says what is done to `before`.
 * @property {boolean} [areStated] `expected` is what the recording expects, and `actual` is what the rules give.
 * @property {StatedBoard} before
 * @property {StatedBoard} expected
 * @property {StatedBoard | null} actual Null if the program gave no board.
 */

/**
 * Why a game stops. It is always at the game's last step.
 *
 * @typedef {object} Failure
 * @property {string} place
 * @property {string} message
 * @property {boolean} byProgram Otherwise it is the recording that is wrong.
 * @property {FailureBoards} [boards] If a state was stated or reported wrongly.
 * @property {string} [printed] By the program.
 * @property {string} [yaml] A case that asks the program for the same thing again.
 */

/**
 * What holds for every game of the page.
 *
 * @typedef {object} Run
 * @property {string} [program] The command or the Java folder that was tested.
 * @property {Record<string, string>} causes What each known fault looks like, by the label of a game that has it.
 * @property {number} [openingMove] From `--at`.
 * @property {string[]} errors The first few of those that belong to no game.
 * @property {number} errorCount
 * @property {string[]} defects
 * @property {string[]} notes
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {number} number As in its file.
 * @property {string} label
 * @property {number} width
 * @property {number} height
 * @property {string} goal
 * @property {number[]} start
 * @property {string} score
 * @property {boolean} over
 * @property {Step[]} steps
 * @property {"passed" | "failed" | "skipped" | "error"} status
 * @property {string[]} notes
 * @property {Failure | null} failure
 */

/**
 * One stop of the player: a tilt or a new game, with the spawns that follow it.
 *
 * @typedef {object} Frame
 * @property {number} move How many tilts have changed the board so far. A tilt that fails always counts.
 * @property {boolean} cleared
 * @property {string | undefined} side
 * @property {number[]} slides
 * @property {Uint8Array} before The board just before the tilt.
 * @property {Uint8Array} tilted The board after the tilt and before any spawn.
 * @property {Uint8Array} after
 * @property {string} scoreBefore
 * @property {string} score
 * @property {boolean} over
 */

/** A seek replays at most this many frames from a stored board. */
const CHECKPOINT_INTERVAL = 64;

/**
 * Writes a whole number with thousands separators.
 * @param {number | string} number
 */
function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {Uint8Array} board
 * @param {number[]} slides
 */
function applySlides(board, slides) {
  // One tile may land where another started, so all are lifted before any is put down.
  for (let i = 0; i < slides.length; i += 3) board[slides[i]] = 0;
  for (let i = 0; i < slides.length; i += 3) board[slides[i + 1]] = slides[i + 2];
}

/** A game cut into frames. Frame 0 is the starting board with its starting tiles. */
class Timeline {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** For each frame, the index just past its last step. */
    this.ends = [0];
    /** For each frame, the moves made by its end. */
    this.moves = [0];
    /** For each frame, the score at its end. */
    this.scores = [game.score];
    /** The largest exponent that the game ever holds. */
    this.largest = Math.max(...game.start);

    let frame = 0;
    game.steps.forEach(({ side, clear, slides = [], spawn, score }, index) => {
      if (side || clear) {
        this.moves.push(this.moves[frame] + (slides.length ? 1 : 0));
        this.scores.push(this.scores[frame]);
        frame++;
      }
      this.ends[frame] = index + 1;
      this.scores[frame] = score ?? this.scores[frame];
      for (let i = 2; i < slides.length; i += 3) this.largest = Math.max(this.largest, slides[i]);
      if (spawn) this.largest = Math.max(this.largest, spawn[1]);
    });
    this.last = frame;
    /** The frame that shows the failure, or -1. */
    this.failing = game.failure ? frame : -1;

    const lastStep = game.steps.at(-1);
    /** Whether it fails at its last tilt, and not at something after that. */
    this.failsAtTilt = game.status === "failed" && Boolean(lastStep?.side) && !lastStep?.spawn;
    // The terminal gives such a tilt the next number even if it moves nothing, and the page must agree.
    if (this.failsAtTilt) this.moves[frame] = this.moves[frame - 1] + 1;

    /** @type {Uint8Array[]} The board on entering every CHECKPOINT_INTERVAL-th frame. */
    this.checkpoints = [];
    const board = Uint8Array.from(game.start);
    for (let index = 0; index <= this.last; index++) {
      if (index % CHECKPOINT_INTERVAL === 0) this.checkpoints.push(board.slice());
      this.#advance(board, index);
    }
  }

  /** @param {number} index */
  #firstStep(index) {
    return index ? this.ends[index - 1] : 0;
  }

  /**
   * Applies the steps of one frame.
   * @param {Uint8Array} board
   * @param {number} index
   */
  #advance(board, index) {
    for (let i = this.#firstStep(index); i < this.ends[index]; i++) {
      const { clear, slides, spawn } = this.game.steps[i];
      if (clear) board.fill(0);
      if (slides) applySlides(board, slides);
      if (spawn) board[spawn[0]] = spawn[1];
    }
  }

  /**
   * @param {number} index From 0 to `last`.
   * @returns {Frame}
   */
  frame(index) {
    const checkpoint = Math.floor(index / CHECKPOINT_INTERVAL);
    const before = this.checkpoints[checkpoint].slice();
    for (let i = checkpoint * CHECKPOINT_INTERVAL; i < index; i++) this.#advance(before, i);
    const after = before.slice();
    this.#advance(after, index);

    /** @type {Step} */
    const { clear = false, side, slides = [] } = index ? this.game.steps[this.#firstStep(index)] : {};
    if (clear) before.fill(0);
    const tilted = before.slice();
    applySlides(tilted, slides);

    const end = this.ends[index];
    return {
      move: this.moves[index],
      cleared: clear,
      side,
      slides,
      before,
      tilted,
      after,
      scoreBefore: clear ? "0" : this.scores[Math.max(index - 1, 0)],
      score: this.scores[index],
      over: Boolean(end ? this.game.steps[end - 1].over : this.game.over),
    };
  }
}
