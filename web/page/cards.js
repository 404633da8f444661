// The pupils' cards, to print and cut out.

import { warningOf } from './blocks.js';
import { pushButton } from './controls.js';
import { h, svg } from './dom.js';
import { word } from './words.js';

/** @import { Card, Class, Pupil } from './teacher-types.js' */

/** The light border that a scanner needs, in the code's own squares. */
const QUIET = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  const viewBox = [-QUIET, -QUIET, rows.length + 2 * QUIET, rows.length + 2 * QUIET].join(' ');
  return svg('svg', { viewBox, role: 'img', 'aria-label': word('qr') }, svg('path', { d: squares.join('') }));
}

/**
 * @param {Class} room
 * @param {Card[]} cards
 * @param {string} only A pupil's id, or empty for all.
 */
export function cardsScreen({ name, pupils, address, isShared }, cards, only) {
  /** @param {Pupil} pupil */
  const printed = ({ id, label, code }) => {
    const { link = '', rows = [] } = cards.find((its) => its.id === id) ?? {};
    return h(
      'li',
      { 'data-link': link },
      qrCode(rows),
      h(
        'div',
        {},
        h('small', {}, name),
        h('h2', {}, label),
        h('code', {}, code),
        h('small', {}, word('scan')),
        h('b', {}, address),
      ),
    );
  };
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'stack unprinted' },
      !isShared && warningOf(word('only-here')),
      h(
        'div',
        {},
        pushButton(word('print'), () => print(), { class: 'primary' }),
      ),
    ),
    h('ul', { class: 'cards' }, pupils.filter(({ id }) => !only || id === only).map(printed)),
  );
}
