// What someone sees who has no key to the class.

import { addressOf, writingLine } from './controls.js';
import { h } from './dom.js';
import { holdKey } from './membership.js';
import { pieceImage } from './pieces.js';
import { showPage } from './sections.js';
import { ask } from './tutor.js';
import { word } from './words.js';

/** @param {string} code */
async function joinWith(code) {
  const reply = await ask('join', () => ({ code }));
  if (!reply) return;
  holdKey(reply.key);
  location.replace(addressOf('home'));
}

export function showJoining() {
  history.replaceState(null, '', addressOf('join'));
  const welcome = h(
    'section',
    { class: 'welcome' },
    h('div', { class: 'emblem' }, pieceImage('n'), pieceImage('K')),
    h('h1', {}, word('join')),
    writingLine(word('code'), '', word('go-in'), joinWith),
    h('p', { class: 'remark' }, word('join-more')),
  );
  showPage(word('join'), h('main', { class: 'joining' }, welcome));
  welcome.querySelector('input')?.focus();
}
