// The player of the replay page. replay_page.cc lists the scripts that come before this one.
/* global Timeline, BoardView, ScorePlot, FailurePanel, element, setText, grouped, tileValue, yamlCase, say, sentences */
/* global gameInAddress, frameInAddress, addressOf, listenToKeys, describeGame, gameLabel, showOutcome */
"use strict";

const ANIMATION_MS = 240;
/** Above this many moves a second, a slide would last too few screen frames to be seen. */
const FASTEST_ANIMATED = 16;
/** The address and the screen reader follow once the position has rested this long. */
const SETTLE_MS = 200;
/** Safari refuses to change the address more than 100 times in 30 seconds. */
const ADDRESS_PERIOD_MS = 400;
/** A longer gap between screen frames means the tab was hidden, and is not made up for. */
const LONGEST_TICK_MS = 250;

/** @type {Record<string, string>} */
const ARROWS = { north: "↑", east: "→", south: "↓", west: "←" };

/**
 * @param {Frame} frame
 * @param {number} index
 */
function describeFrame({ cleared, side, slides, score, scoreBefore, over }, index) {
  const told = index ? [] : [say("starting_board")];
  if (cleared) told.push(say("new_game"));
  if (side) {
    const gain = BigInt(score) - BigInt(scoreBefore);
    told.push(`${ARROWS[side]} ${say(slides.length ? "tilted" : "tilted_in_vain", { side })}`);
    if (gain > 0n) told.push(say("score_grew", { points: grouped(String(gain)) }));
  }
  if (over) told.push(say("game_over"));
  return sentences(told);
}

/** Tells the style sheet where the board starts, so that it can leave room for the controls. */
function measureHeader() {
  const top = element("#player", HTMLElement).offsetTop;
  document.documentElement.style.setProperty("--header-height", `${top}px`);
}

class Player {
  #games;
  #run;
  #timeline;
  #gameIndex = 0;
  #index = 0;
  #playing = false;
  /** Frames that playback has earned and not yet shown. */
  #due = 0;
  #lastTick = 0;
  #tickRequested = false;
  #settleTimer = 0;
  #addressTime = 0;
  /** @type {{frame: Frame, start: number, duration: number, backward: boolean} | null} */
  #motion = null;

