// Finding and making elements. Text is only ever set as text, never as markup.
/* exported element, setText, make, fillList, say, sentences */
"use strict";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
function element(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  const found = element(selector, HTMLElement);
  if (found.textContent !== text) found.textContent = text;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Replaces the children of a list, and hides it if there are none.
 * @param {string} selector
 * @param {HTMLElement[]} children
 */
function fillList(selector, children) {
  const list = element(selector, HTMLElement);
  list.replaceChildren(...children);
  list.hidden = children.length === 0;
}

/** @type {Record<string, string>} The section `page` of the table of words. */
const WORDS = JSON.parse(element("#words", HTMLScriptElement).text);

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For the sentence's gaps.
 */
function say(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)(?:\?(\w+):([^:}]*):([^}]*))?\}/g, (_, name, wanted, matching, other) => {
    const value = String(values[name]);
    if (wanted === undefined) return value;
    return value === wanted ? matching : other;
  });
}

/** @param {string[]} list Whole sentences. */
function sentences(list) {
  return list.length === 0 ? "" : list.reduce((first, rest) => say("sentences", { first, rest }));
}
