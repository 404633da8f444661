// The page: its address decides what is asked of the tutor, and each reply is drawn.

import { Activity } from './activity.js';
import { addressOf } from './controls.js';
import { fill, h } from './dom.js';
import { drillsScreen } from './drills.js';
import { download, lessonIn, refuse } from './files.js';
import { gamesScreen, pasteScreen } from './games.js';
import { homeScreen } from './home.js';
import { icon } from './icons.js';
import { noticeArea, notify, showWarnings } from './notices.js';
import { pieceDrawings, pieceImage } from './pieces.js';
import { progressScreen } from './progress.js';
import { applyColours, settingsButton } from './settings.js';
import { goTo, listen } from './tutor.js';
import { word } from './words.js';

/** @import { ActivityScreen, Reply, Screen } from './types.js' */

/** The route of each section, and the name of its label and its drawing. */
const SECTIONS = [
  ['home', 'learn'],
  ['drills', 'practise'],
  ['games', 'play'],
  ['progress', 'progress'],
];

const page = /** @type {HTMLElement} */ (document.getElementById('page'));
const activity = new Activity();
/** What was drawn last. */
let drawn = { route: '', kind: '' };
/** Whether the address has just been changed from outside, by a link or by the back button. */
let isFollowing = false;

function routeInAddress() {
  const route = location.hash.slice(2);
  try {
    return decodeURIComponent(route);
  } catch {
    return route;
  }
}

/** @param {Exclude<Screen, ActivityScreen>} screen */
function contentsOf(screen) {
  if (screen.kind === 'home') return homeScreen(screen);
  if (screen.kind === 'drills') return drillsScreen(screen);
  if (screen.kind === 'games') return gamesScreen(screen);
  if (screen.kind === 'progress') return progressScreen(screen);
  return screen.kind === 'paste' && pasteScreen();
}

/**
 * @param {Exclude<Screen, ActivityScreen>} screen
 * @param {string} learner
 */
function sectionPage(screen, learner) {
  const own = SECTIONS.find(([route]) => route === screen.kind);
  const title = screen.kind === 'paste' ? word('analyse') : own && own[0] !== 'home' ? word(own[1]) : word('name');
  const links = SECTIONS.map(([route, name]) =>
    h(
      'a',
      { href: addressOf(route), 'aria-current': route === screen.kind && 'page' },
      icon(name),
      h('span', {}, word(name)),
    ),
  );
  const nav = h('nav', { 'aria-label': word('sections') }, links);
  const header = h(
    'header',
    {},
    pieceImage('N'),
    h('h1', { tabindex: -1 }, title),
    nav,
    h('span', { class: 'thought' }, word('thinking')),
    h('span', { class: 'learner' }, learner),
    settingsButton(),
  );
  return { title, element: h('div', { class: 'sections' }, header, h('main', {}, contentsOf(screen))) };
}

/** @param {Reply} reply */
function draw({ route, screen, learner, notices, downloads }) {
  if (route !== routeInAddress()) {
    // Opening a file is a step that the back button undoes. A lesson that leads on to the next is not.
    const isStep = !isFollowing && drawn.kind !== 'activity';
    history[isStep ? 'pushState' : 'replaceState'](null, '', addressOf(route));
  }
  const isArrival = isFollowing || screen.kind !== drawn.kind;
  if (isArrival) activity.leave();
  isFollowing = false;
  drawn = { route, kind: screen.kind };
  showWarnings();
  notify(notices);
  downloads.forEach(download);
  if (screen.kind === 'activity') {
    if (!activity.element.isConnected) fill(page, activity.element);
    activity.show(screen);
    document.title = screen.title || word('name');
    return;
  }
  const { title, element } = sectionPage(screen, learner);
  fill(page, element);
  document.title = title;
  if (isArrival) scrollTo(0, 0);
  element.querySelector('h1')?.focus({ preventScroll: true });
}

async function followAddress() {
  const route = routeInAddress();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  isFollowing = true;
  if (!route.startsWith('link/')) return goTo(route);
  const file = await lessonIn(route);
  if (file) return goTo('home', { kind: 'open-lesson', file });
  await goTo('home');
  refuse('bad-link');
}

applyColours();
document.body.prepend(pieceDrawings(), noticeArea);
listen(draw);
addEventListener('hashchange', followAddress);
addEventListener('keydown', () => document.body.classList.add('keyed'), { once: true });
followAddress();
