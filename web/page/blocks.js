// The tutor's words. A verdict has a sign and a name as well as a colour.

import { h } from './dom.js';
import { icon } from './icons.js';
import { word } from './words.js';

/** @import { Block, Rich } from './types.js' */

/** @param {Rich} text */
export function richText(text) {
  return text.map(([style, words]) => (style ? h('b', { class: style }, words) : words));
}

/** @param {Block[]} blocks */
export function blocksOf(blocks) {
  return blocks.map(({ kind, text }) => {
    const isNamed = ['right', 'wrong', 'hint', 'warning'].includes(kind);
    const sign = (isNamed || kind === 'unsure') && icon(kind, isNamed ? word(kind) : '');
    return h('p', { class: `said ${kind}` }, sign, h('span', {}, richText(text)));
  });
}

/** @param {string} text */
export function warningOf(text) {
  return blocksOf([{ kind: 'warning', text: [['', text]] }])[0];
}
