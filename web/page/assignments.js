// Setting work, and sending it home.

import {
  addressOf,
  isConfirmed,
  labelled,
  linkBox,
  optionsOf,
  pushButton,
  segments,
  sheet,
  writingLine,
} from './controls.js';
import { fill, h } from './dom.js';
import { download, linkTo } from './files.js';
import { changeClass, teach } from './teaching.js';
import { word } from './words.js';

/** @import { Assignment, Choices, Class, Options } from './teacher-types.js' */

const DRILL = 'drill:';

/** @param {Choices} choices */
function assignmentForm({ own, course, drills, levels }) {
  /** @type {[string, Options][]} */
  const groups = [
    [word('my-lessons'), own],
    [word('course'), course],
    [word('drill-questions'), drills.map(([name, title]) => [DRILL + name, title])],
  ];
  /** @type {HTMLSelectElement} */
  const what = h(
    'select',
    { onchange: () => showDrillOptions() },
    groups
      .filter(([, options]) => options.length > 0)
      .map(([label, options]) => h('optgroup', { label }, optionsOf(options))),
  );
  const count = h('input', { type: 'number', min: 1, max: 50, value: 10 });
  const level = h('input', { type: 'number', min: 1, max: levels, value: 1 });
  const due = h('input', { type: 'date' });
  const drillOptions = h('div', { class: 'writing' });
  const remark = h('p', { class: 'remark' });
  let test = false;
  const isDrill = () => what.value.startsWith(DRILL);
  const showDrillOptions = () =>
    fill(drillOptions, isDrill() && [labelled(word('how-many'), count), labelled(word('level'), level)]);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const words = `${what.value.slice(DRILL.length)} count ${count.value} level ${level.value}`;
    changeClass({
      ...(isDrill() ? { kind: 'assign-drill', words } : { kind: 'assign', lesson: what.value }),
      test,
      due: due.value,
    });
  };
  /** @param {string} value */
  const chooseWay = (value) => {
    test = value === 'test';
    fill(remark, test && word('test-more'));
  };
  return h(
    'form',
    { class: 'box', onsubmit },
    h('h2', {}, word('new-assignment')),
    labelled(word('what'), what),
    drillOptions,
    segments(
      'way',
      word('taken-as'),
      [
        ['practice', word('practice')],
        ['test', word('test')],
      ],
      'practice',
      chooseWay,
    ),
    remark,
    labelled(word('due-date'), due),
    h('button', { class: 'primary' }, word('assign')),
  );
}

/** @param {Assignment} assignment */
async function openHomework(assignment) {
  const reply = await teach({ kind: 'homework', id: assignment.id });
  if (!reply) return;
  const { route, file } = reply.given;
  const { site } = reply.class;
  const link = site + (file ? await linkTo(file.name, file.text) : addressOf(route));
  sheet(assignment.title, (close) => [
    h('p', {}, word('for-home-more')),
    writingLine(word('site'), site, word('change'), async (address) => {
      close();
      if (await teach({ kind: 'site', address })) openHomework(assignment);
    }),
    site && linkBox(link),
    file && pushButton(word('save-file'), () => download(file)),
  ]);
}

/** @param {Assignment} assignment */
function assignmentBox(assignment) {
  const { id, title, isTest, isReady, due } = assignment;
  const date = h('input', {
    type: 'date',
    value: due,
    onchange: (event) => teach({ kind: 'postpone', id, due: event.target.value }),
  });
  const withdraw = async () =>
    (await isConfirmed(title, word('unassign-sure'), word('unassign'))) && changeClass({ kind: 'unassign', id });
  return h(
    'li',
    { class: 'box' },
    h('h2', {}, title),
    h(
      'div',
      { class: 'writing' },
      labelled(word('due-date'), date),
      isReady && h('a', { class: 'button', href: addressOf(`teacher/results/${id}`) }, word('results')),
      isReady && !isTest && pushButton(word('for-home'), () => openHomework(assignment)),
      pushButton(word('unassign'), withdraw),
    ),
  );
}

/**
 * @param {Class} room
 * @param {Choices} choices
 */
export function assignmentsScreen({ assignments }, choices) {
  const listed = h('ul', { class: 'stack' }, assignments.map(assignmentBox).reverse());
  return h(
    'div',
    { class: 'beside' },
    assignments.length > 0 ? listed : h('p', { class: 'box' }, word('nothing-set')),
    assignmentForm(choices),
  );
}
