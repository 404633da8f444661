// The bar under an activity: the commonest buttons, a menu with the rest, and the button that goes on.

import { addressOf, pushButton, sheet, writingLine } from './controls.js';
import { h } from './dom.js';
import { hasIcon, icon } from './icons.js';
import { act, answer } from './tutor.js';
import { word } from './words.js';

/** @import { ActivityScreen, Button } from './types.js' */

const IN_VIEW = 3;

/**
 * @param {ActivityScreen} screen
 * @param {Button[]} buttons
 * @param {(button: Button) => void} press
 */
function openMenu(screen, buttons, press) {
  sheet(word('more'), (close) => {
    /** @param {Button} button */
    const item = (button) => {
      const choose = () => {
        close();
        press(button);
      };
      return pushButton(button.label, choose, { 'data-button': button.id });
    };
    /** @param {string} text */
    const write = (text) => {
      close();
      if (text.trim()) answer({ kind: 'write', text });
    };
    return [
      h(
        'div',
        { class: 'menu' },
        buttons.map(item),
        screen.test && h('a', { class: 'button', href: addressOf(screen.test), onclick: close }, word('as-test')),
      ),
      writingLine(word('write'), '', word('send'), write),
    ];
  });
}

/**
 * @param {ActivityScreen} screen
 * @param {(button: Button) => void} press
 */
export function toolbar(screen, press) {
  const { way, buttons } = screen;
  const inView = buttons.filter((button) => hasIcon(button.id)).slice(0, IN_VIEW);
  const others = buttons.filter((button) => !inView.includes(button));
  /** @param {Button} button */
  const tool = (button) =>
    pushButton([icon(button.id), h('span', {}, button.label)], () => press(button), {
      class: 'tool',
      'data-button': button.id,
    });
  const isOver = way === 'over' || way === 'nothing';
  return [
    buttons.length > 0 &&
      pushButton([icon('more'), h('span', {}, word('more'))], () => openMenu(screen, others, press), {
        class: 'tool',
        'data-button': 'more',
      }),
    ...inView.map(tool),
    way === 'over' && screen.repeats && pushButton(word('again'), () => act({ kind: 'restart' }), { class: 'wide' }),
    way === 'go-on' && pushButton(word('go-on'), () => answer({ kind: 'go-on' }), { class: 'primary wide' }),
    isOver && h('a', { class: 'button primary wide', href: addressOf('home') }, word('done')),
  ];
}
