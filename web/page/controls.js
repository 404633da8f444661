// The controls that several screens share.

import { fill, h } from './dom.js';
import { icon } from './icons.js';
import { word } from './words.js';

/** @import { Child } from './dom.js' */

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {import('./dom.js').Attributes} attributes
 */
export function pushButton(label, onclick, attributes = {}) {
  return h('button', { type: 'button', onclick, ...attributes }, label);
}

/** @param {string} route */
export function addressOf(route) {
  return `#/${encodeURI(route).replaceAll('#', '%23')}`;
}

/**
 * A large link with a drawing, a title and a line about it.
 * @param {string} route
 * @param {string} drawing
 * @param {string} title
 * @param {string} about
 */
export function card(route, drawing, title, about) {
  return h(
    'a',
    { class: 'card', href: addressOf(route) },
    icon(drawing),
    h('span', {}, h('strong', {}, title), h('small', {}, about)),
  );
}

/**
 * One of a few values, side by side.
 * @param {string} name
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onchange
 */
export function segments(name, legend, options, chosen, onchange) {
  const labels = options.map(([value, label]) =>
    h(
      'label',
      {},
      h('input', { type: 'radio', name, value, checked: value === chosen, onchange: () => onchange(value) }),
      h('span', {}, label),
    ),
  );
  return h('fieldset', { class: 'segments' }, h('legend', {}, legend), h('div', {}, labels));
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onchange
 */
export function toggle(label, isOn, onchange) {
  const box = h('input', { type: 'checkbox', checked: isOn, onchange: (event) => onchange(event.target.checked) });
  return h('label', { class: 'toggle' }, box, h('span', {}, label));
}

/**
 * A line to write on, and the button that sends it.
 * @param {string} label
 * @param {string} value
 * @param {string} action
 * @param {(text: string) => unknown} onsubmit
 */
export function writingLine(label, value, action, onsubmit) {
  const input = h('input', { type: 'text', value, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    onsubmit(input.value);
  };
  return h('form', { class: 'writing', onsubmit: submit }, labelled(label, input), h('button', {}, action));
}

/**
 * Opens a sheet over the page. It closes on Escape, on its button, or on a tap outside it.
 * @param {string} title
 * @param {(close: () => void) => (Child | Child[])[]} contents
 */
export function sheet(title, contents) {
  const dialog = h('dialog', { 'aria-label': title, onclose: (event) => event.target.remove() });
  const close = () => dialog.close();
  dialog.addEventListener('click', (event) => event.target === dialog && close());
  const heading = h(
    'div',
    { class: 'heading' },
    h('h2', {}, title),
    pushButton(icon('close'), close, { class: 'plain', 'aria-label': word('close') }),
  );
  document.body.append(fill(dialog, h('div', {}, heading, ...contents(close))));
  dialog.showModal();
  return dialog;
}

/**
 * Asks a question on a sheet. Closing it gives no answer.
 * @template T
 * @param {string} title
 * @param {string} question
 * @param {[value: T, label: string, style?: string][]} answers
 * @returns {Promise<T | undefined>}
 */
export function chosenAnswer(title, question, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map(([value, label, style]) => {
      const choose = () => {
        resolve(value);
        dialog.close();
      };
      return pushButton(label, choose, { class: style });
    });
    const dialog = sheet(title, () => [h('p', {}, question), h('div', { class: 'menu' }, buttons)]);
    dialog.addEventListener('close', () => resolve(undefined));
  });
}

/**
 * Asks before something that is hard to undo.
 * @param {string} title
 * @param {string} warning
 * @param {string} action
 */
export async function isConfirmed(title, warning, action) {
  return (
    (await chosenAnswer(title, warning, [
      [false, word('cancel')],
      [true, action, 'primary'],
    ])) === true
  );
}

/**
 * @param {Child | Child[]} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h('label', {}, h('span', {}, label), control);
}

/** @param {[value: string, label: string][]} options */
export function optionsOf(options, chosen = '') {
  return options.map(([value, label]) => h('option', { value, selected: value === chosen }, label));
}

/**
 * A link to copy, which is selected whole at a touch.
 * @param {string} link
 */
export function linkBox(link) {
  return h(
    'textarea',
    { readonly: true, rows: 4, 'aria-label': word('copy-link'), onfocus: (event) => event.target.select() },
    link,
  );
}
