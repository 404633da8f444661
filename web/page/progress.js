// Progress in figures and charts. Every chart has its numbers written on it.

import { Board } from './board.js';
import { addressOf } from './controls.js';
import { h, measured } from './dom.js';
import { icon } from './icons.js';
import { word } from './words.js';

/** @import { Bar, ProgressScreen } from './types.js' */
/** @import { Child } from './dom.js' */

/** @param {Bar} bar */
export function barRow({ title, done, total, said, route }) {
  const name = route ? h('a', { href: addressOf(route) }, title) : h('span', {}, title);
  return h('li', {}, name, h('small', {}, said), measured(h('div', { class: 'gauge' }), { part: done / (total || 1) }));
}

/** @param {ProgressScreen['drills'][number]} drill */
function weekChart({ title, weeks }) {
  const columns = weeks.map(({ label, percent, speed }) => {
    const column = measured(h('div', { class: 'column' }, h('b', {}, percent === null ? '–' : `${percent}%`)), {
      part: (percent ?? 0) / 100,
    });
    return h('li', {}, column, h('small', {}, label), h('small', {}, speed));
  });
  return [h('h3', {}, title), h('ol', { class: 'weeks' }, columns)];
}

/**
 * @param {string} title
 * @param {Child | Child[]} contents
 */
export function chartBox(title, contents) {
  return h('section', { class: 'box' }, h('h2', {}, title), contents);
}

/** @param {ProgressScreen} screen */
export function progressScreen(screen) {
  /** @type {[string, number, string][]} */
  const figures = [
    ['star', screen.stars, word('stars')],
    ['right', screen.answers, word('answers-given')],
    ['today', screen.streak, screen.streakLabel],
    ['review', screen.due, word('due')],
  ];
  const board = new Board(false);
  if (screen.blindSpots) board.draw(screen.blindSpots);
  return h(
    'div',
    { class: 'progress' },
    h(
      'ul',
      { class: 'figures' },
      figures.map(([drawing, number, label]) => h('li', {}, icon(drawing), h('b', {}, number), h('small', {}, label))),
    ),
    h(
      'div',
      { class: 'charts' },
      screen.weakest.length > 0 && chartBox(word('weakest'), h('ul', { class: 'bars' }, screen.weakest.map(barRow))),
      screen.drills.length > 0 && chartBox(word('weeks'), screen.drills.flatMap(weekChart)),
      screen.blindSpots && chartBox(word('blind-spots'), board.element),
      chartBox(word('solved'), h('ul', { class: 'bars' }, screen.parts.map(barRow))),
    ),
  );
}
