// One report: the tasks, and each fault.
/* global BoardView, CodeView, element, fillList, make, say, setText */
/* exported drawFigures, showReport */
"use strict";

/**
 * @typedef {{width: number, height: number, tiles: string[], score?: string, maxScore?: string}} Figure Its tiles are in reading order.
 * @typedef {{path: string, text: string}} SourceText
 * @typedef {{source: number, line: number, label: string, text: string}} Mention Of a line in `sources[source]`.
 *
 * @typedef {object} Observed
 * @property {(Mention & {wrong: boolean, board: Figure | null, squares: number[], values?: string[]})[]} facts
 * @property {Mention[]} places
 * @property {boolean} confirmed Whether the one place is proved.
 * @property {string[]} remarks
 * @property {boolean} needsOrigin
 *
 * @typedef {object} Fault One with no boards has only the first three.
 * @property {string} name Its id.
 * @property {string} title
 * @property {string} summary
 * @property {boolean} [indexed] Whether its squares are named as the elements of an array.
 * @property {string} [printed] By the code.
 * @property {string} [aside] What the boards cannot show.
 * @property {string} [cause]
 * @property {string} [call]
 * @property {string} [leadIn] What was called before that.
 * @property {Figure} [start] The board before those earlier calls.
 * @property {Figure | null} [before]
 * @property {Figure | null} [expected]
 * @property {Figure | null} [actual] Null if the code gave no board.
 * @property {Observed} [observation]
 *
 * @typedef {object} FaultReport
 * @property {string} verdict
 * @property {boolean} passed
 * @property {string} about
 * @property {string} [next] What to do next, if tasks were judged.
 * @property {string[]} errors
 * @property {string[]} notes
 * @property {{id: string, title: string, status: string, label: string}[]} tasks
 * @property {Fault[]} faults
 * @property {SourceText[]} sources
 */

/**
 * @param {HTMLElement} figure
 * @param {Figure | null | undefined} board
 * @param {string} caption
 * @param {Figure | null} [other] The squares that differ from this one's are ringed.
 */
function drawFigure(figure, board, caption, other) {
  const score = board?.score === undefined ? "" : say("figure_score", { score: board.score });
  const maxScore = board?.maxScore === undefined ? "" : say("figure_max_score", { score: board.maxScore });
  element("span", HTMLElement, figure).textContent = board ? [caption, score, maxScore].filter(Boolean).join(", ") : say("no_board");
  if (!board) return;
  const view = new BoardView(element(".board", HTMLElement, figure), element("b", HTMLElement, figure).innerText);
  view.reshape(board.width, board.height);
  const comparable = other?.width === board.width && other.height === board.height;
  const differing = [...board.tiles.keys()].filter((square) => comparable && other.tiles[square] !== board.tiles[square]);
  view.show(board.tiles, new Set(differing));
}

/**
 * @param {HTMLElement} figures It must be on the page, so that it can be measured.
 * @param {Fault} fault
 */
function drawFigures(figures, fault) {
  figures.hidden = !fault.before;
  figures.classList.toggle("indexed", fault.indexed === true);
  if (!fault.before) return;
  drawFigure(element(".before", HTMLElement, figures), fault.before, fault.call ?? "");
  drawFigure(element(".expected", HTMLElement, figures), fault.expected, "", fault.actual);
  drawFigure(element(".actual", HTMLElement, figures), fault.actual, "", fault.expected);
}

/**
 * @param {Fault} fault
 * @param {SourceText[]} sources
 */
function addFault(fault, sources) {
  const template = element("#fault", HTMLTemplateElement).content;
  const card = document.importNode(element("section", HTMLElement, template), true);
  element("#faults", HTMLElement).append(card);
  /** @param {string} selector */
  const part = (selector) => element(selector, HTMLElement, card);
  card.classList.toggle("indexed", fault.indexed === true);
  part("h2").textContent = fault.title;
  part(".summary").textContent = fault.summary;
  part(".lead-in").textContent = fault.leadIn ?? "";
  part(".cause").textContent = fault.cause ?? "";
  part(".beside").textContent = fault.aside ?? "";
  part(".printing").hidden = !fault.printed;
  part(".printing pre").textContent = fault.printed ?? "";
  part(".start").hidden = !fault.start;
  if (fault.start) drawFigure(part(".start"), fault.start, "");
  drawFigures(part(".figures"), fault);
  if (!fault.before) return;

  const seen = fault.observation;
  if (!seen) return;
  part(".remarks").textContent = seen.remarks.join("\n");
  if (seen.needsOrigin) part(".origin").textContent = say("origin");
  if (seen.facts.length + seen.places.length > 0) new CodeView(part(".code-view"), sources, seen, fault.before);
}

/** @param {FaultReport} report */
function showReport(report) {
  document.title = `tiltcheck: ${report.verdict}`;
  setText("#verdict", report.verdict);
  element("#verdict", HTMLElement).classList.toggle("passed", report.passed);
  setText("#about", report.about);
  setText("#next", report.next ?? "");
  fillList("#errors", report.errors.map((error) => make("pre", "", error)));
  fillList("#notes", report.notes.map((note) => make("li", "", note)));
  fillList(
    "#tasks",
    report.tasks.map(({ title, status, label }) => make("li", status, make("b", "", label), " ", title)),
  );
  element("#faults", HTMLElement).replaceChildren();
  for (const fault of report.faults) addFault(fault, report.sources);
}
