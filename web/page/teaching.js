// Requests from the teacher's screens.

import { notify } from './notices.js';
import { ask } from './tutor.js';

/** @import { Action, Block } from './types.js' */
/** @import { TeacherReply } from './teacher-types.js' */

/**
 * @param {Action} action
 * @param {boolean} isQuiet Whether it is only a look for news, which leaves the notices as they are.
 * @param {Block[]} said Earlier notices that stay in view. The new ones are added to it.
 * @returns {Promise<TeacherReply | null>} Nothing if it was refused.
 */
export async function teach(action, isQuiet = false, said = []) {
  /** @type {TeacherReply | null} */
  const reply = await ask('teacher', () => ({ action }), isQuiet);
  said.push(...(reply?.notices ?? []));
  if (reply && (!isQuiet || reply.isRefused)) notify(said);
  return reply?.isRefused ? null : reply;
}

/** Draws the present address again. */
export function showAgain() {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/**
 * Changes the class, and shows it as it then is. After a refusal, what was written stays in its form.
 * @param {Action} action
 */
export async function changeClass(action) {
  if (await teach(action)) showAgain();
}
