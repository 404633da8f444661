// A lost connection says so, loses no answer, and counts none twice.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, Pointer } from './browser.js';
import { command, served } from './hosts.js';

const browser = await launch();
after(() => browser.close());

/** @param {string} home */
function answersIn(home) {
  return JSON.parse(command(['progress', '--json'], home)).attempts;
}

/** @param {import('node:test').TestContext} t */
async function atFirstExercise(t) {
  const host = await served();
  t.after(host.stop);
  const learner = await Pointer.at(browser, host.address);
  await learner.make('Start, Continue');
  return { host, learner };
}

test('an answer whose reply is lost is sent again, even after a reload, and counts once', async (t) => {
  const { host, learner } = await atFirstExercise(t);
  await learner.page.route('**/api/visit', async (route) => {
    await route.fetch({ headers: { ...route.request().headers(), Origin: new URL(host.address).origin } });
    await route.abort();
  });
  await learner.touch('d3');
  await learner.page.getByText('The connection is lost').waitFor();
  await learner.page.unrouteAll({ behavior: 'wait' });
  await learner.reload();
  assert.match(await learner.text('.reply .wrong'), /rook/);
  assert.equal(answersIn(host.home), 1);
});

test('an answer that is given while the server is down counts when it is back', async (t) => {
  const { host, learner } = await atFirstExercise(t);
  await host.stop();
  await learner.touch('c6');
  await learner.page.getByText('The connection is lost').waitFor();
  t.after((await served([], host.home, new URL(host.address).port)).stop);
  await learner.settled();
  assert.match(await learner.text('.reply .right'), /\w/);
  assert.equal(await learner.text('.notices'), '');
  assert.equal(answersIn(host.home), 1);
});
