// A screen with a row of sections, which the learner and the teacher both have.

import { addressOf } from './controls.js';
import { fill, h } from './dom.js';
import { icon } from './icons.js';
import { pieceImage } from './pieces.js';
import { word } from './words.js';

/** @import { Child } from './dom.js' */

/**
 * @param {string} title
 * @param {HTMLElement} element
 */
export function showPage(title, element) {
  if (!element.isConnected) fill(/** @type {HTMLElement} */ (document.getElementById('page')), element);
  document.title = title;
}

/**
 * @param {string} title
 * @param {[route: string, name: string][]} sections The name is that of a label and of a drawing.
 * @param {string} current A route.
 * @param {Child[]} corner What ends the header.
 * @param {Child} contents
 */
export function showSection(title, sections, current, corner, contents) {
  const links = sections.map(([route, name]) =>
    h(
      'a',
      { href: addressOf(route), 'aria-current': route === current && 'page' },
      icon(name),
      h('span', {}, word(name)),
    ),
  );
  const heading = h('h1', { tabindex: -1 }, title);
  const nav = h('nav', { 'aria-label': word('sections') }, links);
  const header = h(
    'header',
    {},
    pieceImage('N'),
    heading,
    nav,
    h('span', { class: 'thought' }, word('thinking')),
    corner,
  );
  showPage(title, h('div', { class: 'sections' }, header, h('main', {}, contents)));
  heading.focus({ preventScroll: true });
}
