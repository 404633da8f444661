// Requests to the tutor, one at a time and in order.

import { isTeacher } from './membership.js';
import { inTab, onDevice } from './memory.js';
import { notify } from './notices.js';
import { exchange } from './transport.js';
import { learnWords, wordsLanguage } from './words.js';

/** @import { Action, Reply } from './types.js' */

/** How long the tutor may think before the page says so. */
const MOMENT = 400;

/** @type {Reply | null} */
let latest = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/** Counts the changes of address, so that a reply to an earlier screen is not shown. */
let journey = 0;
/** @type {(reply: Reply) => void} */
let onReply = () => {};
let onUnknown = () => {};

function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('');
}

const visit = inTab.get('visit') ?? randomId();
inTab.set('visit', visit);

/**
 * @param {(reply: Reply) => void} listener
 * @param {() => void} onNoKey Called when a class does not know this browser.
 */
export function listen(listener, onNoKey) {
  onReply = listener;
  onUnknown = onNoKey;
}

export function lastReply() {
  return latest;
}

/**
 * @param {string} channel
 * @param {Record<string, unknown>} request
 * @returns {Promise<any>} The reply, or nothing after a refusal, which is shown.
 */
async function post(channel, request, isQuiet = false) {
  const timer = setTimeout(() => isQuiet || document.body.classList.add('thinking'), MOMENT);
  try {
    const reply = JSON.parse(await exchange(channel, JSON.stringify({ ...request, words: wordsLanguage() })));
    if (reply.words) learnWords(reply.lang, reply.words);
    if (reply.isUnknown) onUnknown();
    return reply.isUnknown ? null : reply;
  } catch (error) {
    notify([{ kind: 'wrong', text: [['', error instanceof Error ? error.message : String(error)]] }]);
    return null;
  } finally {
    clearTimeout(timer);
    document.body.classList.remove('thinking');
  }
}

/** @param {Record<string, unknown>} request */
async function deliver(request) {
  const begun = journey;
  /** @type {Reply | null} */
  const reply = await post('visit', request);
  inTab.set('unanswered', null);
  if (!reply) return null;
  for (const memory of [inTab, onDevice]) memory.set('learner', reply.isPupil ? null : reply.learner);
  latest = reply;
  if (begun === journey) onReply(reply);
  return reply;
}

/**
 * A request to the editor, from the teacher, or to join.
 * @param {string} channel
 * @param {() => object} request Called when its turn has come.
 * @param {boolean} isQuiet Whether it may go at once, and with no sign of waiting.
 * @param {(reply: any) => void} then Called before the next request has its turn.
 * @returns {Promise<any>}
 */
export function ask(channel, request, isQuiet = false, then = () => {}) {
  const job = async () => {
    const lang = isTeacher() ? onDevice.get('teacher-language') : latest?.lang;
    const reply = await post(channel, { id: randomId(), lang, languages: navigator.languages, ...request() }, isQuiet);
    then(reply);
    return reply;
  };
  return isQuiet ? job() : enqueue(job);
}

/** From now on, a reply to what the learner's screen has asked is not shown. */
export function leaveScreen() {
  journey += 1;
}

/**
 * @param {() => Promise<Reply | null> | null} job
 * @returns {Promise<Reply | null>}
 */
function enqueue(job) {
  waiting += 1;
  document.body.setAttribute('aria-busy', 'true');
  const done = queue.then(job).finally(() => {
    waiting -= 1;
    document.body.setAttribute('aria-busy', String(waiting > 0));
  });
  queue = done;
  return done;
}

/**
 * @param {Action} action
 * @param {string} route
 */
function requestFor(action, route = latest?.route ?? '') {
  const key = latest?.screen.kind === 'activity' ? latest.screen.key : '';
  const learner = inTab.get('learner') ?? onDevice.get('learner');
  const languages = [...(isTeacher() ? [wordsLanguage() ?? ''] : []), ...navigator.languages];
  return { id: randomId(), visit, route, key, learner, languages, action };
}

/**
 * Goes to an address. An answer that was still on its way when the page was reloaded is sent first.
 * @param {string} route
 * @param {Action} action
 */
export function goTo(route, action = { kind: 'open' }) {
  leaveScreen();
  const unanswered = waiting === 0 && inTab.get('unanswered');
  if (unanswered) {
    const request = JSON.parse(unanswered);
    const sent = enqueue(() => deliver(request));
    if (request.route === route) return sent;
  }
  return enqueue(() => deliver(requestFor(action, route)));
}

/**
 * Does something on the present screen.
 * @param {Action} action
 */
export function act(action) {
  return enqueue(() => deliver(requestFor(action)));
}

/** @param {string} name */
export function becomeLearner(name) {
  return enqueue(() => deliver({ ...requestFor({ kind: 'open' }, 'home'), learner: name }));
}

/**
 * Answers the question on the screen. While the tutor is still thinking, only more squares of a list are taken.
 * @param {Action} action
 */
export function answer(action) {
  const asked = latest?.screen;
  if (asked?.kind !== 'activity' || (waiting > 0 && !(asked.way === 'square' && action.kind === 'square'))) {
    return Promise.resolve(null);
  }
  const begun = journey;
  return enqueue(() => {
    const now = latest?.screen;
    if (begun !== journey || now?.kind !== 'activity' || now.scene !== asked.scene || now.way !== asked.way)
      return null;
    const request = requestFor(action);
    inTab.set('unanswered', JSON.stringify(request));
    return deliver(request);
  });
}

export function isThinking() {
  return waiting > 0;
}
