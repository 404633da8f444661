// The editor's screen: the steps, the board, and the form with what the tutor makes of it.
// It is made once and then brought up to date, so nothing that is being typed is drawn over.

import { blocksOf } from './blocks.js';
import { addressOf, labelled, optionsOf, pushButton } from './controls.js';
import { fill, h } from './dom.js';
import {
  draft,
  isAhead,
  mayUndo,
  openDraft,
  recallDraft,
  resumeDraft,
  sendEdit,
  typeEdit,
  undoEdit,
  watchDraft,
} from './draft.js';
import { EditorBoard } from './editor-board.js';
import { fieldControl, wordsBox } from './editor-fields.js';
import { noticeOutsideChange, openEditorMenu, saveDraft, textForm, tryDraft } from './editor-files.js';
import { icon } from './icons.js';
import { isTeacher } from './membership.js';
import { inTab } from './memory.js';
import { showPage } from './sections.js';
import { word } from './words.js';

/** @import { EditedLesson, EditedStep, EditorReply, Field } from './teacher-types.js' */

/**
 * @param {string} drawing
 * @param {string} label
 * @param {() => unknown} onclick
 */
function iconButton(drawing, label, onclick) {
  return pushButton(icon(drawing), onclick, { class: 'plain', 'aria-label': label, title: label });
}

class EditorScreen {
  title = h('div', { class: 'lesson-title' });
  status = h('small');
  undo = iconButton('undo', word('undo'), undoEdit);
  steps = h('ol');
  board = new EditorBoard();
  kind = h('select', { onchange: (event) => sendEdit({ kind: 'ask', name: event.target.value }) });
  groups = [0, 1, 2].map(() => h('div', { class: 'stack' }));
  preview = h('div', { class: 'stack', 'aria-live': 'polite' });
  previewBox = h('section', { class: 'box preview' }, h('h2', {}, word('preview')), this.preview);
  form = h(
    'section',
    { class: 'stack step-form' },
    h('div', { class: 'box' }, labelled(word('what-to-ask'), this.kind), this.groups[0]),
    this.previewBox,
    h('div', { class: 'box' }, this.groups[1], h('details', {}, h('summary', {}, word('more')), this.groups[2])),
  );
  list = h(
    'section',
    { class: 'stack steps', 'aria-label': word('steps') },
    this.steps,
    pushButton([icon('put'), word('add-step')], () => sendEdit({ kind: 'add' })),
    h(
      'div',
      { class: 'row' },
      iconButton('up', word('earlier'), () => sendEdit({ kind: 'move', to: Math.max(draft.step - 1, 0) })),
      iconButton('down', word('later'), () => sendEdit({ kind: 'move', to: draft.step + 1 })),
      iconButton('copy', word('copy-step'), () => sendEdit({ kind: 'copy' })),
      iconButton('bin', word('remove-step'), () => sendEdit({ kind: 'remove' }, { focus: null })),
    ),
  );
  main = h('main');
  element = h(
    'div',
    { class: 'editor' },
    h(
      'header',
      {},
      h(
        'a',
        {
          class: 'button plain',
          href: addressOf(isTeacher() ? 'teacher/lessons' : 'home'),
          'aria-label': word('home'),
        },
        icon('home'),
      ),
      h('h1', { class: 'unseen' }, word('editor')),
      this.title,
      h('span', { class: 'thought' }, word('thinking')),
      this.status,
      this.undo,
      pushButton(word('try'), tryDraft),
      pushButton(word('save'), saveDraft, { class: 'primary' }),
      iconButton('more', word('more'), openEditorMenu),
    ),
    this.main,
  );
  /** @type {Map<string, {field: Field, element: HTMLElement}>} */
  controls = new Map();
  /** What some parts were last drawn from. */
  drawn = { title: '', steps: '', step: '' };

