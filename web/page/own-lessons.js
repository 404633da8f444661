// The lessons in the class's folder, from which the editor is opened.

import { addressOf, card, pushButton } from './controls.js';
import { h } from './dom.js';
import { draft, isUnsaved, openDraft } from './draft.js';
import { fileButton } from './files.js';
import { icon } from './icons.js';
import { teach } from './teaching.js';
import { word } from './words.js';

/** @import { Choices } from './teacher-types.js' */

/** @param {Parameters<typeof openDraft>} what */
async function editLesson(...what) {
  if (await openDraft(...what)) location.hash = addressOf('editor');
}

/** @param {Choices} choices */
export function ownLessonsScreen({ own }) {
  /** @param {string} name */
  const open = async (name) => {
    const reply = await teach({ kind: 'read-lesson', name });
    if (reply) editLesson({ kind: 'look' }, { name, text: reply.given });
  };
  const listed = own.map(([name, title]) =>
    pushButton([icon('lessons'), h('span', {}, h('strong', {}, title), h('small', {}, name))], () => open(name), {
      class: 'card',
    }),
  );
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'row' },
      pushButton(word('new-lesson'), () => editLesson({ kind: 'new' }), { class: 'primary' }),
      fileButton(word('open-or-import'), (file) => editLesson({ kind: 'open', file })),
    ),
    isUnsaved() && card('editor', 'warning', word('back-to-draft'), draft.name),
    own.length > 0 ? h('div', { class: 'tiles' }, listed) : h('p', { class: 'box' }, word('no-lessons')),
  );
}
