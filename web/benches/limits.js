// The largest requests that the server allows, and one past each limit. Each has a new server, stopped at 3 GB or five minutes.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder, served } from '../tests/hosts.js';
import { peakMegabytes, post } from './requests.js';

/** @typedef {(channel: string, body: object) => Promise<any>} Send */

const MIB = 1 << 20;
const MOST_MEGABYTES = 3000;
const MOST_MILLISECONDS = 300_000;

const TITLE = "title = 'a'\n";
const STEP = "[[step]]\nkind='square-color'\nsquare='a1'\n";
const GAME = '[Event "a"]\n\n1. e4 e5 2. Qh5 { Early. } Nc6 3. Bc4 Nf6 (3... g6) 4. Qxf7# 1-0\n\n';

/**
 * @param {string} what
 * @param {RegExp} expected What the last reply must say.
 * @param {(send: Send) => Promise<unknown>} work
 */
async function capped(what, expected, work) {
  const host = await served(['--class', scratchFolder()]);
  const begun = performance.now();
  const isOver = () => peakMegabytes(host.pid) > MOST_MEGABYTES || performance.now() - begun > MOST_MILLISECONDS;
  const guard = setInterval(() => isOver() && host.stop(), 100);
  const usual = { visit: 'a', route: 'home', words: 'en', name: 'a.toml', text: TITLE + STEP, step: 0 };
  try {
    const reply = await work((channel, body) =>
      post(host.address, channel, host.address.slice(-32), { ...usual, id: randomUUID(), ...body }),
    );
    const seconds = ((performance.now() - begun) / 1000).toFixed(1);
    assert.ok(expected.test(JSON.stringify(reply)), `${what}: ${JSON.stringify(reply).slice(0, 500)}`);
    process.stdout.write(`${what}: ${seconds} s, ${peakMegabytes(host.pid)} MB\n`);
  } finally {
    clearInterval(guard);
    await host.stop();
  }
}

/**
 * `head`, and then `unit` as often as there is room for.
 * @param {number} bytes
 * @param {string} head
 * @param {string} unit
 */
function filled(bytes, head, unit) {
  return head + unit.repeat(Math.floor((bytes - head.length) / unit.length));
}

/**
 * @param {string} name
 * @param {string} text
 */
function fileOf(name, text) {
  return { name, base64: Buffer.from(text).toString('base64') };
}

/**
 * A real hand-in, whose first question has been answered again and again.
 * @param {number} bytes
 */
function handIn(bytes) {
  const whole = JSON.parse(readFileSync(join(ROOT, 'tests/frozen/hand-in-1-ana.json'), 'utf8'));
  const { answers } = whole.questions[0];
  const length = Math.floor((bytes - JSON.stringify(whole).length) / (JSON.stringify(answers[0]).length + 8));
  whole.questions[0].answers = Array.from({ length }, (_, number) => ({ ...answers[0], number }));
  return fileOf('ana.json', JSON.stringify(whole));
}

/**
 * @param {string} channel
 * @param {object} action
 */
const acting = (channel, action) => (/** @type {Send} */ send) => send(channel, { action });
/** @param {object} body */
const editing = (body) => (/** @type {Send} */ send) => send('editor', body);
/** @param {number} count */
const names = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`).join('\n');
/** @param {number} bytes */
const opening = (bytes) => acting('visit', { kind: 'open-lesson', file: fileOf('a.toml', filled(bytes, TITLE, STEP)) });
/** @param {number} count */
const setting = (count) =>
  acting('teacher', { kind: 'assign-drill', words: `tactics level 5 count ${count}`, test: false, due: '' });

const longest = filled(MIB, TITLE, STEP);
const games = fileOf('a.pgn', filled(16 * MIB, '', GAME));

await capped('Opening a lesson of 1 MiB', /a light square or a dark one/, opening(MIB));
await capped('  one step more is refused', /1 MiB/, opening(MIB + STEP.length));
await capped(
  'Opening 1 MiB of games',
  /Which side/,
  acting('visit', { kind: 'open-game', file: fileOf('a.pgn', filled(MIB, '', GAME)) }),
);
await capped(
  'An edit in a lesson of 1 MiB',
  /Proved/,
  editing({ text: longest, edit: { kind: 'turn', black: false } }),
);
await capped('Checking all of it', /is ready/, editing({ text: longest, edit: { kind: 'check' } }));
await capped(
  'Importing 100 games out of 16 MiB',
  /100 of 100/,
  editing({ edit: { kind: 'import', file: games, treatment: '', count: 100, theme: '' } }),
);
await capped('A hand-in of 16 MiB joins a pupil', /Added to the progress of Ana/, async (send) => {
  await send('teacher', { action: { kind: 'add-pupils', names: 'Ana Lúcia' } });
  return send('teacher', { action: { kind: 'hand-in', file: handIn(16 * MIB) } });
});
await capped('  one of 17 MiB is refused', /16 MiB/, acting('teacher', { kind: 'hand-in', file: handIn(17 * MIB) }));
await capped('500 pupils, their cards and their results', /Pupil 499/, async (send) => {
  await send('teacher', { action: { kind: 'add-pupils', names: names(500) } });
  await send('teacher', { action: { kind: 'cards' } });
  return (await send('teacher', { action: { kind: 'results', assignment: '', from: '', to: '' } })).given;
});
await capped('  100,000 names are refused', /500/, acting('teacher', { kind: 'add-pupils', names: names(100_000) }));
await capped('Setting 50 of the hardest tactics', /"isReady":true/, setting(50));
await capped('  51 are refused', /50/, setting(51));
await capped('5,320 tabs, ten times as many as are kept', /The board/, async (send) => {
  let reply;
  for (let tab = 0; tab < 5320; tab += 1)
    reply = await send('visit', { visit: `${tab}`, route: 'lesson/board', action: { kind: 'open' } });
  return reply;
});
