// The list of pupils, and what can be done about each.

import { warningOf } from './blocks.js';
import { addressOf, isConfirmed, labelled, pushButton, sheet, writingLine } from './controls.js';
import { h } from './dom.js';
import { changeClass } from './teaching.js';
import { word } from './words.js';

/** @import { Class, Pupil } from './teacher-types.js' */

/** @param {Pupil} pupil */
function openPupil({ id, name, label }) {
  sheet(label, (close) => {
    /**
     * @param {string} kind The change's, and the name of its label.
     * @param {string} warning
     */
    const grave = (kind, warning) =>
      pushButton(word(kind), async () => {
        close();
        if (await isConfirmed(label, warning, word(kind))) changeClass({ kind, id });
      });
    return [
      writingLine(word('pupil-name'), name, word('change'), (text) => {
        close();
        changeClass({ kind: 'rename-pupil', id, name: text });
      }),
      h('a', { class: 'button', href: addressOf(`teacher/cards/${id}`) }, word('own-card')),
      grave('new-card', word('new-card-sure')),
      grave('remove-pupil', word('remove-pupil-sure')),
    ];
  });
}

/** @param {Class} room */
export function pupilsScreen({ name, pupils, address, isShared }) {
  const names = h('textarea', { rows: 7, spellcheck: 'false' });
  const add = () => changeClass({ kind: 'add-pupils', names: names.value });
  /** @param {Pupil} pupil */
  const entry = (pupil) =>
    h(
      'li',
      {},
      pushButton(pupil.label, () => openPupil(pupil)),
      h('code', {}, pupil.code),
    );
  return h(
    'div',
    { class: 'beside' },
    pupils.length > 0 &&
      h(
        'section',
        { class: 'box' },
        h('h2', {}, `${word('pupils')} (${pupils.length})`),
        isShared ? h('p', {}, `${word('join-at')} `, h('b', {}, address)) : warningOf(word('only-here')),
        h('a', { class: 'button primary', href: addressOf('teacher/cards') }, word('cards')),
        h('ul', { class: 'roll' }, pupils.map(entry)),
      ),
    h(
      'section',
      { class: 'box' },
      labelled(word('names'), names),
      pushButton(word('add-pupils'), add, { class: pupils.length === 0 && 'primary' }),
      writingLine(word('class-name'), name, word('change'), (text) => changeClass({ kind: 'name-class', name: text })),
    ),
  );
}
