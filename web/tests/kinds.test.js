// Every kind of exercise, with a wrong answer first: by pointer alone and by keyboard alone, over both transports.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { DESKTOP, launch, PHONE, Pointer, Typist } from './browser.js';
import { command, ROOT, scratchFolder, TRANSPORTS } from './hosts.js';

/** Each kind with its keys, a wrong answer and a right one. */
const STEPS = [
  ['name-square', 'square = "c6"', 'c, 5', 'c, 6'],
  ['square-color', 'square = "h1"', 'Dark', 'Light'],
  ['geometry', 'square = "a2"\nalong = "diagonals"', 'h1', 'b1, b3, c4, d5, e6, f7, g8'],
  ['setup', 'piece = "knight"\nside = "black"', 'a8', 'b8, g8'],
  ['attacks', 'board = "white: Na1"\nsquare = "a1"\nask = "count"', '1, 2, Check', '2, Check'],
  ['moves', 'board = "white: Ke1 Re2; black: Re4"\nsquare = "e2"', 'd2', 'e3, e4'],
  ['captures', 'board = "white: Bd4; black: d6 f6"\nsquare = "d4"', 'There are none', 'f6'],
  ['attackers', 'board = "white: Nf3 Re1 Bc4; black: e5"\nsquare = "e5"\nside = "white"', 'c4', 'e1, f3'],
  ['hanging', 'board = "white: Kg1 Rd1; black: Kg8 Nd5 Ba6"\nside = "black"', 'a6', 'd5'],
  ['pinned', 'board = "white: Kg1 Bb5; black: Ke8 Nc6 Nf6"\nside = "black"', 'f6', 'c6'],
  ['is-check', 'board = "white: Ke1; black: Ke8 Bb4"', 'No', 'Yes'],
  ['status', 'board = "white: Kf7 Qg6; black: Kh8"\nturn = "black"', 'Checkmate', 'Stalemate'],
  ['is-legal', 'board = "white: Ke1 Nb1; black: Ke8"\nmove = "Nb3"', 'Yes', 'No'],
  ['can-castle', 'board = "white: Ke1 Ra1 Rh1; black: Ke8 Ba6"', 'Both', 'Long'],
  ['result', 'board = "white: Ke1 Bc1; black: Ke8"', 'The game goes on', 'Too little material'],
  ['play', 'board = "white: Ke1 b7; black: Kh7"\ngoal = "promote"\npromote-to = "knight"', 'b7a8', 'b7b8, Knight'],
  ['all-moves', 'board = "white: Kc1 Ra1; black: Kh8"\ngoal = "check"', 'a1a2', 'a1a8'],
  ['place', 'board = "white: Kg6; black: Kh8"\npiece = "rook"\ngoal = "mate"', 'h1', 'a8'],
  ['mate', 'board = "kbK5/pp6/1P6/8/8/8/8/R7 w"\nin = 2\nview = "black"', 'a1a7', 'a1a6, b6b7'],
  ['line', 'board = "white: Ke1 Nd5 h2; black: Ke8 Ra8"\nmoves = "Nc7+ Kd7 Nxa8"', 'd5b4', 'd5c7, c7a8'],
  ['good-move', 'board = "white: Kg1 Qd1 f2 g2 h2; black: Kg8 Qd8 f7 g7 h7"', 'd1d6', 'd1d8'],
  ['route', 'board = "white: Nb1"\nstars = "c3 e4"', 'b3', 'c3, c3e4'],
  ['queens', 'count = 3', 'a1, h8', 'a1, b3, c5, d2'],
  ['tour', 'square = "a1"\nsize = 5', 'a2', 'TOUR'],
  ['choice', 'question = "Who moves first?"\noptions = ["White", "Black"]\nanswer = 1', 'B) Black', 'A) White'],
  ['endgame', 'board = "white: Kf7 Qg5; black: Kh8"\ngoal = "mate"', 'g5g6', 'g5g7'],
  ['game', 'board = "white: Kf7 Qg5 a4; black: Kh8 a5"\ngoal = "win"', 'g5g6', 'g5g7'],
];

// A step that covers a lesson is followed by no twin.
const LESSON = `title = "Every kind"
[[step]]
kind = "explain"
text = "Begin."
${STEPS.map(([kind, keys]) => `[[step]]\nkind = "${kind}"\ncovers = "rook"\n${keys}\n`).join('')}`;

const file = join(scratchFolder(), 'kinds.toml');
writeFileSync(file, LESSON);
/** @type {{steps: {kind: string, solution: string[]}[]}} */
const checked = JSON.parse(command(['check', '--json', file]));
const tour = checked.steps.find((step) => step.kind === 'tour')?.solution.map((jump) => jump.slice(-2)) ?? [];

const browser = await launch();
after(() => browser.close());

test('the lesson has every kind that the manual lists', () => {
  const table = readFileSync(join(ROOT, 'docs/reference/lesson-format.md'), 'utf8')
    .split('## Kinds')[1]
    .split('###')[0];
  const listed = [...table.matchAll(/^\| `([a-z-]+)`/gm)].map((match) => match[1]);
  assert.deepEqual(checked.steps.map((step) => step.kind).sort(), listed.sort());
});

for (const [transport, start] of TRANSPORTS) {
  // A finger taps twice to move, and a mouse drags.
  const screen = transport === 'served' ? PHONE : DESKTOP;
  for (const [means, Learner] of /** @type {const} */ ([
    ['pointer', Pointer],
    ['keyboard', Typist],
  ])) {
    test(`${transport}, by ${means} alone`, async (t) => {
      const host = await start();
      t.after(host.stop);
      const learner = await Learner.at(browser, host.address, screen);
      await learner.press('Settings');
      await learner.give('Open a lesson file', 'kinds.toml', LESSON);
      const place = await learner.page.locator('.board').boundingBox();
      for (const [kind, , wrong, right] of STEPS) {
        await learner.press('Continue');
        await learner.make(wrong);
        assert.match(await learner.text('.reply .wrong'), /\w+ \w+/, kind);
        if (means === 'pointer' && !['result', 'choice'].includes(kind))
          assert.deepEqual(await learner.page.locator('.board').boundingBox(), place, kind);
        if (means === 'keyboard' && transport === 'served') await learner.audit();
        await learner.make(right.replace('TOUR', tour.join(', ')));
        assert.match(await learner.text('.reply .right'), /\w/, kind);
      }
      await learner.press('Continue');
      assert.match(await learner.text('.story'), new RegExp(`${STEPS.length} of ${STEPS.length}`));
    });
  }
}
