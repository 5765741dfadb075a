// Says what became of a game, and of the rest of the run.
/* global element, setText, make, grouped, say, sentences */
/* exported describeGame, gameLabel, showOutcome */
"use strict";

/**
 * @param {Game} game
 * @param {number} number
 */
function gameLabel({ name, status }, number) {
  return say("game_label", { number, status, name });
}

/**
 * One game's outcome, as a sentence.
 * @param {Timeline} timeline
 * @param {Run} run
 */
function describeGame({ game, moves, last, failsAtTilt }, run) {
  const move = grouped(moves[last]);
  const after = moves[last] ? say("after_move", { move }) : say("before_any_move");
  const moment = failsAtTilt ? say("at_move", { move }) : after;
  switch (game.status) {
    case "passed":
      return say(run.program ? "program_is_right" : "game_is_right");
    case "failed":
      return say(game.failure?.byProgram ? "program_fails" : "game_is_wrong", { moment });
    case "skipped":
      return say("game_is_skipped");
    case "error":
      return say("game_is_unreadable", { moment });
  }
}

/**
 * What went wrong outside this game, as sentences. A game that passed must not hide it.
 * @param {Game} game
 * @param {Game[]} games
 * @param {Run} run
 */
function otherTrouble(game, games, run) {
  const others = games.filter((other) => other !== game && other.status !== "passed").length;
  const trouble = [];
  if (others) trouble.push(say(others === 1 ? "other_game" : "other_games", { count: grouped(others) }));
  if (run.errorCount) trouble.push(say("file_is_unreadable"));
  if (run.defects.length) trouble.push(say("problem_of_no_game"));
  return trouble;
}

/**
 * @param {string} selector A part of the details, which holds a heading and a list.
 * @param {string[]} texts
 */
function showList(selector, texts) {
  element(selector, HTMLElement).hidden = texts.length === 0;
  element(`${selector} ul`, HTMLElement).replaceChildren(...texts.map((text) => make("li", "", text.trimEnd())));
}

/**
 * Fills in the line under the title, and the details.
 * @param {Timeline} timeline
 * @param {Game[]} games
 * @param {Run} run
 */
function showOutcome(timeline, games, run) {
  const { game } = timeline;
  const trouble = otherTrouble(game, games, run);
  setText("#outcome p", sentences([describeGame(timeline, run), ...trouble]));
  const isPartial = game.status === "skipped" || trouble.length > 0;
  element("#outcome", HTMLElement).className = game.failure ? "failed" : isPartial ? "partial" : "passed";

  element("#program", HTMLElement).hidden = !run.program;
  element("#no-program", HTMLElement).hidden = Boolean(run.program);
  setText("#program code", run.program ?? "");
  const leftOut = run.errorCount - run.errors.length;
  showList("#errors", leftOut ? [...run.errors, say("more_errors", { count: grouped(leftOut) })] : run.errors);
  showList("#defects", run.defects);
  showList("#notes", [...game.notes, ...run.notes]);
}
