// The answers that are not given on the board: options, a number, a square's name, and the piece for a promotion.

import { FILES } from './board.js';
import { pushButton } from './controls.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { pieceImage } from './pieces.js';
import { answer } from './tutor.js';
import { word } from './words.js';

/** @import { ActivityScreen } from './types.js' */

/** Options with more letters than this, all together, stand one under another. */
const SHORT = 48;

/** @param {ActivityScreen} screen */
export function hasLongOptions({ options }) {
  return options.map((option) => option.label).join('').length > SHORT;
}

/** @param {ActivityScreen} screen */
function optionButtons(screen) {
  const buttons = screen.options.map(({ label, piece }, index) =>
    pushButton([piece && pieceImage(piece), h('span', {}, label)], () => answer({ kind: 'option', index }), {
      'data-option': index,
    }),
  );
  const isAside = screen.way !== 'option' && screen.way !== 'promotion';
  const isTall = hasLongOptions(screen) && screen.options.some((option) => option.label.length > SHORT / 2);
  return h('div', { class: `options ${screen.way} ${isAside ? 'aside' : ''} ${isTall ? 'tall' : ''}` }, buttons);
}

/**
 * Lets a real keyboard press a pad's keys too.
 * @param {HTMLElement} pad
 */
function withKeys(pad) {
  pad.addEventListener('key', (event) => {
    const { detail } = /** @type {CustomEvent<string>} */ (event);
    const key = [...pad.querySelectorAll('button')].find((button) => button.dataset.key === detail);
    key?.click();
    (pad.querySelector('.primary') ?? key)?.dispatchEvent(new Event('wanted'));
  });
  return pad;
}

/** A letter and then a number, or the other way round. */
function namePad() {
  const chosen = ['', ''];
  /**
   * @param {string[]} keys
   * @param {number} part
   */
  const row = (keys, part) => {
    const buttons = keys.map((key) => {
      const choose = () => {
        chosen[part] = key;
        for (const button of buttons) button.setAttribute('aria-pressed', String(button.dataset.key === key));
        if (chosen.every(Boolean)) answer({ kind: 'square', square: chosen.join('') });
      };
      return pushButton(key, choose, { 'data-key': key, 'aria-pressed': 'false' });
    });
    return buttons;
  };
  return withKeys(h('div', { class: 'pad names' }, row(FILES, 0), row([...'12345678'], 1)));
}

function numberPad() {
  const shown = h('output', { 'aria-live': 'polite' });
  const check = pushButton(word('check'), () => shown.value && answer({ kind: 'number', value: Number(shown.value) }), {
    class: 'primary',
  });
  check.addEventListener('wanted', () => check.focus());
  /** @param {string} value */
  const write = (value) => {
    shown.value = value.slice(0, 3);
  };
  /** @param {string} keys */
  const digits = (keys) => [...keys].map((key) => pushButton(key, () => write(shown.value + key), { 'data-key': key }));
  const erase = pushButton(icon('erase'), () => write(shown.value.slice(0, -1)), {
    'data-key': 'Backspace',
    'aria-label': word('erase'),
  });
  return withKeys(h('div', { class: 'pad numbers' }, digits('12345'), shown, erase, digits('67890'), check));
}

/** @param {ActivityScreen} screen */
export function answerControls(screen) {
  if (screen.way === 'name') return namePad();
  if (screen.way === 'number') return numberPad();
  return screen.options.length > 0 && optionButtons(screen);
}
