// What holds over both transports: games, reloading, the back button, files, text that stays text, and axe-core.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { DESKTOP, launch, PHONE, Pointer } from './browser.js';
import { command, scratchFolder, TRANSPORTS } from './hosts.js';

const browser = await launch();
after(() => browser.close());

const KNIGHT = '[[step]]\nkind = "attacks"\nboard = "white: Nb1"\nsquare = "b1"\n';

for (const [transport, start] of TRANSPORTS) {
  /**
   * @param {string} name
   * @param {(learner: Pointer) => Promise<void>} body
   */
  const onPage = (name, body) =>
    test(`${transport}: ${name}`, async (t) => {
      const host = await start();
      t.after(host.stop);
      const learner = await Pointer.at(browser, host.address, PHONE);
      t.after(() => learner.page.context().close());
      await body(learner);
    });

  onPage('a game shows dots, explains an illegal move, warns of a blunder and outlives a reload', async (learner) => {
    await learner.make('Play, Start, g1');
    assert.equal(await learner.label('f3'), 'f3, empty, can move here');
    await learner.make('g3');
    assert.match(await learner.text('.reply'), /knight/);
    assert.match(String(await learner.label('g1')), /white knight/);
    await learner.go('play/friend');
    await learner.make('f2f3, e7e5, g2g4');
    assert.match(await learner.text('.ask'), /Take your move back/);
    await learner.make('No');
    await learner.reload();
    await learner.make('d8h4');
    assert.match(await learner.text('.story'), /checkmate/i);
    await learner.go('play/1');
    await learner.make('e2e4');
    assert.match(await learner.text('.ask'), /2/);
  });

  onPage('a refutation is played out and taken back', async (learner) => {
    await learner.press('Settings');
    const board = 'white: Kg1 Qd1 f2 g2 h2; black: Kg8 Qd8 f7 g7 h7';
    await learner.give('Open a lesson file', 'a.toml', `title = "a"\n[[step]]\nkind = "good-move"\nboard = "${board}"`);
    await learner.make('d1');
    assert.equal(await learner.page.locator('.dot').count(), 0);
    await learner.make('d6');
    await learner.page.getByRole('gridcell', { name: 'd6, the black queen' }).waitFor();
    await learner.page.getByRole('gridcell', { name: 'd1, the white queen' }).waitFor();
  });

  onPage('reloading keeps the step and its work, and the back button leaves it', async (learner) => {
    await learner.make('Start, Continue, c6, Continue');
    const step = await learner.text('.count');
    await learner.reload();
    assert.equal(await learner.text('.count'), step);
    await learner.page.goBack();
    await learner.settled();
    assert.match(await learner.text('.welcome'), /Next up\s+The board/);
    await learner.page.goForward();
    await learner.settled();
    assert.equal(await learner.text('.count'), step);
  });

  onPage('a sprint ends by itself, and a pasted game is gone through', async (learner) => {
    await learner.go('drill/square-color+2+seconds');
    await learner.press('Continue');
    await learner.page.getByRole('button', { name: 'Again' }).waitFor();
    await learner.go('paste');
    await learner.page.getByRole('textbox').fill('1. f3 e5 2. g4 Qh4#');
    await learner.press('Find my mistakes');
    await learner.make('White');
    assert.match(await learner.text('.story'), /g4/);
    await learner.make('g2g3');
    assert.match(await learner.text('.reply .right'), /good move/);
  });

  onPage('the free board is set up and asked about', async (learner) => {
    await learner.go('board');
    await learner.make('More, Empty the board, Put a piece, the black rook, d5, Done, What does it attack?, d5');
    assert.match(String(await learner.label('d1')), /attacked/);
  });

  onPage("a lesson's words and a learner's name stay text", async (learner) => {
    const hostile = '<img src=x onerror=alert(1)><script>alert(1)</script>';
    await learner.press('Settings');
    await learner.page.getByLabel('Who is learning?').fill(hostile);
    await learner.make('Change, Settings');
    await learner.give('Open a lesson file', `${hostile}.toml`, `title = '${hostile}'\n${KNIGHT}text = '${hostile}'`);
    assert.ok((await learner.text('.story')).includes(hostile));
    await learner.reload();
    await learner.press('Back to the start');
    assert.equal(await learner.text('.learner'), hostile);
    assert.equal(await learner.page.locator('img, body script:not([type])').count(), 0);
  });

  onPage('a hand-in goes to the terminal and comes back from it', async (learner) => {
    await learner.make('Start, Continue, c6, Settings');
    await learner.page.getByLabel('Your name').fill('Ana');
    const saved = await learner.saved('Save my work as a file');
    const home = scratchFolder();
    writeFileSync(join(home, 'Ana.json'), saved);
    command(['progress', 'import', join(home, 'Ana.json')], home);
    const exported = command(['progress', 'export', '--learner', 'Ana'], home);
    assert.equal(JSON.parse(exported).questions.length, JSON.parse(saved).questions.length);
    await learner.press('Settings');
    await learner.give('Load saved work', 'Ana.json', exported);
    assert.match(await learner.text('.notices'), /has 1 answer/);
    assert.equal(await learner.text('.learner'), 'Ana');
  });

  for (const [colorScheme, screen, locale] of /** @type {const} */ ([
    ['light', PHONE, 'pt-BR'],
    ['dark', DESKTOP, 'es-MX'],
  ])) {
    test(`${transport}: axe-core finds nothing serious on any screen, in ${colorScheme} and ${locale}`, async (t) => {
      const host = await start();
      t.after(host.stop);
      const learner = await Pointer.at(browser, host.address, { ...screen, colorScheme, locale });
      assert.equal(await learner.page.getAttribute('html', 'lang'), locale.slice(0, 2));
      await learner.audit();
      await learner.go('drill/attacks+seed+1');
      await learner.make('a1, h8, h1');
      for (const route of ['home', 'drills', 'games', 'paste', 'progress', 'review', 'today', 'board', 'play/1']) {
        await learner.go(route);
        await learner.audit();
      }
      for (const button of ['more', 'settings']) {
        await learner.operate(learner.page.locator(`[data-button="${button}"]`));
        await learner.audit();
        await learner.page.keyboard.press('Escape');
      }
    });
  }
}
