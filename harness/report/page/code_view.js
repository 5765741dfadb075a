// A student's source beside a board, stepping through what the code did.
/* global BoardView, element, make, say */
/* exported CodeView */
"use strict";

class CodeView {
  #root;
  #sources;
  #observation;
  #start;
  #board;
  #listing;
  /** 0 is before the first fact. */
  #step = 0;
  #shownSource = -1;

  /**
   * @param {HTMLElement} root It must be on the page, so that it can be measured.
   * @param {SourceText[]} sources
   * @param {Observed} observation It has a fact or a place.
   * @param {Figure} start
   */
  constructor(root, sources, observation, start) {
    this.#root = root;
    this.#sources = sources;
    this.#observation = observation;
    this.#start = start;
    root.hidden = false;
    this.#listing = element(".source", HTMLElement, root);
    this.#board = new BoardView(element(".board", HTMLElement, root), say("board_after_this_step"), say("this_step"));
    this.#board.reshape(start.width, start.height);

    this.#part(".back").addEventListener("click", () => this.#goTo(this.#step - 1));
    this.#part(".forward").addEventListener("click", () => this.#goTo(this.#step + 1));
    this.#part(".steps").addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft") this.#goTo(this.#step - 1);
      if (key === "ArrowRight") this.#goTo(this.#step + 1);
    });
    this.#part(".places").append(...observation.places.map((place) => this.#placeItem(place)));
    this.#part(".places-title").hidden = observation.places.length === 0 || observation.confirmed;
    this.#part(".transport").hidden = observation.facts.length === 0;
    // It opens at the step that went wrong, or failing that at the start.
    this.#goTo(observation.facts.findIndex((fact) => fact.wrong) + 1);
  }

  /** @param {string} selector */
  #part(selector) {
    return element(selector, HTMLElement, this.#root);
  }

  /** @param {Mention} place */
  #placeItem(place) {
    const button = make("button", "", make("b", "", place.label), " ", place.text);
    button.addEventListener("click", () => {
      this.#showLine(place, true);
      this.#listing.scrollIntoView({ block: "nearest" });
    });
    return make("li", "", button);
  }

  /** @param {number} step */
  #goTo(step) {
    const { facts, places } = this.#observation;
    if (step < 0 || step > facts.length) return;
    this.#step = step;
    const fact = step > 0 ? facts[step - 1] : undefined;
    const board = facts.slice(0, step).reduce((last, next) => next.board ?? last, this.#start);
    this.#board.show(board.tiles, new Set(fact?.squares));
    this.#part(".position").textContent = fact ? say("step_of", { step, count: facts.length }) : say("start");
    this.#part(".back").setAttribute("aria-disabled", String(step === 0));
    this.#part(".forward").setAttribute("aria-disabled", String(step === facts.length));
    const caption = this.#part(".caption");
    const atStart = facts.length > 0 ? say("press_next") : "";
    caption.textContent = fact ? say(fact.wrong ? "wrong_fact" : "fact", { line: fact.label, fact: fact.text }) : atStart;
    this.#part(".values").replaceChildren(...(fact?.values ?? []).map((value) => make("li", "", value)));
    caption.classList.toggle("wrong", fact?.wrong === true);
    this.#showLine(fact ?? facts[0] ?? places[0], fact !== undefined || facts.length === 0);
  }

  /**
   * Scrolls the listing, and not the page, to a line.
   * @param {Mention} mention
   * @param {boolean} highlights
   */
  #showLine({ source, line }, highlights) {
    if (source !== this.#shownSource) this.#list(source);
    this.#listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = element(`[value="${line}"]`, HTMLElement, this.#listing);
    if (highlights) item.setAttribute("aria-current", "step");
    this.#listing.scrollTop = item.offsetTop - this.#listing.clientHeight / 2;
  }

  /** @param {number} source */
  #list(source) {
    this.#shownSource = source;
    const { path, text } = this.#sources[source];
    this.#part(".path").textContent = path;
    this.#listing.replaceChildren();
    text.split(/\r\n|\r|\n/).forEach((lineText, index) => {
      const isPlace = this.#observation.places.some((place) => place.source === source && place.line === index + 1);
      const code = lineText.trimStart();
      const indent = lineText.slice(0, lineText.length - code.length);
      const item = make("li", isPlace ? "place" : "", make("span", "indent", indent), make("span", "", code));
      item.setAttribute("value", String(index + 1));
      this.#listing.append(item);
    });
  }
}
