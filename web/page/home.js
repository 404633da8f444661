// The first screen: one button to go on, and the course as a path.

import { addressOf, card, linkBox, pushButton, sheet } from './controls.js';
import { h } from './dom.js';
import { linkTo } from './files.js';
import { icon, starRow } from './icons.js';
import { pieceImage } from './pieces.js';
import { LANGUAGES } from './settings.js';
import { isPublic } from './transport.js';
import { act, lastReply } from './tutor.js';
import { word } from './words.js';

/** @import { HomeScreen, LessonEntry } from './types.js' */

/** Each part of the course has a piece for its emblem. */
const EMBLEMS = 'PrKqNbRpQkBn';

/** @param {string} name */
async function share(name) {
  const text = (await act({ kind: 'share', name }))?.shared;
  if (!text) return;
  const link = location.href.split('#')[0] + (await linkTo(name, text));
  const box = linkBox(link);
  sheet(word('copy-link'), () => [h('p', {}, word('link')), box]);
  box.focus();
}

/**
 * @param {LessonEntry} lesson
 * @param {boolean} isHere
 */
function stop(lesson, isHere) {
  const remark = isHere ? word('here') : lesson.remark;
  const node = h(
    'span',
    { class: 'node' },
    lesson.isDone ? icon('right', word('finished')) : lesson.number || icon('learn'),
  );
  const { file } = lesson;
  return h(
    'li',
    { class: `${isHere ? 'here' : ''} ${lesson.isDone ? 'done' : ''}` },
    h(
      'a',
      { href: addressOf(lesson.route), 'aria-current': isHere && 'step' },
      node,
      h('span', { class: 'title' }, lesson.title, remark && h('small', {}, remark)),
      lesson.isBegun && starRow(lesson.stars, lesson.starsSaid),
    ),
    file &&
      isPublic &&
      pushButton(icon('link'), () => share(file), { class: 'plain', 'aria-label': word('copy-link') }),
  );
}

/** @param {HomeScreen} screen */
function welcome({ isNew, next, placement }) {
  const languages = LANGUAGES.filter(([code]) => code !== lastReply()?.lang).map(([code, name]) =>
    pushButton(name, () => act({ kind: 'language', code }), { class: 'quiet', lang: code }),
  );
  return h(
    'section',
    { class: 'welcome' },
    h('div', { class: 'emblem' }, pieceImage('n'), pieceImage('K')),
    !isNew && next && h('p', {}, word('next-up')),
    h('h2', {}, isNew ? word('welcome') : (next ?? word('all-done'))),
    isNew && h('p', {}, word('welcome-more')),
    next && h('a', { class: 'button primary', href: addressOf('continue') }, isNew ? word('start') : word('go-on')),
    isNew && placement && h('a', { href: addressOf(placement) }, word('placement')),
    isNew && h('div', { class: 'row' }, languages),
  );
}

/** @param {HomeScreen} screen */
export function homeScreen(screen) {
  const { due, here, set } = screen;
  const own = [...set, ...screen.own];
  const parts = screen.parts.map(({ title, stars, lessons }, at) =>
    h(
      'details',
      { class: 'part', open: lessons.some((lesson) => lesson.route === here) },
      h(
        'summary',
        {},
        pieceImage(EMBLEMS[at % EMBLEMS.length]),
        h('span', { class: 'title' }, title, h('small', {}, `${stars} ${word('stars')}`)),
      ),
      h(
        'ol',
        { class: 'path' },
        lessons.map((lesson) => stop(lesson, lesson.route === here)),
      ),
    ),
  );
  const ownLessons = own.length > 0 && [
    h('h2', {}, set.length > 0 ? word('set-lessons') : word('own-lessons')),
    h(
      'div',
      { class: 'part' },
      h(
        'ol',
        { class: 'path' },
        own.map((lesson) => stop(lesson, false)),
      ),
    ),
  ];
  return h(
    'div',
    { class: 'home' },
    ownLessons && h('section', { class: 'own' }, ownLessons),
    h(
      'div',
      { class: 'lead' },
      welcome(screen),
      card('today', 'today', word('today'), word('today-more')),
      !screen.isNew && card('review', 'review', word('review'), due ? `${due} ${word('due')}` : word('review-more')),
    ),
    h('section', { class: 'course' }, h('h2', {}, word('course')), parts),
  );
}
