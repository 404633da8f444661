// The way to the tutor when it is a server. The static site has a file of this name that leads to a worker instead.

import { pause } from './dom.js';
import { heldKey } from './membership.js';
import { warn } from './notices.js';

/** Whether a link to this page would work on someone else's device. */
export const isPublic = false;

const LONGEST_WAIT = 4000;

/**
 * Sends a request until it is answered. Sending one twice is safe, since the tutor knows it by its id.
 * @param {string} channel
 * @param {string} request

 * @returns {Promise<string>} The reply. A refusal is thrown, in words for the learner.
 */
export async function exchange(channel, request) {
  const headers = {
    'Content-Type': 'application/json',
    Authorization: `Bearer ${encodeURIComponent(heldKey() ?? '')}`,
  };
  for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const sent = fetch(`api/${channel}`, { method: 'POST', headers, body: request });
    const answer = await sent.then(async (response) => ({ response, text: await response.text() })).catch(() => null);
    // A proxy answers with 502 and up while the server is away.
    const isAway = !answer || answer.response.status > 501;
    warn('offline', isAway);
    if (answer && !isAway && (answer.response.status !== 429 || channel === 'join')) {
      // Someone who is not known is sent the words for joining.
      if (answer.response.ok || answer.response.status === 401) return answer.text;
      throw new Error(answer.text);
    }
    await pause(wait);
  }
}
