// The key that this browser holds for a class: a pupil's, which it keeps, or the teacher's, which goes with the tab.

import { inTab, onDevice } from './memory.js';

export function heldKey() {
  return inTab.get('secret') ?? inTab.get('key') ?? onDevice.get('key');
}

export function isTeacher() {
  return inTab.get('secret') !== null;
}

/** @param {string} secret */
export function holdSecret(secret) {
  inTab.set('secret', secret);
}

/** @param {string | null} key With none, the next person has to give a code. */
export function holdKey(key) {
  for (const name of ['secret', 'unanswered', 'draft', 'trying', 'learner']) inTab.set(name, null);
  onDevice.set('learner', null);
  inTab.set('key', key);
  onDevice.set('key', key);
}
