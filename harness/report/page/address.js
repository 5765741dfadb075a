// The part of the address after `#`, which names a game and a place in it.
/* global grouped, say */
/* exported gameInAddress, frameInAddress, addressOf */
"use strict";

/**
 * A whole number as people write or copy it, such as `1,869`. Null if the text is anything else.
 * @param {string} text
 */
function wholeNumber(text) {
  // A link that was copied from a sentence may end with that sentence's punctuation.
  const plain = text.normalize("NFKC").replace(/[\s.,;:!?)\]。]+$/, "").trim();
  return /^(\d+|\d{1,3}([,. _'’]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : null;
}

/**
 * @typedef {object} Choice
 * @property {number} index What was asked for, or else the nearest that exists.
 * @property {string} notice Says so if those two differ.
 */

/**
 * @param {"game" | "move"} noun
 * @param {string | null} text Null for the first.
 * @param {number} first
 * @param {number} last
 * @returns {{number: number, notice: string}}
 */
function numberInRange(noun, text, first, last) {
  const asked = text === null ? first : wholeNumber(text);
  const number = Math.max(first, Math.min(asked ?? first, last));
  if (number === asked) return { number, notice: "" };
  const values = { noun, asked: asked === null ? String(text) : grouped(asked), number: grouped(number) };
  return { number, notice: say(asked === null ? "no_number" : "out_of_range", values) };
}

/**
 * @param {URLSearchParams} address
 * @param {Game[]} games A game that could not be read leaves a gap in their numbers.
 * @returns {Choice}
 */
function gameInAddress(address, games) {
  const { number, notice } = numberInRange("game", address.get("game"), games[0].number, games[games.length - 1].number);
  const index = games.findIndex((game) => game.number >= number);
  const next = games[index].number;
  return { index, notice: next === number ? notice : say("opened_the_next_game", { asked: grouped(number), number: grouped(next) }) };
}

/**
 * @param {URLSearchParams} address
 * @param {Timeline} timeline
 * @returns {Choice}
 */
function frameInAddress(address, { moves, last }) {
  const { number, notice } = numberInRange("move", address.get("move"), 0, moves[last]);
  const later = wholeNumber(address.get("later") ?? "") ?? 0;
  // Past the last move there may still be a failure to see, so that goes to the very end.
  const isPastTheEnd = (wholeNumber(address.get("move") ?? "") ?? 0) > number;
  return { index: isPastTheEnd ? last : Math.min(moves.indexOf(number) + later, moves.lastIndexOf(number)), notice };
}

/**
 * A new game, or a tilt that moves nothing, has no move number of its own. `later` counts those.
 * @param {number | null} gameNumber Null for the page's first game.
 * @param {Timeline} timeline
 * @param {number} index A frame.
 */
function addressOf(gameNumber, { moves }, index) {
  const later = index - moves.indexOf(moves[index]);
  return `#${gameNumber ? `game=${gameNumber}&` : ""}move=${moves[index]}${later ? `&later=${later}` : ""}`;
}
