// A class under load on loopback: the time to a verdict, the server's memory, and what is left after kill -9.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { command, scratchFolder, served } from '../tests/hosts.js';
import { peakMegabytes, post } from './requests.js';

/** @import { Action, ActivityScreen } from '../page/types.js' */

const PACE = 5000;
const ROUNDS = 12;

class Pupil {
  /** @type {{route: string, screen: ActivityScreen} | undefined} */
  last;
  verdicts = 0;

  /**
   * @param {string} address
   * @param {string} key
   */
  constructor(address, key) {
    this.address = address;
    this.key = key;
  }

  /** @param {Action} action */
  async send(action, route = this.last?.route) {
    const request = { id: randomUUID(), visit: 'a', route, key: this.last?.screen.key, words: 'en', action };
    const reply = await post(this.address, 'visit', this.key, request);
    this.last = reply;
    return /** @type {ActivityScreen} */ (reply.screen);
  }

  /**
   * Answers every few seconds, and notes how long each verdict took.
   * @param {(screen: ActivityScreen, round: number) => Action} answer
   * @param {number[]} times
   * @param {number} rounds
   * @param {boolean} skips Whether a question is left after one answer.
   */
  async work(answer, times, rounds, skips = false) {
    await sleep(Math.random() * PACE);
    for (let round = 0; round < rounds && this.last; round += 1) {
      const rest = sleep(PACE);
      const begun = performance.now();
      let screen = await this.send(answer(this.last.screen, round));
      times.push(performance.now() - begun);
      this.verdicts += 1;
      if (skips && screen.way !== 'go-on') screen = await this.send({ kind: 'button', id: 'skip' });
      if (screen.way === 'go-on') await this.send({ kind: 'go-on' });
      await rest;
    }
  }
}

/** @param {number} count */
async function openClass(count) {
  const folder = scratchFolder();
  const host = await served(['--class', folder]);
  /** @param {Action} action */
  const teach = (action) => post(host.address, 'teacher', host.address.slice(-32), { words: 'en', action });
  await teach({ kind: 'add-pupils', names: Array.from({ length: count }, (_, at) => `Pupil ${at}`).join('\n') });
  /** @type {{link: string}[]} */
  const cards = (await teach({ kind: 'cards' })).given;
  return { folder, host, teach, pupils: cards.map(({ link }) => new Pupil(host.address, link.slice(-32))) };
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function tell(what, times) {
  times.sort((one, other) => one - other);
  const [median, slow] = [0.5, 0.99].map((part) => Math.round(times[Math.floor(part * times.length)]));
  process.stdout.write(
    `${what}: ${times.length} times, ${median} ms at the median, ${slow} ms at the 99th percentile\n`,
  );
}

/**
 * @param {ActivityScreen} _
 * @param {number} round
 */
function someSquare(_, round) {
  return { kind: 'square', square: `${'abcdefgh'[(3 * round) % 8]}${1 + (Math.floor(round / 3) % 8)}` };
}

/** The teacher watches the results throughout, as often as the page would ask. One pupil asks again and again for a mate that is not there. */
async function rules() {
  const { folder, host, teach, pupils } = await openClass(301);
  const [player] = pupils.splice(-1);
  const [{ id }] = (await teach({ kind: 'assign-drill', words: 'attacks count 50 level 2', test: false, due: '' }))
    .class.assignments;
  await Promise.all(pupils.map((pupil) => pupil.send({ kind: 'open' }, `set/${id}`)));
  /** @type {number[][]} */
  const [verdicts, reports, searches] = [[], [], []];
  const watch = async () => {
    for (;;) {
      const begun = performance.now();
      await teach({ kind: 'results', assignment: id, from: '', to: '' });
      reports.push(performance.now() - begun);
      await sleep(Math.max(2000, 10 * (performance.now() - begun)));
    }
  };
  const search = async () => {
    await player.send({ kind: 'open' }, 'board');
    for (;;) {
      const begun = performance.now();
      await player.send({ kind: 'write', text: 'mate 12' });
      searches.push(performance.now() - begun);
    }
  };
  // All of these end when the server is killed.
  const load = Promise.allSettled([
    watch(),
    search(),
    ...pupils.map((pupil) => pupil.work(someSquare, verdicts, Infinity)),
  ]);
  await sleep(ROUNDS * PACE);
  const peak = peakMegabytes(host.pid);
  await host.stop();
  await load;
  tell('300 pupils on the rules', verdicts);
  tell("Meanwhile, the teacher's results", reports);
  tell('Meanwhile, a hopeless search', searches);
  process.stdout.write(`The server's memory: ${peak} MB\n`);

  const again = await served(['--class', folder]);
  for (const pupil of pupils) {
    const before = pupil.last?.screen.step?.[0] ?? 0;
    pupil.address = again.address;
    const after = (await pupil.send({ kind: 'open' })).step?.[0] ?? 0;
    /** @type {any} */
    const progress = await pupil.send({ kind: 'open' }, 'progress');
    assert.ok([0, 1].includes(progress.answers - pupil.verdicts) && [0, 1].includes(after - before));
  }
  await again.stop();
  process.stdout.write('After kill -9, every verdict that was shown has its answer, and every pupil their place\n');
}

/** All are on the same question at once. Each plays a legal move at random, so the judge nearly always has to refute it. */
async function tactics() {
  const { folder, host, teach, pupils } = await openClass(30);
  await teach({ kind: 'assign-drill', words: 'tactics count 30 level 2', test: false, due: '' });
  const [{ id }] = (await teach({ kind: 'look' })).class.assignments;
  /** @type {{fen: string}[]} */
  const steps = JSON.parse(command(['check', '--json', folder])).steps;
  const moves = steps.map(({ fen }) => command(['perft', fen, '1']).match(/^[a-h][1-8][a-h][1-8]\w?/gm) ?? []);
  /** @type {number[]} */
  const times = [];
  for (const pupil of pupils) await pupil.send({ kind: 'open' }, `set/${id}`);
  /** @param {ActivityScreen} screen */
  const answer = ({ step }) => {
    const legal = moves[(step?.[0] ?? 1) - 1];
    return { kind: 'move', uci: legal[Math.floor(Math.random() * legal.length)] };
  };
  await Promise.all(pupils.map((pupil) => pupil.work(answer, times, steps.length, true)));
  tell('30 pupils on tactics', times);
  await host.stop();
}

await rules();
await tactics();
