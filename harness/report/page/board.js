// A board on a canvas: its layout, its marks and its animation.
/* global READABLE_TEXT, CORNER_SHARE, contextOf, makeSprite, readableSquare, tileValue, say */
/* exported BoardView */
"use strict";

const MARK_COLOUR = "#f0143c";

/** Sizes in CSS pixels. */
const LARGEST_SQUARE = 150;
const SMALLEST_TEXT = 7;
/** In device pixels. Phones refuse a much larger canvas, so a huge board is drawn less sharply. */
const LARGEST_SHARP_CANVAS = 2560;

/** The gap between squares, as a share of the distance from one square to the next. */
const GAP_SHARE = 0.09;

/** The share of an animation spent sliding. In the rest, merged tiles swell and new ones grow. */
const SLIDE_SHARE = 0.55;

/**
 * A board on a canvas, which stays quick with thousands of tiles.
 * The canvas holds the same board as a table, for screen readers.
 */
class BoardView {
  #holder;
  #label;
  #markMeans;
  #canvas = document.createElement("canvas");
  #context = contextOf(this.#canvas);
  /** The empty squares, drawn once for each size. */
  #grid = document.createElement("canvas");
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {HTMLTableCellElement[]} */
  #cells = [];
  /** @type {string[]} */
  #values = [];
  /** @type {Set<number>} */
  #marked = new Set();
  #width = 1;
  #height = 1;
  /** In CSS pixels. It is 0 for a board that shrinks to fit its holder, whatever its size. */
  #smallestSquare = 0;
  /** Canvas pixels to a CSS pixel. */
  #scale = 1;
  // In device pixels, and whole, so that edges are sharp.
  #size = 1;
  #gap = 0;

