// The native build and the WebAssembly one give the same frames for the whole course.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { SITE, served } from './hosts.js';

/** @import { Action, Reply } from '../page/types.js' */

/** The site's own worker, run here with nothing to listen to. */
function wasmCore() {
  const source = readFileSync(join(SITE, 'worker.js'), 'utf8');
  const loader = runInThisContext(`(function (addEventListener) { ${source}; return wasm_bindgen; })`)(() => {});
  loader.initSync({ module: gunzipSync(readFileSync(join(SITE, 'core.bin'))) });
  return new loader.Core();
}

/** @type {Record<string, Action>} */
const ATTEMPTS = {
  square: { kind: 'square', square: 'd5' },
  name: { kind: 'square', square: 'd5' },
  route: { kind: 'square', square: 'd5' },
  number: { kind: 'number', value: 3 },
  option: { kind: 'option', index: 0 },
};

/**
 * Some move of the side whose turn it is, which is seldom right and not always legal.
 * @param {import('../page/types.js').ActivityScreen} screen
 * @returns {Action}
 */
function someMove({ board, turn }) {
  const from = (board?.pieces ?? '').search(turn === 'black' ? /[a-z]/ : /[A-Z]/);
  const name = (/** @type {number} */ index) => `${'abcdefgh'[index % 8]}${Math.floor(index / 8) + 1}`;
  return { kind: 'move', uci: name(Math.max(from, 0)) + name(from < 56 ? from + 8 : from - 8) };
}

test('the native and the WebAssembly build give the same frames for the whole course', async (t) => {
  const host = await served();
  t.after(host.stop);
  const core = wasmCore();
  let frames = 0;
  /** @type {Reply} */
  let reply;

  /** @param {Action} action */
  const send = async (action, route = reply.route) => {
    const key = reply?.screen.kind === 'activity' ? reply.screen.key : '';
    const body = JSON.stringify({ id: String(frames++), visit: 'a', route, key, action });
    const native = fetch(`${host.address}api/visit`, {
      method: 'POST',
      body,
      headers: { Origin: new URL(host.address).origin },
    });
    // The request leaves while the other build is at work.
    await new Promise((resolve) => setImmediate(resolve));
    const own = core.handle(body, [], Date.now(), 0);
    core.written();
    reply = JSON.parse(await (await native).text());
    assert.deepEqual(JSON.parse(own), reply);
    return reply.screen;
  };

  const home = await send({ kind: 'open' }, 'home');
  const lessons = home.kind === 'home' ? home.parts.flatMap((part) => part.lessons) : [];
  for (const [at, { route }] of [...lessons, { route: 'play/3+black' }].entries()) {
    await send({ kind: 'language', code: ['en', 'pt', 'es'][at % 3] });
    let screen = await send({ kind: 'open' }, route);
    /** The step that has been answered. A question with its number is a twin. */
    let answered = 0;
    while (screen.kind === 'activity' && screen.step) {
      if (screen.way === 'go-on') {
        screen = await send({ kind: 'go-on' });
      } else if (screen.step[0] === answered) {
        screen = await send({ kind: 'button', id: 'skip' });
      } else {
        answered = screen.step[0];
        screen = await send(ATTEMPTS[screen.way] ?? someMove(screen));
        if (screen.kind === 'activity' && screen.way !== 'go-on')
          screen = await send({ kind: 'button', id: 'solution' });
      }
    }
  }
  assert.ok(lessons.length > 70 && frames > 2000, `${frames} frames`);
});
