// What the page costs over each transport: its size, the time from a tap to its verdict, and its longest pause.

import { gzipSync } from 'node:zlib';
import { launch, PHONE, Pointer } from '../tests/browser.js';
import { TRANSPORTS } from '../tests/hosts.js';

const browser = await launch();

/**
 * A first visit, with the bytes that it took when each response is gzipped.
 * @param {string} address
 */
async function firstVisit(address) {
  const context = await browser.newContext({ ...PHONE, locale: 'en-GB', serviceWorkers: 'block' });
  /** @type {Promise<number>[]} */
  const sizes = [];
  // The browser does not give back a body that the page has read as a blob, so each file is fetched again.
  context.on('response', (response) => {
    const isFile = response.request().method() === 'GET';
    const body = isFile ? fetch(response.url()).then((again) => again.arrayBuffer()) : response.body();
    sizes.push(body.then((bytes) => gzipSync(bytes).length));
  });
  const learner = new Pointer(await context.newPage(), true);
  await learner.go(address);
  return { learner, bytes: (await Promise.all(sizes)).reduce((sum, size) => sum + size) };
}

/**
 * The milliseconds from each tap to the frame after its reply is drawn, sorted.
 * @param {Pointer} learner
 */
async function verdicts(learner) {
  const times = [];
  for (let seed = 1; seed <= 100; seed += 1) {
    await learner.go(`drill/attacks+level+2+seed+${seed}`);
    const timed = learner.page.evaluate(async () => {
      /** @type {Event} */
      const tap = await new Promise((resolve) => addEventListener('pointerup', resolve, { once: true, capture: true }));
      while (!document.querySelector('.reply > *')) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - tap.timeStamp;
    });
    await learner.touch(`${'abcdefgh'[seed % 8]}5`);
    times.push(await timed);
  }
  return times.sort((one, other) => one - other);
}

/**
 * The longest time between two frames while the strongest opponent and the coach think about ten moves.
 * @param {Pointer} learner
 */
async function longestPause(learner) {
  await learner.go('play/5+white');
  const watch = await learner.page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    const tick = () => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
      requestAnimationFrame(tick);
    };
    tick();
    return seen;
  });
  for (let turn = 0; turn < 5; turn += 1) await learner.make('Hint, g1f3, Undo, Hint, b1c3, Undo');
  return watch.evaluate(({ longest }) => longest);
}

for (const [transport, start] of TRANSPORTS) {
  const host = await start();
  const { learner, bytes } = await firstVisit(host.address);
  const times = await verdicts(learner);
  const pause = await longestPause(learner);
  const [size, median, slow, longest] = [bytes / 1000, times[49], times[98], pause].map(Math.round);
  process.stdout.write(
    `${transport}: ${size} KB; a verdict in ${median} ms, ${slow} ms at the 99th percentile; longest pause ${longest} ms\n`,
  );
  await host.stop();
}
await browser.close();
