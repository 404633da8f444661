// The static site: offline, from a disk, in two tabs, without a store, and with a lesson in a link.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { browserPath, launch, Pointer } from './browser.js';
import { hosted, ROOT, SITE, scratchFolder } from './hosts.js';

const FROZEN_LINK = readFileSync(join(ROOT, 'tests/frozen/link-1.txt'), 'utf8').trim();

const browser = await launch();
const host = await hosted();
after(() => Promise.all([browser.close(), host.stop()]));

/** @param {Pointer} learner */
async function answersOf(learner) {
  await learner.go('progress');
  return Number(await learner.page.locator('.figures b').nth(1).innerText());
}

test('after one visit it works offline, and can be installed', async (t) => {
  const own = await hosted();
  t.after(own.stop);
  // A private window is never offered the installation.
  const executablePath = browserPath();
  const context = await chromium.launchPersistentContext(scratchFolder(), { executablePath, locale: 'en-GB' });
  t.after(() => context.close());
  const learner = new Pointer(await context.newPage());
  await learner.go(own.address);
  await learner.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const session = await context.newCDPSession(learner.page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  await own.stop();
  await learner.reload();
  await learner.make('Start, Continue, c6');
  assert.equal(await answersOf(learner), 1);
});

test('the one file runs from a disk, and keeps its progress', async () => {
  const learner = await Pointer.at(browser, pathToFileURL(join(SITE, 'chess-tutor.html')).href);
  await learner.make('Start, Continue, c6');
  await learner.reload();
  assert.equal(await answersOf(learner), 1);
});

test('two tabs keep every answer, through a summary of the store too', async () => {
  const one = await Pointer.at(browser, `${host.address}#/lesson/board`);
  const other = new Pointer(await one.page.context().newPage());
  await other.go(`${host.address}#/drill/square-color+seed+1`);
  await one.make('Continue');
  await Promise.all([one.make('d3'), other.make('Dark')]);
  /** How many entries the store has, after so many that say nothing are added. */
  const entries = (/** @type {number} */ more) =>
    one.page.evaluate(async (added) => {
      const opening = indexedDB.open('chess-tutor');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
      for (let at = 0; at < added; at += 1) store.add('{"version":1,"learner":"default","writes":[]}');
      const count = store.count();
      await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
      return count.result;
    }, more);
  await entries(400);
  await other.reload();
  assert.ok((await entries(0)) < 10);
  await one.make('c6');
  await one.reload();
  assert.deepEqual([await answersOf(one), await answersOf(other)], [3, 3]);
});

test('it says so when progress cannot be kept, and goes on', async () => {
  const context = await browser.newContext({ locale: 'en-GB' });
  await context.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const learner = new Pointer(await context.newPage());
  await learner.go(`${host.address}#/lesson/board`);
  assert.match(await learner.text('.notices'), /cannot keep your progress/);
  await learner.make('Close, Continue, c6');
  assert.equal(await answersOf(learner), 1);
});

test('a link holds a whole lesson, and a damaged one is refused', async () => {
  const teacher = await Pointer.at(browser, host.address);
  await teacher.press('Settings');
  await teacher.give(
    'Open a lesson file',
    'lição 1.toml',
    'title = "Lição"\n[[step]]\nkind = "square-color"\nsquare = "a1"',
  );
  await teacher.make('Back to the start, Make a link to this lesson');
  const link = await teacher.page.getByRole('textbox').inputValue();
  const pupil = await Pointer.at(browser, link);
  await pupil.reload();
  await pupil.make('Dark');
  assert.equal(await pupil.text('h1'), 'Lição');
  await pupil.go(link.slice(0, -9));
  await pupil.page.getByText('This link is cut short').waitFor();
});

test('a link of the second release still opens', async () => {
  const pupil = await Pointer.at(browser, host.address + FROZEN_LINK);
  await pupil.make('Dark');
  assert.equal(await pupil.text('h1'), 'Lição');
});

test('whatever befalls a link, it opens a lesson or is refused in words', async () => {
  const [start, data] = [FROZEN_LINK.slice(0, FROZEN_LINK.lastIndexOf('/')), FROZEN_LINK.split('/').at(-1) ?? ''];
  const text = inflateSync(Buffer.from(data, 'base64url'));
  let seed = 1;
  const below = (/** @type {number} */ limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const packed = (/** @type {Uint8Array} */ bytes) => `${start}/${deflateSync(bytes).toString('base64url')}`;
  const spoilt = () => {
    const at = '#/link/'.length + below(FROZEN_LINK.length - '#/link/'.length);
    return (
      FROZEN_LINK.slice(0, at) + ['', '%', '/', '%00', 'A', '<b>'][below(6)] + FROZEN_LINK.slice(at + 1 + below(3))
    );
  };
  const rewritten = () => packed(Uint8Array.from(text, (byte) => (below(40) ? byte : below(256))));
  const count = Number(process.env.CHESS_TUTOR_SEEDS ?? 15);
  const links = [packed(Buffer.alloc(64 << 20)), '#/link/', '#/link/a/'];
  for (let at = 0; at < count; at += 1) links.push(spoilt(), rewritten());
  const pupil = await Pointer.at(browser, host.address);
  for (const link of links) {
    await pupil.go('progress');
    await pupil.go(host.address + link);
    await pupil.page.locator('.activity .ask, .notices .wrong').first().waitFor();
    await pupil.settled();
  }
});