  /**
   * @param {HTMLElement} holder
   * @param {string} label
   * @param {string} [markMeans] What a screen reader says of a ringed square.
   */
  constructor(holder, label, markMeans = say("differs")) {
    this.#markMeans = markMeans;
    this.#holder = holder;
    this.#label = label;
    holder.append(this.#canvas);
    this.#canvas.addEventListener("pointermove", (event) => this.#nameSquare(event));
    addEventListener("resize", () => {
      this.#fit();
      this.#paint();
    });
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {string[]} [readable] Values that must be readable, even if the holder then has to scroll.
   */
  reshape(width, height, readable) {
    this.#smallestSquare = readable ? readableSquare(this.#context, readable) : 0;
    this.#width = width;
    this.#height = height;
    const table = document.createElement("table");
    table.createCaption().textContent = say("top_row_first", { board: this.#label });
    this.#cells = [];
    this.#values = [];
    for (let row = 0; row < height; row++) {
      const line = table.insertRow();
      for (let col = 0; col < width; col++) this.#cells.push(line.insertCell());
    }
    this.#canvas.replaceChildren(table);
    this.#fit();
  }

  /**
   * @param {string[]} values
   * @param {Set<number>} [marked] Squares to ring.
   */
  show(values, marked = new Set()) {
    this.#cells.forEach((cell, square) => {
      const value = values[square] ?? "0";
      if (value === this.#values[square] && marked.has(square) === this.#marked.has(square)) return;
      this.#values[square] = value;
      cell.textContent = (value === "0" ? say("empty") : value) + (marked.has(square) ? ` (${this.#markMeans})` : "");
    });
    this.#marked = marked;
    this.#paint();
  }

  /**
   * Draws a frame part of the way through.
   * @param {Frame} frame
   * @param {number} progress From 0 to 1.
   */
  showMotion({ before, tilted, after, slides }, progress) {
    this.#paintEmpty();
    if (progress < SLIDE_SHARE) {
      const still = before.slice();
      for (let i = 0; i < slides.length; i += 3) still[slides[i]] = 0;
      still.forEach((exponent, square) => {
        if (exponent) this.#put(tileValue(exponent), this.#x(square), this.#y(square));
      });
      const part = (1 - Math.cos((Math.PI * progress) / SLIDE_SHARE)) / 2;
      for (let i = 0; i < slides.length; i += 3) {
        const [from, to] = [slides[i], slides[i + 1]];
        const x = this.#x(from) + (this.#x(to) - this.#x(from)) * part;
        const y = this.#y(from) + (this.#y(to) - this.#y(from)) * part;
        this.#put(tileValue(before[from]), Math.round(x), Math.round(y));
      }
      return;
    }
    const part = (progress - SLIDE_SHARE) / (1 - SLIDE_SHARE);
    const scales = new Float32Array(after.length).fill(1);
    for (let i = 0; i < slides.length; i += 3) {
      if (slides[i + 2] !== before[slides[i]]) scales[slides[i + 1]] = 1 + 0.14 * Math.sin(Math.PI * part);
    }
    after.forEach((exponent, square) => {
      const scale = tilted[square] ? scales[square] : Math.sin((Math.PI * part) / 2);
      if (exponent) this.#put(tileValue(exponent), this.#x(square), this.#y(square), scale);
    });
  }

  /**
   * Scrolls the holder so that a square is in its middle.
   * @param {number} square
   */
  scrollTo(square) {
    this.#holder.scrollTo(
      (this.#x(square) + this.#size / 2) / this.#scale - this.#holder.clientWidth / 2,
      (this.#y(square) + this.#size / 2) / this.#scale - this.#holder.clientHeight / 2,
    );
  }

  /**
   * If no tile of a frame is in view, scrolls to where one has just gone.
   * @param {Frame} frame
   */
  keepInView({ after, slides }) {
    const holder = this.#holder;
    if (!holder.classList.contains("scrolls")) return;
    /** @type {(at: number, start: number, length: number) => boolean} */
    const isWithin = (at, start, length) => at / this.#scale >= start && (at + this.#size) / this.#scale <= start + length + 1;
    /** @param {number} square */
    const isInView = (square) =>
      isWithin(this.#x(square), holder.scrollLeft, holder.clientWidth) && isWithin(this.#y(square), holder.scrollTop, holder.clientHeight);
    const tiles = [...after.keys()].filter((square) => after[square]);
    if (tiles.length && !tiles.some(isInView)) this.scrollTo(slides[1] ?? tiles[0]);
  }

  #fit() {
    // Unlike clientWidth, this does not depend on whether the last board needed a scroll bar.
    const widest = this.#holder.offsetWidth;
    if (!widest) return;
    const tallest = parseFloat(getComputedStyle(this.#holder).maxHeight);
    const fitting = Math.min(widest / (this.#width + GAP_SHARE), tallest / (this.#height + GAP_SHARE), LARGEST_SQUARE);
    const room = Math.max(fitting, this.#smallestSquare / (1 - GAP_SHARE));
    this.#holder.classList.toggle("scrolls", room > fitting);
    // Not every browser lets the keyboard reach a thing just because it scrolls.
    if (room > fitting) this.#holder.tabIndex = 0;
    else this.#holder.removeAttribute("tabindex");
    const longestSide = room * Math.max(this.#width, this.#height);
    this.#scale = Math.min(devicePixelRatio, Math.max(1, LARGEST_SHARP_CANVAS / longestSide));
    const pitch = Math.max(1, Math.floor(room * this.#scale));
    this.#gap = pitch < 4 ? 0 : Math.max(1, Math.floor(pitch * GAP_SHARE));
    this.#size = pitch - this.#gap;
    this.#canvas.width = this.#width * pitch + this.#gap;
    this.#canvas.height = this.#height * pitch + this.#gap;
    this.#canvas.style.width = `${this.#canvas.width / this.#scale}px`;
    this.#canvas.style.borderRadius = `${room * 0.15}px`;
    this.#sprites.clear();

    this.#grid.width = this.#canvas.width;
    this.#grid.height = this.#canvas.height;
    const grid = contextOf(this.#grid);
    this.#cells.forEach((_, square) => grid.drawImage(this.#sprite("0"), this.#x(square), this.#y(square)));
  }

  /** @param {number} square */
  #x(square) {
    return this.#gap + (square % this.#width) * (this.#size + this.#gap);
  }

  /** @param {number} square */
  #y(square) {
    return this.#gap + Math.floor(square / this.#width) * (this.#size + this.#gap);
  }

  /** @param {string} value */
  #sprite(value) {
    const smallestText = (this.#smallestSquare ? READABLE_TEXT : SMALLEST_TEXT) * this.#scale;
    const sprite = this.#sprites.get(value) ?? makeSprite(value, this.#size, smallestText);
    this.#sprites.set(value, sprite);
    return sprite;
  }

  /**
   * @param {string} value
   * @param {number} x
   * @param {number} y
   */
  #put(value, x, y, scale = 1) {
    const size = this.#size * scale;
    const inset = (this.#size - size) / 2;
    this.#context.drawImage(this.#sprite(value), x + inset, y + inset, size, size);
  }

  #paintEmpty() {
    this.#context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#context.drawImage(this.#grid, 0, 0);
  }

  #paint() {
    const context = this.#context;
    this.#paintEmpty();
    this.#values.forEach((value, square) => {
      context.globalAlpha = this.#marked.size && !this.#marked.has(square) ? 0.6 : 1;
      if (value !== "0") this.#put(value, this.#x(square), this.#y(square));
    });
    context.globalAlpha = 1;
    context.strokeStyle = MARK_COLOUR;
    context.lineWidth = Math.max(2 * this.#scale, this.#gap * 0.8);
    for (const square of this.#marked) {
      context.beginPath();
      context.roundRect(this.#x(square), this.#y(square), this.#size, this.#size, this.#size * CORNER_SHARE);
      context.stroke();
    }
  }

  /**
   * A tooltip, for squares too small to carry their value. It names the square as the messages beside it do.
   * @param {PointerEvent} event
   */
  #nameSquare({ offsetX, offsetY }) {
    const col = Math.floor((offsetX / this.#canvas.clientWidth) * this.#width);
    const line = Math.floor((offsetY / this.#canvas.clientHeight) * this.#height);
    const cell = this.#cells[line * this.#width + col];
    const name = this.#holder.closest(".indexed") ? `board[${line}][${col}]` : say("square", { col, row: this.#height - 1 - line });
    this.#canvas.title = cell ? `${name}: ${cell.textContent}` : "";
  }
}
