// The control for each key of a step. It changes its field's value at once, and the tutor is told after that.

import { labelled, optionsOf, pushButton, toggle } from './controls.js';
import { fill, h } from './dom.js';
import { draft, sendEdit, typeEdit } from './draft.js';
import { icon } from './icons.js';
import { word } from './words.js';

/** @import { Child } from './dom.js' */
/** @import { Field } from './teacher-types.js' */

/**
 * One box for a plain text, or one for each language of a text that has several.
 * @param {string} label
 * @param {any} value
 * @param {(value: any) => void} onchange
 * @returns {HTMLElement}
 */
export function wordsBox(label, value, onchange, rows = 2) {
  if (value === null || typeof value !== 'object') {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => onchange(target.value);
    const attributes = { 'aria-label': label, oninput };
    return rows ? h('textarea', { rows, ...attributes }, value) : h('input', { type: 'text', value, ...attributes });
  }
  const boxes = Object.keys(value).map((lang) => {
    /** @param {string} text */
    const change = (text) => onchange(Object.assign(value, { [lang]: text }));
    return h('div', { class: 'line' }, h('code', {}, lang), wordsBox(`${label} (${lang})`, value[lang], change, rows));
  });
  return h('div', { class: 'stack' }, boxes);
}

/**
 * Rows that can be added to and deleted.
 * @template T
 * @param {T[]} items
 * @param {() => T} blank
 * @param {(at: number) => Child[]} contents
 * @param {() => void} onchange
 * @param {Child} extra Another way to add one.
 */
function growingList(items, blank, contents, onchange, extra = null) {
  const element = h('div', { class: 'stack' });
  /** @param {number} at */
  const remove = (at) => {
    items.splice(at, 1);
    show();
    onchange();
  };
  const add = () => {
    items.push(blank());
    show();
    /** @type {HTMLElement | null} */ (element.children[items.length - 1].querySelector('input, textarea'))?.focus();
  };
  /** @returns {unknown} */
  const show = () =>
    fill(
      element,
      items.map((_, at) =>
        h(
          'div',
          { class: 'line' },
          contents(at),
          pushButton(icon('bin'), () => remove(at), { class: 'plain', 'aria-label': word('remove') }),
        ),
      ),
      h('div', { class: 'row' }, pushButton(word('add'), add, { class: 'quiet' }), extra),
    );
  show();
  return element;
}

/** @param {Field} field */
function boardButton({ key, label, touch }) {
  const choose = () => sendEdit({ kind: 'look' }, () => ({ focus: draft.focus === key ? null : key }));
  const named = { class: 'quiet', 'data-focus': key, 'aria-label': `${word('on-board')}: ${label}` };
  return touch && pushButton([icon('board'), word('on-board')], choose, named);
}

/**
 * @param {Field} field
 * @param {(value: unknown) => void} change
 */
function textList({ label, value }, change) {
  const items = [value ?? []].flat();
  const changed = () => change(items.some(Boolean) ? items.filter(Boolean) : null);
  /** @param {number} at */
  const contents = (at) => [
    h('code', {}, at + 1),
    wordsBox(
      `${label} ${at + 1}`,
      items[at],
      (text) => {
        items[at] = text;
        changed();
      },
      1,
    ),
  ];
  return growingList(items, () => '', contents, changed);
}

/**
 * @param {Field} field
 * @param {(value: unknown) => void} change
 */
function replyList(field, change) {
  const pairs = Object.entries(field.value ?? {});
  const changed = () =>
    change(pairs.some(([answer]) => answer) ? Object.fromEntries(pairs.filter(([answer]) => answer)) : null);
  /** @param {number} at */
  const contents = (at) =>
    [word('wrong-answer'), `${field.label} ${at + 1}`].map((label, half) =>
      wordsBox(
        label,
        pairs[at][half],
        (text) => {
          pairs[at][half] = text;
          changed();
        },
        2 * half,
      ),
    );
  return growingList(pairs, () => /** @type {[string, any]} */ (['', '']), contents, changed, boardButton(field));
}

/** @param {Field} field */
export function fieldControl(field) {
  const { key, label, control, value, choices } = field;
  /** @param {unknown} given */
  const change = (given) => {
    field.value = given;
    const edit = { kind: 'set', key, value: given === '' ? null : given };
    return control === 'choice' || control === 'flag' ? sendEdit(edit) : typeEdit(key, edit);
  };
  if (control === 'flag') return toggle(label, value === true, (isOn) => change(isOn || null));
  if (control === 'texts' || control === 'replies') {
    return h(
      'fieldset',
      { class: control },
      h('legend', {}, label),
      (control === 'texts' ? textList : replyList)(field, change),
    );
  }
  if (control === 'choice') {
    const isOther = value && !choices.some(([name]) => name === value);
    const select = h(
      'select',
      { 'aria-label': label, onchange: ({ target }) => change(target.value) },
      optionsOf([['', '–'], ...choices], value),
    );
    if (isOther) select.append(h('option', { selected: true }, value));
    return labelled(label, select);
  }
  if (control === 'number') {
    const input = h('input', {
      type: 'number',
      min: 1,
      value,
      'aria-label': label,
      oninput: ({ target }) => change(target.value && Number(target.value)),
    });
    return labelled(label, input);
  }
  return h(
    'div',
    { class: 'writing' },
    labelled(label, wordsBox(label, value, change, control === 'text' ? 2 : 0)),
    boardButton(field),
  );
}
