// Talking to a server as the page does, and seeing what that costs it.

import { readFileSync } from 'node:fs';

/**
 * The reply, or for a refusal its status and its words.
 * @param {string} address
 * @param {string} channel
 * @param {string} key
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function post(address, channel, key, body) {
  const { origin } = new URL(address);
  const headers = { Origin: origin, Authorization: `Bearer ${key}` };
  const response = await fetch(`${origin}/api/${channel}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return response.ok ? response.json() : { status: response.status, why: await response.text() };
}

/**
 * The most memory that a process has held. Only Linux tells.
 * @param {number | undefined} pid
 */
export function peakMegabytes(pid) {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000);
}
