// The plot of the score, which also seeks.
/* global element, setText, grouped, say */
/* exported ScorePlot */
"use strict";

/** The score plot has at most this many columns, however long the game. */
const PLOT_COLUMNS = 400;

/** The score against the frame, drawn in a unit square. */
class ScorePlot {
  #root = element("#plot", HTMLElement);
  #played = element(".played", SVGElement, this.#root);
  #dot = element(".dot", HTMLElement, this.#root);
  /** @type {number[]} */
  #scores = [0];
  #peak = 0;

  /** @param {(index: number) => void} seek Called with the frame under a click or a drag. */
  constructor(seek) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!this.#root.hasPointerCapture(event.pointerId)) return;
      const { left, width } = this.#root.getBoundingClientRect();
      seek(Math.round(((event.clientX - left) / width) * (this.#scores.length - 1)));
    };
    this.#root.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#root.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.#root.addEventListener("pointermove", follow);
  }

  /** @param {Timeline} timeline */
  load({ scores, last, failing }) {
    this.#scores = scores.map(Number);
    const best = this.#scores.reduce((at, score, index, all) => (score >= all[at] ? index : at), 0);
    this.#peak = this.#scores[best];

    // A column keeps its highest point and its last, so a new game's drop to 0 cuts off no peak.
    const stride = Math.ceil(last / PLOT_COLUMNS);
    const points = [0];
    for (let first = 1; first <= last; first += stride) {
      const end = Math.min(first + stride - 1, last);
      let top = end;
      for (let i = first; i < end; i++) if (this.#scores[i] > this.#scores[top]) top = i;
      points.push(...new Set([top, end]));
    }
    const vertices = points.map((index) => `${this.#x(index).toFixed(4)} ${this.#y(index).toFixed(4)}`);
    const line = `M${vertices.join("L")}H1`;
    element(".line", SVGElement, this.#root).setAttribute("d", line);
    element(".area", SVGElement, this.#root).setAttribute("d", `${line}V1H0Z`);

    setText("#plot .peak", grouped(scores[best]));
    this.#root.setAttribute("aria-label", say("plot", { first: grouped(scores[0]), last: grouped(scores[last]) }));
    const fault = element(".fault", HTMLElement, this.#root);
    fault.hidden = failing < 0;
    fault.style.left = `${this.#x(failing) * 100}%`;
  }

  /** @param {number} index The current frame. */
  point(index) {
    this.#dot.style.left = `${this.#x(index) * 100}%`;
    this.#dot.style.top = `${this.#y(index) * 100}%`;
    this.#played.style.clipPath = `inset(-2px ${(1 - this.#x(index)) * 100}% -2px -2px)`;
  }

  /** @param {number} index */
  #x(index) {
    return index / Math.max(this.#scores.length - 1, 1);
  }

  /** @param {number} index */
  #y(index) {
    return 1 - this.#scores[index] / Math.max(this.#peak, 1);
  }
}
