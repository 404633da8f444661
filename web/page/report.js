// The class's results as they are drawn. A result has a sign as well as a colour.

import { warningOf } from './blocks.js';
import { Board } from './board.js';
import { pushButton, sheet } from './controls.js';
import { h, measured } from './dom.js';
import { barRow, chartBox } from './progress.js';
import { teach } from './teaching.js';
import { word } from './words.js';

/** @import { ExerciseResults, PupilResults, Results, WrongAnswer } from './teacher-types.js' */

/**
 * @param {string} title
 * @param {string[]} names
 */
function groupBox(title, names) {
  return chartBox(`${title} (${names.length})`, h('p', {}, names.join(' · ') || word('nobody')));
}

/**
 * One pupil's whole term, whatever the results are narrowed to.
 * @param {string} label
 */
async function openTerm(label) {
  const id = (await teach({ kind: 'look' }))?.class.pupils.find((pupil) => pupil.label === label)?.id;
  /** @type {Results | undefined} */
  const term = id && (await teach({ kind: 'term', id }))?.given;
  if (!term) return;
  const { lessons, pupils } = term;
  const [{ name, weeks, habit, scores }] = pupils;
  const done = scores.map(
    (score, at) => score && h('li', {}, h('span', {}, lessons[at].title), h('b', {}, scoreOf(score))),
  );
  sheet(name, () => [
    habit && h('p', {}, `${word('habit')}: ${habit}`),
    weeks.length > 0 && chartBox(word('weeks'), h('ul', { class: 'bars' }, weeks.map(barRow))),
    done.some(Boolean) ? chartBox(word('lessons'), h('ul', { class: 'bars' }, done)) : h('p', {}, word('not-started')),
  ]);
}

/** @param {PupilResults['scores'][number]} score */
function scoreOf(score) {
  return score ? `${score.said}${score.isFinished ? '' : ' …'}` : '–';
}

/** @param {Results} results */
function pupilTable({ lessons, numbers, outcomes, pupils }) {
  const columns = [
    word('pupil-name'),
    ...lessons.map(({ title }) => title),
    ...numbers,
    word('first-try'),
    word('minutes'),
    word('last-active'),
  ];
  /** @param {PupilResults} pupil */
  const row = (pupil) =>
    h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        pushButton(pupil.name, () => openTerm(pupil.name), { class: 'quiet' }),
      ),
      pupil.scores.map((score) => h('td', {}, scoreOf(score))),
      pupil.outcomes.map((at) =>
        h('td', { class: `outcome ${outcomes[at].name}`, 'aria-label': outcomes[at].label }, outcomes[at].sign),
      ),
      [pupil.firstTry, pupil.minutes, pupil.lastActive].map((cell) => h('td', {}, cell)),
    );
  const head = h(
    'tr',
    {},
    columns.map((title) => h('th', { scope: 'col' }, title)),
  );
  const legend = outcomes.map(({ name, sign, label }) =>
    h('span', {}, h('i', { class: `outcome ${name}` }, sign), label),
  );
  return chartBox(word('pupils'), [
    numbers.length > 0 && h('p', { class: 'row legend' }, legend),
    h('div', { class: 'scroll', tabindex: 0 }, h('table', {}, h('thead', {}, head), h('tbody', {}, pupils.map(row)))),
  ]);
}

/** @param {WrongAnswer[]} answers */
function answerList(answers) {
  /** @param {WrongAnswer} answer */
  const item = ({ count, given, why, names }) =>
    h('li', {}, h('b', {}, `${count}× ${given}`), why && ` ${why}`, h('small', {}, names));
  return answers.length > 0 && h('ul', { class: 'given' }, answers.map(item));
}

/**
 * @param {ExerciseResults} exercise
 * @param {Results['outcomes']} outcomes
 */
function exerciseBox({ title, board, question, solution, counts, wrong, unjudged }, outcomes) {
  const picture = new Board(false);
  if (board) picture.draw(board);
  const parts = outcomes.map(({ name, sign, label }, at) => {
    const part = h(
      'span',
      { class: `outcome ${name}`, title: label, role: 'img', 'aria-label': `${label}: ${counts[at]}` },
      `${sign} ${counts[at]}`,
    );
    return counts[at] > 0 && measured(part, { part: counts[at] });
  });
  return h(
    'article',
    { class: 'box' },
    h('h3', {}, title),
    h('div', { class: 'shares' }, parts),
    board && picture.element,
    h('p', { class: 'said' }, question),
    solution && h('small', {}, solution),
    answerList(wrong),
    unjudged.length > 0 && [h('b', {}, word('unjudged')), answerList(unjudged)],
  );
}

/**
 * @param {Results} results
 * @param {boolean} isAssignment Whether they are those of one assignment.
 */
export function reportOf(results, isAssignment) {
  const { figures, notes, stuck, mistakes, lessons, numbers, outcomes, pupils, exercises } = results;
  const idle = pupils.filter(({ lastActive }) => !lastActive).map(({ name }) => name);
  const { absent = idle, begun = [], finished = [] } = (isAssignment && lessons[0]) || {};
  const troubles = stuck.map(([name, trouble]) => h('li', {}, h('b', {}, name), h('small', {}, trouble)));
  return [
    ...notes.map(warningOf),
    h(
      'ul',
      { class: 'figures' },
      figures.map(([figure, what]) => h('li', {}, h('b', {}, figure), h('small', {}, what))),
    ),
    h(
      'div',
      { class: 'tiles groups' },
      chartBox(
        `${word('stuck')} (${stuck.length})`,
        stuck.length > 0 ? h('ul', { class: 'given' }, troubles) : h('p', {}, word('nobody')),
      ),
      groupBox(word('not-started'), absent),
      isAssignment && [groupBox(word('at-work'), begun), groupBox(word('have-finished'), finished)],
    ),
    pupils.length > 0 && pupilTable(results),
    mistakes.length > 0 && chartBox(word('mistakes'), h('ul', { class: 'bars' }, mistakes.map(barRow))),
    exercises.length > 0 && h('h2', {}, numbers.length > 0 ? word('exercises') : word('hardest')),
    h(
      'div',
      { class: 'tiles' },
      exercises.map((exercise) => exerciseBox(exercise, outcomes)),
    ),
  ];
}
