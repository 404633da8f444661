// Chromium, and a learner in front of it who uses only a pointer or only a keyboard.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

/** @import { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core' */

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function browserPath() {
  return process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
}

export function launch() {
  return chromium.launch({ executablePath: browserPath() });
}

/** Someone who taps, or with no touch screen clicks and drags. */
export class Pointer {
  /** @type {string[]} */
  faults = [];

  /** @param {Page} page */
  constructor(page, touches = false) {
    this.page = page;
    this.touches = touches;
    page.setDefaultTimeout(Number(process.env.CHESS_TUTOR_PATIENCE ?? 60) * 1000);
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security|Trusted/.test(message.text()) && this.faults.push(message.text()),
    );
  }

  /**
   * @template {typeof Pointer} T
   * @this {T}
   * @param {Browser} browser
   * @param {string} address
   * @param {BrowserContextOptions} options
   */
  static async at(browser, address, options = DESKTOP) {
    const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...options });
    const learner = /** @type {InstanceType<T>} */ (new this(await context.newPage(), options.hasTouch));
    await learner.go(address);
    return learner;
  }

  /** Waits until the tutor has replied. */
  async settled() {
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await this.page.waitForSelector('body[aria-busy="false"]', { state: 'attached' });
    assert.deepEqual(this.faults, []);
  }

  /** @param {string} address A whole one, or a route. */
  async go(address) {
    await this.page.goto(address.includes('://') ? address : `${this.page.url().split('#')[0]}#/${address}`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** @param {Locator} control */
  async operate(control) {
    await (this.touches ? control.tap() : control.click());
  }

  /** @param {string} name A button's or a link's. */
  async press(name) {
    const named = { name, exact: true };
    await this.operate(this.page.getByRole('button', named).or(this.page.getByRole('link', named)).last());
    await this.settled();
  }

  /** @param {string} square */
  cell(square) {
    return this.page.locator(`[data-square="${square}"]`);
  }

  /** @param {string} square */
  async touch(square) {
    await this.operate(this.cell(square));
  }

  /** @param {string} move */
  async move(move) {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    if (this.touches) {
      await this.touch(from);
      await this.touch(to);
    } else {
      await this.cell(from).dragTo(this.cell(to));
    }
  }

  /** @param {string} gestures With commas between: a square, a move such as `e2e4`, or a button's name. */
  async make(gestures) {
    for (const gesture of gestures.split(', ')) {
      if (/^[a-h][1-8]$/.test(gesture)) await this.touch(gesture);
      else if (/^([a-h][1-8]){2}$/.test(gesture)) await this.move(gesture);
      else await this.press(gesture);
      await this.settled();
    }
  }

  /**
   * @param {string} name The button's that asks for it.
   * @param {string} file
   * @param {string | Buffer} contents
   */
  async give(name, file, contents) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.operate(this.page.getByRole('button', { name }));
    const before = await this.page.evaluate(() => document.body.textContent);
    await (await chooser).setFiles({ name: file, mimeType: 'text/plain', buffer: Buffer.from(contents) });
    await this.page.waitForFunction((text) => document.body.textContent !== text, before);
    await this.page.waitForTimeout(100);
    await this.settled();
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  async write(label, text) {
    await this.page.getByLabel(label, { exact: true }).last().fill(text);
  }

  /**
   * @param {string} label
   * @param {string} option
   */
  async choose(label, option) {
    await this.page.getByRole('combobox', { name: label }).first().selectOption({ label: option });
    await this.settled();
  }

  /** @param {string} name The button's that saves it. */
  async saved(name) {
    const downloaded = this.page.waitForEvent('download');
    await this.press(name);
    return readFileSync(await (await downloaded).path(), 'utf8');
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.page.locator(selector).allInnerTexts()).join('\n');
  }

  /** @param {string} square */
  label(square) {
    return this.cell(square).getAttribute('aria-label');
  }

  /** Fails on any serious finding of axe-core, and on anything wider than the window. */
  async audit() {
    await this.page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const { violations } = await this.page.evaluate('axe.run()');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      this.page.url(),
    );
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), this.page.url());
  }
}

/** Someone who gets about with Tab and the arrows, and acts with Enter. */
export class Typist extends Pointer {
  /** @param {Locator} control */
  async reach(control) {
    for (let presses = 0; !(await control.evaluate((its) => its.contains(document.activeElement))); presses += 1) {
      assert.ok(presses < 60, `Tab never reaches ${control}`);
      await this.page.keyboard.press('Tab');
    }
  }

  /** @param {Locator} control */
  async operate(control) {
    await this.reach(control);
    await this.page.keyboard.press('Enter');
  }

  /** @param {string} square */
  async touch(square) {
    await this.reach(this.page.getByRole('grid'));
    const [across, down] = await this.cell(square).evaluate((cell) => {
      const [to, from] = [cell, document.activeElement ?? cell].map((its) => its.getBoundingClientRect());
      return [Math.round((to.x - from.x) / to.width), Math.round((to.y - from.y) / to.height)];
    });
    const keys = [
      ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
      ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
    ];
    for (const key of [...keys, 'Enter']) await this.page.keyboard.press(key);
  }

  /** @param {string} move */
  async move(move) {
    await this.touch(move.slice(0, 2));
    await this.touch(move.slice(2));
  }
}
