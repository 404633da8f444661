// A class from its list of names to its report, with work from the static site.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, PHONE, Pointer } from './browser.js';
import { command, hosted, scratchFolder, served } from './hosts.js';

const browser = await launch();
after(() => browser.close());

const KNIGHTS = `title = "Knights"
[[step]]
kind = "attacks"
board = "white: Na1"
square = "a1"
[[step]]
kind = "mate"
in = 1
board = "white: Kg6 Rb1; black: Kh8"`;

test('a class goes from its list of names to its report', async (t) => {
  const folder = join(scratchFolder(), '4B');
  mkdirSync(folder);
  writeFileSync(join(folder, 'knights.toml'), KNIGHTS);
  const [host, site] = await Promise.all([served(['--class', folder]), hosted()]);
  t.after(() => Promise.all([host.stop(), site.stop()]));
  const door = host.address.split('#')[0];

  const teacher = await Pointer.at(browser, host.address);
  assert.equal(teacher.page.url(), `${door}#/teacher`);
  await teacher.audit();
  await teacher.page.getByLabel("Paste your pupils' names").fill('1. Ana\n2. Ana\n3. Bo <b>\n4. Chen\n5. Dara');
  await teacher.press('Add them to the class');
  await teacher.audit();
  await teacher.press('Cards to print');
  await teacher.audit();
  assert.equal(await teacher.text('.cards h2'), 'Ana (1)\nAna (2)\nBo <b>\nChen\nDara');
  const codes = (await teacher.text('.cards code')).split('\n');
  const link = await teacher.page.locator('.cards li').nth(2).getAttribute('data-link');

  await teacher.press('Assignments');
  await teacher.choose('What to set', 'Names of the squares');
  await teacher.write('How many', '2');
  await teacher.page.getByLabel('A test').check();
  await teacher.press('Set it');
  await teacher.choose('What to set', 'Knights');
  await teacher.write('Due on', '2027-01-15');
  await teacher.press('Set it');
  await teacher.audit();
  await teacher.press('For home');
  await teacher.page.getByLabel('The address of that web site').fill(site.address);
  await teacher.press('Change');
  const homework = await teacher.page.getByLabel('Make a link').inputValue();
  await teacher.audit();
  await teacher.press('Close');
  await teacher.go('teacher/results');

  const ana = await Pointer.at(browser, door, PHONE);
  await ana.write('The code on your card', 'BBBB-BBBB');
  await ana.press('Go in');
  assert.match(await ana.text('.notices'), /No card has that code/);
  await ana.audit();
  await ana.write('The code on your card', codes[0].toLowerCase());
  await ana.press('Go in');
  await ana.page.getByText('Set by your teacher').waitFor();
  await ana.audit();
  await ana.page.getByRole('link', { name: 'Knights' }).tap();
  await ana.make('b2, c3');
  const bo = await Pointer.at(browser, String(link), PHONE);
  await bo.page.getByRole('link', { name: 'Knights' }).tap();
  await bo.make('b3, c2, Continue, b1b7');
  await bo.page.getByRole('gridcell', { name: 'b1, the white rook' }).waitFor();
  await bo.make('b1b8');
  await teacher.page.getByRole('heading', { name: 'Finished (1)' }).waitFor();
  assert.match(
    await teacher.text('.groups'),
    /Stuck now \(1\)\s+Ana \(1\)[\s\S]*Not started \(3\)\s+Ana \(2\) · Chen · Dara/,
  );
  assert.match(await teacher.text('article'), /1× b2/);

  const atHome = await Pointer.at(browser, homework, PHONE);
  await atHome.page.getByRole('grid').waitFor();
  await atHome.make('b3, c2, Continue, b1b8, Settings');
  await atHome.page.getByLabel('Your name').fill('Ana');
  await teacher.give('Add work from home', 'Ana.json', await atHome.saved('Save my work as a file'));
  await teacher.audit();
  await teacher.operate(teacher.page.getByRole('dialog').getByRole('button', { name: 'Ana (2)' }));
  await teacher.page.getByRole('heading', { name: 'Finished (2)' }).waitFor();
  await teacher.audit();
  assert.match(await teacher.saved('Save as a page'), /Bo &lt;b&gt;/);

  await bo.go('home');
  await bo.page.getByRole('link', { name: '(test)' }).tap();
  await bo.make('a, 1, Back to the start');
  assert.match(await bo.text('.notices'), /Finish the test first/);
  await bo.make('Close, a, 1');
  await teacher.choose('Assignment', 'All their work');
  await teacher.page.getByRole('columnheader', { name: '(test)' }).waitFor();
  assert.equal(await teacher.saved('Save every answer'), command(['report', folder, '--csv', '-']));
  await teacher.audit();
  await teacher.press('Bo <b>');
  assert.match(await teacher.text('dialog'), /Week of/);
  await teacher.audit();

  await teacher.make('Close, Pupils, Ana (1)');
  await teacher.audit();
  await teacher.make('Replace the card, Replace the card');
  await ana.make('b3');
  assert.equal(await ana.text('h1'), 'Join your class');
  await bo.make('Settings');
  await bo.press('Leave, so that someone else can use this device');
  await bo.reload();
  assert.equal(await bo.text('h1'), 'Join your class');
});
