// The page: its address decides what is asked of the tutor, and each reply is drawn.

import { Activity } from './activity.js';
import { addressOf } from './controls.js';
import { showDesk } from './desk.js';
import { h } from './dom.js';
import { drillsScreen } from './drills.js';
import { showEditor } from './editor.js';
import { download, lessonIn, refuse } from './files.js';
import { gamesScreen, pasteScreen } from './games.js';
import { homeScreen } from './home.js';
import { showJoining } from './join.js';
import { holdKey, holdSecret, isTeacher } from './membership.js';
import { inTab } from './memory.js';
import { noticeArea, notify, showWarnings } from './notices.js';
import { pieceDrawings } from './pieces.js';
import { progressScreen } from './progress.js';
import { showPage, showSection } from './sections.js';
import { applyColours, settingsButton } from './settings.js';
import { act, goTo, isThinking, lastReply, leaveScreen, listen } from './tutor.js';
import { word } from './words.js';

/** @import { ActivityScreen, Reply, Screen } from './types.js' */

/** @type {[route: string, name: string][]} */
const SECTIONS = [
  ['home', 'learn'],
  ['drills', 'practise'],
  ['games', 'play'],
  ['progress', 'progress'],
];

const LOOK_FOR_WORK = 15_000;

const activity = new Activity();
/** What was drawn last. */
let drawn = { route: '', kind: '', home: '' };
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
function showLearnersSection(screen, learner) {
  const own = SECTIONS.find(([route]) => route === screen.kind);
  const title = screen.kind === 'paste' ? word('analyse') : own && own[0] !== 'home' ? word(own[1]) : word('name');
  showSection(
    title,
    SECTIONS,
    screen.kind,
    [h('span', { class: 'learner' }, learner), settingsButton()],
    contentsOf(screen),
  );
}

/** @param {Reply} reply */
function draw({ route, screen, learner, lang, notices, downloads }) {
  const home = screen.kind === 'home' ? JSON.stringify([screen, learner, lang]) : '';
  if (home && home === drawn.home && !isFollowing && notices.length + downloads.length === 0) return;
  if (route !== routeInAddress()) {
    // Opening a file is a step that the back button undoes. A lesson that leads on to the next is not.
    const isStep = !isFollowing && drawn.kind !== 'activity';
    history[isStep ? 'pushState' : 'replaceState'](null, '', addressOf(route));
  }
  const isArrival = isFollowing || screen.kind !== drawn.kind;
  if (isArrival) activity.leave();
  isFollowing = false;
  drawn = { route, kind: screen.kind, home };
  showWarnings();
  notify(notices);
  downloads.forEach(download);
  if (screen.kind === 'activity') {
    showPage(screen.title || word('name'), activity.element);
    activity.show(screen);
    return;
  }
  showLearnersSection(screen, learner);
  if (isArrival) scrollTo(0, 0);
}

/** Makes way for a screen that is not a learner's. */
function stepAside() {
  leaveScreen();
  activity.leave();
  drawn = { route: '', kind: '', home: '' };
  isFollowing = false;
}

/**
 * The route to show. A key in the address is taken out of it, so that it is not left on the screen or in a bookmark.
 * @param {string} route
 */
function admitted(route) {
  const [, whose, key] = /^(teacher|join)\/(\w{32})$/.exec(route) ?? [];
  if (whose === 'teacher') holdSecret(key);
  if (whose === 'join') holdKey(key);
  const isHome = ['', 'home'].includes(route);
  if (isHome && inTab.get('trying')) return 'editor';
  if (whose === 'teacher' || (isHome && isTeacher())) return 'teacher';
  return whose || route === 'join' ? 'home' : route;
}

async function followAddress() {
  const route = admitted(routeInAddress());
  if (route !== routeInAddress()) history.replaceState(null, '', addressOf(route));
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  if (route === 'editor' || route.startsWith('teacher')) {
    stepAside();
    return route === 'editor' ? showEditor() : showDesk(route);
  }
  isFollowing = true;
  if (!route.startsWith('link/')) return goTo(route);
  const file = await lessonIn(route);
  if (file) return goTo('home', { kind: 'open-lesson', file });
  await goTo('home');
  refuse('bad-link');
}

/** So that work which the teacher sets appears by itself. */
function lookForWork() {
  const isIdle = !document.hidden && !isThinking() && !document.querySelector('dialog[open]');
  if (drawn.kind === 'home' && lastReply()?.isPupil && isIdle) act({ kind: 'open' });
}

applyColours();
document.body.prepend(pieceDrawings(), noticeArea);
listen(draw, () => {
  stepAside();
  showJoining();
});
setInterval(lookForWork, LOOK_FOR_WORK);
addEventListener('hashchange', followAddress);
addEventListener('keydown', () => document.body.classList.add('keyed'), { once: true });
followAddress();
