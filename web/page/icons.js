// Line drawings on a square of 24 units.

import { h, svg } from './dom.js';

const STAR = 'M12 2.8l2.9 6 6.5.9-4.7 4.6 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5-4.7-4.6 6.5-.9z';

/** @type {Record<string, string>} */
const ICONS = {
  right: 'M4.5 12.5l5 5 10-11',
  wrong: 'M6 6l12 12M18 6L6 18',
  close: 'M6 6l12 12M18 6L6 18',
  unsure: 'M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.5v.1',
  warning: 'M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.3v.1',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
  explain: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7-10-7-10-7M12 9a3 3 0 1 0 .01 0',
  undo: 'M8 5l-5 5 5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3',
  skip: 'M5 5l10 7-10 7zM19 5v14',
  put: 'M12 5v14M5 12h14',
  attacks: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  erase: 'M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6',
  home: 'M15 4l-8 8 8 8',
  settings:
    'M3 6h10M19 6h2M3 12h3M12 12h9M3 18h11M20 18h1M16 3.5a2.5 2.5 0 1 0 .01 0M9 9.5a2.5 2.5 0 1 0 .01 0M17 15.5a2.5 2.5 0 1 0 .01 0',
  learn: 'M12 6.5c-2-2-6-2.5-9-2v14c3-.5 7 0 9 2 2-2 6-2.5 9-2v-14c-3-.5-7 0-9 2zM12 6.5v14',
  practise: 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.1',
  play: 'M12 3a3.5 3.5 0 1 0 .01 0M8.5 11.5h7M10 11.5c0 3-1 5-3.5 6.5v3h11v-3c-2.5-1.5-3.5-3.5-3.5-6.5',
  progress: 'M5 20v-6M12 20V9M19 20V4',
  today: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  review: 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5',
  'new-game': 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5',
  analyse: 'M10.5 3.5a7 7 0 1 0 .01 0M15.5 15.5L21 21',
  board: 'M4 4h16v16H4zM12 4v16M4 12h16',
  link: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  pupils: 'M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 5a3.2 3.2 0 0 1 0 6.2M18 15c2 .7 3.5 2.3 3.5 5',
  assignments: 'M8 5H5v16h14V5h-3M8 3h8v4H8zM9 14l2 2 4-4.5',
  results: 'M5 20v-6M12 20V9M19 20V4',
  lessons: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  up: 'M12 20V4M6 10l6-6 6 6',
  down: 'M12 4v16M6 14l6 6 6-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  star: STAR,
};

/** @param {string} name */
export function hasIcon(name) {
  return name in ICONS;
}

/**
 * @param {string} name
 * @param {string} label For a screen reader. With none, it passes the drawing by.
 */
export function icon(name, label = '') {
  const said = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' };
  return svg('svg', { class: `icon icon-${name}`, viewBox: '0 0 24 24', ...said }, svg('path', { d: ICONS[name] }));
}

/**
 * Three stars, of which those that are earned are filled.
 * @param {number} earned
 * @param {string} label
 */
export function starRow(earned, label) {
  const stars = [0, 1, 2].map((at) => h('span', { class: at < earned && 'earned' }, icon('star')));
  return h('span', { class: 'stars', role: 'img', 'aria-label': label }, stars);
}
