// What is said beside any screen: refusals, confirmations, and warnings that stay until they no longer hold.

import { blocksOf, warningOf } from './blocks.js';
import { fill, h } from './dom.js';
import { icon } from './icons.js';
import { word } from './words.js';

/** @import { Block } from './types.js' */

const passing = h('div', { role: 'status' });
const lasting = h('div', { role: 'alert' });
/** @type {Set<string>} */
const warnings = new Set();

export const noticeArea = h('div', { class: 'notices' }, lasting, passing);

/**
 * @param {Node[]} contents
 * @param {() => void} close
 */
function notice(contents, close) {
  const button = h(
    'button',
    { type: 'button', class: 'plain', 'aria-label': word('close') || '×', onclick: close },
    icon('close'),
  );
  return h('div', { class: 'notice' }, h('div', {}, contents), button);
}

/** @param {Block[]} blocks */
export function notify(blocks) {
  fill(passing, blocks.length > 0 && notice(blocksOf(blocks), () => fill(passing)));
}

/** Draws the warnings again, as their language may have changed. */
export function showWarnings() {
  /** @param {string} name */
  const shown = (name) => notice([warningOf(word(name) || '…')], () => fill(lasting));
  fill(lasting, [...warnings].map(shown));
}

/**
 * @param {'offline' | 'not-kept'} name
 * @param {boolean} holds
 */
export function warn(name, holds) {
  if (warnings.has(name) === holds) return;
  if (holds) warnings.add(name);
  else warnings.delete(name);
  showWarnings();
}

// What has been read need not be closed: going on with anything else does that.
addEventListener('pointerdown', ({ target }) => {
  if (target instanceof Element && !target.closest('.notices, dialog')) fill(passing);
});