  #board = new BoardView(element("#board", HTMLElement), say("board"));
  #plot = new ScorePlot((index) => this.#seek(index));
  #failure = new FailurePanel();
  #picker = element("#game", HTMLSelectElement);
  #scrubber = element("#scrubber", HTMLInputElement);
  #speed = element("#speed", HTMLSelectElement);
  #whole = element("#whole", HTMLInputElement);
  #yaml = element("#yaml", HTMLTextAreaElement);
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Game[]} games At least one.
   * @param {Run} run
   */
  constructor(games, run) {
    this.#games = games;
    this.#run = run;
    this.#timeline = new Timeline(games[0]);
    for (const game of games) this.#picker.add(new Option(gameLabel(game, game.number)));
    element("#picker", HTMLElement).hidden = games.length < 2;
    element("#player", HTMLElement).hidden = false;
    this.#listen();
    this.#followAddress();
  }

  #listen() {
    const buttons = {
      first: () => this.#seek(0),
      back: () => this.#step(-1),
      play: () => this.#togglePlaying(),
      forward: () => this.#step(1),
      last: () => this.#seek(this.#timeline.last),
      jump: () => this.#jumpToFailure(),
      explain: () => element("#details", HTMLElement).scrollIntoView({ block: "nearest" }),
      copy: () => this.#copy(),
    };
    for (const [id, action] of Object.entries(buttons)) element(`#${id}`, HTMLElement).addEventListener("click", action);
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    this.#picker.addEventListener("change", () => this.#open(this.#picker.selectedIndex));
    this.#whole.addEventListener("change", () => {
      this.#shapeBoard();
      this.#show(this.#index);
    });
    addEventListener("hashchange", () => this.#followAddress());

    listenToKeys({
      " ": buttons.play,
      arrowleft: ({ shiftKey }) => this.#step(shiftKey ? -10 : -1),
      arrowright: ({ shiftKey }) => this.#step(shiftKey ? 10 : 1),
      home: buttons.first,
      end: buttons.last,
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "[": () => this.#open(this.#gameIndex - 1),
      "]": () => this.#open(this.#gameIndex + 1),
      f: buttons.jump,
      c: buttons.copy,
    });
  }

  /** Goes where the address says, or with no address to the move of `--at`. */
  #followAddress() {
    const address = new URLSearchParams(location.hash.slice(1) || `move=${this.#run.openingMove ?? 0}`);
    const game = gameInAddress(address, this.#games);
    const frame = frameInAddress(address, this.#load(game.index));
    const notice = `${game.notice} ${frame.notice}`.trim();
    this.#open(game.index, frame.index, notice);
    // A notice is at the top of the page, and must stay in view.
    if (location.hash && !notice && frame.index === this.#timeline.failing) this.#failure.scrollIntoView();
  }

  /** @param {number} gameIndex */
  #load(gameIndex) {
    if (this.#timeline.game !== this.#games[gameIndex]) this.#timeline = new Timeline(this.#games[gameIndex]);
    return this.#timeline;
  }

  /** @param {number} gameIndex Ignored if there is no such game. */
  #open(gameIndex, frameIndex = 0, notice = "") {
    const game = this.#games[gameIndex];
    if (!game) return;
    const timeline = this.#load(gameIndex);
    this.#gameIndex = this.#picker.selectedIndex = gameIndex;

    const goal = game.goal === "none" ? say("no_goal") : say("goal", { goal: game.goal });
    setText("#about", [game.name, `${game.width} × ${game.height}`, goal].filter(Boolean).join(" · "));
    setText("#moves", grouped(timeline.moves[timeline.last]));
    setText("#notice", notice);
    showOutcome(timeline, this.#games, this.#run);
    const failingGame = this.#failingGame();
    setText("#jump", game.failure ? say("show_where") : say("show_game", { number: this.#games[failingGame]?.number }));
    element("#jump", HTMLElement).hidden = failingGame < 0;
    const needsDetails = game.status === "skipped" || this.#run.errorCount > 0 || this.#run.defects.length > 0;
    element("#explain", HTMLElement).hidden = !needsDetails;

    this.#scrubber.max = String(timeline.last);
    this.#scrubber.disabled = timeline.last === 0;
    measureHeader();
    this.#shapeBoard();
    this.#plot.load(timeline);
    this.#seek(frameIndex);
  }

  /** A large board scrolls, unless the reader would rather see all of it than read every value. */
  #shapeBoard() {
    const { game, largest } = this.#timeline;
    this.#board.reshape(game.width, game.height, this.#whole.checked ? undefined : [tileValue(largest)]);
  }

  /** This game if it fails, or else the first that does, or -1. */
  #failingGame() {
    return this.#timeline.game.failure ? this.#gameIndex : this.#games.findIndex((game) => game.failure);
  }

  #jumpToFailure() {
    const gameIndex = this.#failingGame();
    if (gameIndex < 0) return;
    this.#open(gameIndex);
    this.#seek(this.#timeline.failing);
    this.#failure.scrollIntoView();
  }

  /**
   * Pauses at a frame, or at the nearest that exists.
   * @param {number} index
   */
  #seek(index) {
    this.#setPlaying(false);
    this.#show(Math.max(0, Math.min(index, this.#timeline.last)));
  }

  /** @param {number} count Frames; negative goes back. */
  #step(count) {
    const from = this.#index;
    this.#seek(from + count);
    this.#animateFrom(from, ANIMATION_MS);
  }

  /** @param {number} index */
  #show(index) {
    const { game, last, failing, moves } = this.#timeline;
    const frame = this.#timeline.frame(index);
    const top = Math.max(...frame.after);
    this.#index = index;
    this.#motion = null;
    this.#board.show(Array.from(frame.after, tileValue));
    this.#board.keepInView(frame);
    this.#plot.point(index);
    setText("#move", grouped(frame.move));
    setText("#score", grouped(frame.score));
    setText("#top-tile", top ? grouped(tileValue(top)) : say("no_tile"));
    setText("#status", describeFrame(frame, index));
    this.#scrubber.value = String(index);
    this.#scrubber.setAttribute("aria-valuetext", say("move_of", { move: frame.move, count: moves[last] }));

    const failure = index === failing ? game.failure : null;
    const hasCase = Boolean(failure?.yaml ?? frame.side);
    // Unlike `disabled`, this leaves the keyboard focus where it is.
    const idle = { first: !index, back: !index, play: !last, forward: index === last, last: index === last, copy: !hasCase };
    for (const [id, isIdle] of Object.entries(idle)) element(`#${id}`, HTMLElement).setAttribute("aria-disabled", String(isIdle));
    setText("#copy", say(failure?.yaml ? "copy_failure" : "copy_move"));
    element("#case", HTMLElement).hidden = true;
    element("#needs-history", HTMLElement).hidden = !failure?.yaml;
    setText("#copied", "");

    setText("#cause", (failure && this.#run.causes[game.label]) || "");
    if (failure) this.#failure.show(this.#timeline, failure, describeGame(this.#timeline, this.#run));
    else this.#failure.hide();
    this.#settleSoon();
  }

  /** Puts the position in the address, which can then be shared. */
  #writeAddress() {
    this.#addressTime = performance.now();
    const hash = addressOf(this.#gameIndex ? this.#timeline.game.number : null, this.#timeline, this.#index);
    if (hash !== (location.hash || `#move=${this.#run.openingMove ?? 0}`)) history.replaceState(null, "", hash);
  }

  /** Once at rest, announces the position. The address also follows playback. */
  #settleSoon() {
    clearTimeout(this.#settleTimer);
    if (this.#playing) {
      if (performance.now() - this.#addressTime >= ADDRESS_PERIOD_MS) this.#writeAddress();
      return;
    }
    this.#settleTimer = setTimeout(() => {
      const frame = this.#timeline.frame(this.#index);
      const fails = this.#index === this.#timeline.failing ? [describeGame(this.#timeline, this.#run)] : [];
      setText("#spoken", sentences([say("move_and_score", { move: frame.move, score: frame.score }), ...fails, describeFrame(frame, this.#index)]));
      this.#writeAddress();
    }, SETTLE_MS);
  }

  /**
   * Animates the way to the current frame, if it came from a neighbour.
   * @param {number} from
   * @param {number} duration
   */
  #animateFrom(from, duration) {
    if (Math.abs(this.#index - from) !== 1 || this.#reducedMotion.matches) return;
    const frame = this.#timeline.frame(Math.max(from, this.#index));
    this.#motion = { frame, start: performance.now(), duration, backward: from > this.#index };
    this.#requestTick();
  }

  #togglePlaying() {
    if (!this.#timeline.last) return;
    const restart = !this.#playing && this.#index === this.#timeline.last;
    if (restart) this.#show(0);
    this.#due = restart ? 0 : 1;
    this.#lastTick = performance.now();
    this.#setPlaying(!this.#playing);
    this.#requestTick();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    const button = element("#play", HTMLElement);
    button.setAttribute("aria-label", say(playing ? "pause" : "play"));
    button.classList.toggle("playing", playing);
    this.#settleSoon();
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    const index = this.#speed.selectedIndex + notches;
    if (index >= 0 && index < this.#speed.length) this.#speed.selectedIndex = index;
  }

  #requestTick() {
    if (this.#tickRequested) return;
    this.#tickRequested = true;
    requestAnimationFrame(() => {
      this.#tickRequested = false;
      if (this.#playing) this.#advance();
      this.#drawMotion();
      if (this.#playing || this.#motion) this.#requestTick();
    });
  }

  /** Plays the frames that have fallen due, and stops at the end. */
  #advance() {
    const now = performance.now();
    const speed = Number(this.#speed.value);
    this.#due += (Math.min(now - this.#lastTick, LONGEST_TICK_MS) * speed) / 1000;
    this.#lastTick = now;
    const count = Math.floor(this.#due);
    if (!count) return;
    this.#due -= count;

    const from = this.#index;
    const stop = this.#timeline.last;
    if (from + count >= stop) this.#setPlaying(false);
    this.#show(Math.min(from + count, stop));
    if (speed <= FASTEST_ANIMATED) this.#animateFrom(from, Math.min(ANIMATION_MS, 900 / speed));
  }

  #drawMotion() {
    if (!this.#motion) return;
    const { frame, start, duration, backward } = this.#motion;
    const progress = (performance.now() - start) / duration;
    if (progress < 1) {
      this.#board.showMotion(frame, backward ? 1 - progress : progress);
    } else {
      this.#motion = null;
      this.#board.show(Array.from(this.#timeline.frame(this.#index).after, tileValue));
    }
  }

  /** Copies the current move, and shows the text too, in case the browser withholds the clipboard. */
  async #copy() {
    this.#setPlaying(false);
    const timeline = this.#timeline;
    const failingCase = this.#index === timeline.failing ? timeline.game.failure?.yaml : undefined;
    if (!failingCase && !timeline.frame(this.#index).side) {
      setText("#copied", say("no_move_here"));
      return;
    }
    const text = failingCase ?? yamlCase(timeline, this.#index);
    this.#yaml.value = text;
    this.#yaml.rows = Math.min(text.split("\n").length, 18);
    element("#case", HTMLElement).hidden = false;
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.#yaml.focus();
      this.#yaml.select();
      copied = document.execCommand("copy");
      if (copied) element("#copy", HTMLElement).focus();
    }
    setText("#copied", say(copied ? "copied" : "copy_it_yourself"));
  }
}

function main() {
  /** @type {{title: string, run: Run, games: Game[]}} */
  const { title, run, games } = JSON.parse(element("#data", HTMLScriptElement).text);
  document.title = `${title} · tiltcheck replay`;
  setText("#title", title);
  // This comes before the listeners of the boards, which fit themselves to the room that is left.
  addEventListener("resize", measureHeader);
  new Player(games, run);
}

main();
