// What the editor does with the whole lesson: saving it, trying it, printing it, and importing into it.

import { labelled, optionsOf, pushButton, sheet } from './controls.js';
import { h } from './dom.js';
import { draft, isUnsaved, keepDraft, openDraft, sendEdit } from './draft.js';
import { download, fileButton, uploadOf } from './files.js';
import { isTeacher } from './membership.js';
import { inTab } from './memory.js';
import { notify } from './notices.js';
import { teach } from './teaching.js';
import { goTo } from './tutor.js';
import { word } from './words.js';

/** @import { EditorReply } from './teacher-types.js' */

/** @param {EditorReply} reply */
function fileNameOf({ name, lesson, lang }) {
  const title = lesson?.title?.[lang] ?? lesson?.title;
  return name || `${typeof title === 'string' ? title : 'lesson'}.toml`;
}

/** @param {string} text The file's, as it is on the disk. */
async function adopt(text) {
  draft.saved = text;
  await sendEdit({ kind: 'look' }, { text, focus: null });
}

/** @param {string} theirs */
function settleConflict(theirs) {
  sheet(draft.name, (close) => [
    h('p', {}, word('changed-outside')),
    pushButton(word('take-theirs'), () => {
      close();
      adopt(theirs);
    }),
    pushButton(word('keep-mine'), () => {
      close();
      draft.saved = theirs;
      saveDraft();
    }),
  ]);
}

/** In a class it goes into the folder, and otherwise among the downloads. Then it is checked. */
export async function saveDraft() {
  const reply = await sendEdit({ kind: 'look' });
  if (!reply) return;
  const { text } = reply;
  let name = fileNameOf(reply);
  const saved =
    isTeacher() && (await teach({ kind: 'save-lesson', name, text, before: draft.isFiled ? draft.saved : null }));
  if (saved === null) return;
  if (saved === false) download({ name, text });
  else if (saved.given.theirs !== null) return settleConflict(saved.given.theirs);
  else name = saved.given.name;
  Object.assign(draft, { name, saved: text, isFiled: isTeacher() });
  keepDraft();
  const checked = await sendEdit({ kind: 'check' });
  notify([...(saved ? saved.notices : []), ...(checked?.notices ?? [])]);
}

/** Takes in a change that was made to the file elsewhere. If there are changes here too, saving asks which to keep. */
export async function noticeOutsideChange() {
  if (!isTeacher() || !draft.isFiled) return;
  const { name, saved } = draft;
  const there = (await teach({ kind: 'read-lesson', name }, true))?.given ?? saved;
  if (there === saved || draft.saved !== saved) return;
  if (!isUnsaved()) await adopt(there);
  notify([{ kind: 'warning', text: [['', word('changed-outside')]] }]);
}

export async function tryDraft() {
  const reply = await sendEdit({ kind: 'check' });
  if (reply?.notices[0]?.kind !== 'right') return;
  const file = await uploadOf(fileNameOf(reply), new Blob([reply.text]));
  inTab.set('trying', 'yes');
  goTo('home', { kind: 'try-lesson', file });
}

function openImport() {
  const treatment = h(
    'select',
    {},
    optionsOf([
      ['', word('as-seems')],
      ['puzzles', word('as-puzzles')],
      ['games', word('as-games')],
      ['guess', word('as-guess')],
      ['repertoire', word('as-repertoire')],
    ]),
  );
  const count = h('input', { type: 'number', min: 1, max: 100, value: 20 });
  const theme = h('input', { type: 'text' });
  const ratings = [0, 1].map(() => h('input', { type: 'number', min: 0, step: 100 }));
  /**
   * @param {HTMLInputElement} input
   * @param {number} usual
   */
  const whole = (input, usual) => Math.min(Math.abs(Math.round(input.valueAsNumber)), 9999) || usual;
  sheet(word('import'), (close) => [
    labelled(word('import-as'), treatment),
    labelled(word('how-many'), count),
    labelled(word('theme'), theme),
    h('div', { class: 'writing' }, labelled(word('lowest'), ratings[0]), labelled(word('highest'), ratings[1])),
    fileButton(word('import-file'), (file) => {
      close();
      const rating = ratings.some(({ value }) => value) ? [whole(ratings[0], 0), whole(ratings[1], 9999)] : null;
      return sendEdit({
        kind: 'import',
        file,
        treatment: treatment.value,
        count: whole(count, 20),
        theme: theme.value,
        rating,
      });
    }),
  ]);
}

/** The lesson as its file has it, with a button that takes in what is written there. */
export function textForm(done = () => {}) {
  const text = h(
    'textarea',
    { class: 'source', rows: 18, spellcheck: 'false', 'aria-label': word('as-text') },
    draft.text,
  );
  const use = () => {
    done();
    sendEdit({ kind: 'look' }, { text: text.value, focus: null });
  };
  return [text, pushButton(word('use'), use, { class: 'primary' })];
}

export function openEditorMenu() {
  sheet(word('more'), (close) => {
    /**
     * @param {string} label
     * @param {() => unknown} then
     */
    const item = (label, then) =>
      pushButton(label, () => {
        close();
        then();
      });
    return [
      h(
        'div',
        { class: 'menu' },
        item(word('check-all'), () => sendEdit({ kind: 'check' })),
        item(word('import'), openImport),
        item(word('worksheet'), () => sendEdit({ kind: 'worksheet', key: true })),
        item(word('worksheet-bare'), () => sendEdit({ kind: 'worksheet', key: false })),
        item(word('as-text'), () => sendEdit({ kind: 'look' }).then(() => sheet(word('as-text'), textForm))),
        item(word('new-lesson'), () => openDraft({ kind: 'new' })),
      ),
      fileButton(word('open-or-import'), (file) => {
        close();
        return openDraft({ kind: 'open', file });
      }),
    ];
  });
}
