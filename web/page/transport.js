// The way to the tutor when it is a server. The static site has a file of this name that leads to a worker instead.

import { pause } from './dom.js';
import { warn } from './notices.js';

/** Whether a link to this page would work on someone else's device. */
export const isPublic = false;

const LONGEST_WAIT = 4000;

/**
 * Sends a request until it is answered. Sending one twice is safe, since the tutor knows it by its id.
 * @param {string} request
 * @returns {Promise<string>} The reply. A refusal is thrown, in words for the learner.
 */
export async function exchange(request) {
  for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const sent = fetch('api/visit', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: request });
    const answer = await sent.then(async (response) => ({ response, text: await response.text() })).catch(() => null);
    // A proxy answers with 502 and up while the server is away.
    const isAway = !answer || answer.response.status > 501;
    warn('offline', isAway);
    if (answer && !isAway && answer.response.status !== 429) {
      if (answer.response.ok) return answer.text;
      throw new Error(answer.text);
    }
    await pause(wait);
  }
}