  /** @param {EditorReply} reply */
  show({ lesson, problems }) {
    fill(this.status, draft.text === draft.saved ? draft.name : word('unsaved'));
    this.undo.disabled = !mayUndo();
    if (!lesson) {
      fill(this.main, h('div', { class: 'box whole' }, blocksOf(problems), textForm()));
      return;
    }
    const parts = lesson.current ? [this.list, this.board.element, this.form] : [this.list];
    if (this.main.lastChild !== parts.at(-1)) fill(this.main, parts);
    this.showTitle(lesson);
    this.showSteps(lesson);
    if (!lesson.current) return;
    this.board.show(lesson.current);
    this.showForm(lesson, lesson.current);
    fill(this.preview, blocksOf([...lesson.current.said, ...problems]));
    this.previewBox.hidden = !this.preview.firstChild;
  }

  /** @param {EditedLesson} lesson */
  showTitle({ title }) {
    if (JSON.stringify(title) === this.drawn.title || isAhead() || this.title.contains(document.activeElement)) return;
    this.drawn.title = JSON.stringify(title);
    /** @param {unknown} value */
    const change = (value) => {
      this.drawn.title = JSON.stringify(value);
      typeEdit('title', { kind: 'title', value });
    };
    fill(this.title, wordsBox(word('title'), title, change, 0));
  }

  /** @param {EditedLesson} lesson */
  showSteps({ steps }) {
    if (JSON.stringify(steps) !== this.drawn.steps) {
      this.drawn.steps = JSON.stringify(steps);
      const entries = steps.map(({ kind, about }, step) =>
        h(
          'li',
          {},
          pushButton([h('b', {}, `${step + 1}. ${kind}`), h('small', {}, about)], () =>
            sendEdit({ kind: 'look' }, { step, focus: null }),
          ),
        ),
      );
      fill(this.steps, entries);
    }
    this.steps.querySelectorAll('button').forEach((button, at) => {
      button.setAttribute('aria-pressed', String(at === draft.step));
    });
    const own = /** @type {HTMLElement | undefined} */ (this.steps.children[draft.step]);
    this.steps.scrollTo(
      (own?.offsetLeft ?? 0) - this.steps.clientWidth / 3,
      (own?.offsetTop ?? 0) - this.steps.clientHeight / 2,
    );
  }

  /**
   * @param {EditedLesson} lesson
   * @param {EditedStep} step
   */
  showForm({ kinds }, { kind, form }) {
    const which = `${draft.step} ${kind}`;
    if (which !== this.drawn.step) {
      this.drawn.step = which;
      this.controls.clear();
      fill(this.kind, !kind && h('option'), optionsOf(kinds, kind ?? ''));
      for (const group of this.groups) fill(group);
    }
    form.forEach((fields, at) => {
      for (const field of fields) this.showField(field, this.groups[at]);
    });
    for (const button of this.form.querySelectorAll('[data-focus]')) {
      button.setAttribute('aria-pressed', String(button.getAttribute('data-focus') === draft.focus));
    }
  }

  /**
   * @param {Field} field
   * @param {HTMLElement} group
   */
  showField(field, group) {
    const old = this.controls.get(field.key);
    const isTypedIn = old?.element.querySelector(':is(input, textarea):focus');
    if (old && (isTypedIn || isAhead() || JSON.stringify(old.field) === JSON.stringify(field))) return;
    const element = fieldControl(field);
    if (old) old.element.replaceWith(element);
    else group.append(element);
    this.controls.set(field.key, { field, element });
  }
}

export async function showEditor() {
  inTab.set('trying', null);
  /** @type {EditorScreen | undefined} */
  let screen;
  watchDraft((reply) => {
    if (location.hash !== addressOf('editor')) return;
    // Its labels come with the first reply.
    screen ??= new EditorScreen();
    showPage(word('editor'), screen.element);
    screen.show(reply);
  });
  await (recallDraft() ? resumeDraft() : openDraft({ kind: 'new' }));
  noticeOutsideChange();
}

addEventListener('focus', () => location.hash === addressOf('editor') && noticeOutsideChange());
