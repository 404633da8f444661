// The lesson that is in the editor: its text, which outlives a reload, and the edits on their way to the tutor.

import { isConfirmed } from './controls.js';
import { download } from './files.js';
import { isTeacher } from './membership.js';
import { inTab, onDevice } from './memory.js';
import { notify } from './notices.js';
import { ask } from './tutor.js';
import { word } from './words.js';

/** @import { EditorReply } from './teacher-types.js' */
/** @import { Action } from './types.js' */

/** How long after the last keystroke a text is sent. */
const TYPING = 350;
const MOST_UNDONE = 100;

/** `saved` is the text as it was last opened or saved, and `isFiled` says whether that was in the class's folder. */
export const draft = {
  name: '',
  text: '',
  saved: '',
  isFiled: false,
  step: 0,
  focus: /** @type {string | null} */ (null),
};

/** @type {{text: string, step: number}[]} */
const earlierDrafts = [];
/** @type {{key: string, edit: Action, timer: ReturnType<typeof setTimeout>} | null} */
let beingTyped = null;
let editsOnTheirWay = 0;
/** @type {(reply: EditorReply) => void} */
let onEdited = () => {};

/** Each tab has its own, and the last one is kept for a new tab. But a class's lesson may be a test, so that is not. */
export function keepDraft() {
  const kept = JSON.stringify(draft);
  inTab.set('draft', kept);
  if (!isTeacher()) onDevice.set('draft', kept);
}

/** Whether there was one. */
export function recallDraft() {
  const kept = inTab.get('draft') ?? (isTeacher() ? null : onDevice.get('draft'));
  Object.assign(draft, JSON.parse(kept ?? '{}'));
  return kept !== null;
}

/** Shows the draft that was recalled, with whatever was being typed when the page was left. */
export function resumeDraft() {
  return sendEdit(JSON.parse(inTab.get('typed') ?? '{"kind": "look"}'));
}

export function isUnsaved() {
  return recallDraft() && (draft.text !== draft.saved || beingTyped !== null);
}

/** Whether the form is ahead of the last reply. */
export function isAhead() {
  return beingTyped !== null || editsOnTheirWay > 0;
}

export function mayUndo() {
  return earlierDrafts.length > 0;
}

/** @param {(reply: EditorReply) => void} listener */
export function watchDraft(listener) {
  onEdited = listener;
}

/**
 * @param {Action} edit
 * @param {Partial<typeof draft> | (() => Partial<typeof draft> | undefined)} changes Made first, once every earlier edit is done.
 * @returns {Promise<EditorReply | null>}
 */
export function sendEdit(edit, changes = {}, isUndoable = true) {
  sendTyped();
  editsOnTheirWay += 1;
  const request = () => {
    const { name, text, step, focus } = { ...draft, ...(typeof changes === 'function' ? changes() : changes) };
    return { name, text, step, focus, edit };
  };
  return ask('editor', request, false, (/** @type {EditorReply | null} */ reply) => {
    editsOnTheirWay -= 1;
    if (!reply) return;
    const { name, text, step, focus } = reply;
    if (isUndoable && text !== draft.text) earlierDrafts.push({ text: draft.text, step: draft.step });
    earlierDrafts.splice(0, earlierDrafts.length - MOST_UNDONE);
    // What was typed belongs to the step that was then in view.
    if (step !== draft.step && !beingTyped) inTab.set('typed', null);
    Object.assign(draft, { name, text, step, focus });
    keepDraft();
    if (!isAhead()) inTab.set('typed', null);
    notify(reply.notices);
    reply.downloads.forEach(download);
    onEdited(reply);
  });
}

function sendTyped() {
  if (!beingTyped) return;
  const { edit, timer } = beingTyped;
  beingTyped = null;
  clearTimeout(timer);
  sendEdit(edit);
}

/**
 * Sends an edit once the typing pauses, or anything else is done.
 * @param {string} key What is being typed in.
 * @param {Action} edit
 */
export function typeEdit(key, edit) {
  if (beingTyped?.key !== key) sendTyped();
  clearTimeout(beingTyped?.timer);
  beingTyped = { key, edit, timer: setTimeout(sendTyped, TYPING) };
  inTab.set('typed', JSON.stringify(edit));
}

export function undoEdit() {
  return sendEdit({ kind: 'look' }, () => ({ ...earlierDrafts.pop(), focus: null }), false);
}

/**
 * Puts another lesson in the editor, unless the teacher would rather keep the one that is there.
 * @param {Action} edit
 * @param {{name: string, text: string}} [filed] A lesson of the class's folder.
 */
export async function openDraft(edit, filed) {
  if (isUnsaved() && !(await isConfirmed(word('discard'), word('discard-sure'), word('discard')))) return false;
  const reply = await sendEdit(edit, { ...filed, step: 0, focus: null });
  if (!reply || reply.notices.some(({ kind }) => kind === 'wrong')) return false;
  earlierDrafts.length = 0;
  // What comes with a report has been imported, and is in no file yet.
  Object.assign(draft, { saved: reply.notices.length > 0 ? '' : reply.text, isFiled: Boolean(filed) });
  keepDraft();
  onEdited(reply);
  return true;
}

addEventListener('beforeunload', (event) => isTeacher() && isUnsaved() && event.preventDefault());
