// Starting a game, and pasting one to go through.

import { addressOf, card, pushButton, segments, toggle } from './controls.js';
import { h } from './dom.js';
import { levelOptions } from './drills.js';
import { fileButton, uploadOf } from './files.js';
import { onDevice } from './memory.js';
import { act } from './tutor.js';
import { word } from './words.js';

/** @import { GamesScreen, Upload } from './types.js' */

/** @param {GamesScreen} screen */
export function gamesScreen({ levels, hasGame }) {
  const terms = { game: '', level: onDevice.get('level') ?? '1', side: 'white', coach: '' };
  const start = h('a', { class: hasGame ? 'button' : 'button primary' }, word('start'));
  /** @param {keyof typeof terms} key */
  const setter = (key) => (/** @type {string} */ value) => {
    terms[key] = value;
    onDevice.set('level', terms.level);
    start.href = addressOf(`play/${Object.values(terms).filter(Boolean).join('+')}`);
  };
  setter('game')('');
  return h(
    'div',
    { class: 'games' },
    h(
      'section',
      { class: 'box' },
      hasGame && h('a', { class: 'button primary', href: addressOf('play/') }, word('old-game')),
      h('h2', {}, word('new-game')),
      segments(
        'game',
        word('opponent'),
        [
          ['', word('tutor')],
          ['pawns', word('pawns')],
          ['friend', word('friend')],
        ],
        '',
        setter('game'),
      ),
      segments('level', word('level'), levelOptions(levels), terms.level, setter('level')),
      segments(
        'side',
        word('side'),
        [
          ['white', word('white')],
          ['black', word('black')],
        ],
        'white',
        setter('side'),
      ),
      toggle(word('coach'), true, (isOn) => setter('coach')(isOn ? '' : 'alone')),
      start,
    ),
    h(
      'div',
      { class: 'lead' },

      card('paste', 'analyse', word('analyse'), word('analyse-more')),
      card('board', 'board', word('free-board'), word('free-board-more')),
    ),
  );
}

/** What was pasted stays in the box if it is refused. */
let pasted = '';

export function pasteScreen() {
  const box = h('textarea', { rows: 9, spellcheck: 'false', placeholder: '1. e4 e5 2. Qh5 …' }, pasted);
  /** @param {Upload | null} file */
  const open = (file) => file && act({ kind: 'open-game', file });
  const send = async () => {
    pasted = box.value;
    open(await uploadOf('game.pgn', new Blob([pasted])));
  };
  return h(
    'section',
    { class: 'box' },
    h('label', {}, h('span', {}, word('paste')), box),
    h(
      'div',
      { class: 'row' },
      pushButton(word('find-mistakes'), send, { class: 'primary' }),
      fileButton(word('open-game'), open),
    ),
  );
}
