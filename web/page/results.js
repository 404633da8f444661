// The results: choosing them, keeping them up to date, saving them, and taking in work from home.

import { addressOf, chosenAnswer, labelled, optionsOf, pushButton } from './controls.js';
import { fill, h, pause } from './dom.js';
import { download, fileButton, uploadOf } from './files.js';
import { notify } from './notices.js';
import { reportOf } from './report.js';
import { teach } from './teaching.js';
import { word } from './words.js';

/** @import { Class, Options } from './teacher-types.js' */
/** @import { Block, Upload } from './types.js' */

/** The least time between two looks. A slow report is asked for less often, so that it leaves the computer to the pupils. */
const LOOK_AGAIN = 2000;
const RESTS = 10;

/**
 * @param {Upload} file
 * @param {Block[]} said What has been said of the files before it, which stays in view.
 */
async function takeIn(file, said) {
  /** @param {string} [pupil] */
  const send = (pupil) => teach({ kind: 'hand-in', file, pupil }, false, said);
  const reply = await send();
  if (!reply?.given) return;
  const likely = reply.class.pupils.filter(({ id }) => reply.given.pupils.includes(id));
  const pupil = await chosenAnswer(
    word('add-hand-ins'),
    reply.given.ask,
    likely.map(({ id, label }) => [id, label]),
  );
  if (pupil) await send(pupil);
  else notify(said);
}

/**
 * @param {Class} room
 * @param {string} id An assignment's, or `all`. With none, the latest.
 */
export function resultsScreen({ assignments }, id) {
  const ready = assignments.filter(({ isReady }) => isReady).reverse();
  /** @type {Options} */
  const options = [
    ...ready.map((its) => /** @type {[string, string]} */ ([its.id, its.title])),
    ['all', word('all-work')],
  ];
  const report = h('div', { class: 'stack' });
  /** @type {string | undefined} */
  let seen;
  const filter = () => ({ assignment: which.value.replace(/^all$/, ''), from: from.value, to: to.value });
  const look = async (isQuiet = false) => {
    const asked = JSON.stringify(filter());
    const results = (await teach({ kind: 'results', ...filter(), seen }, isQuiet))?.given;
    if (!results || asked !== JSON.stringify(filter())) return;
    seen = results.version;
    redraw(report, reportOf(results, Boolean(filter().assignment)));
  };
  const chooseWhich = () => {
    history.replaceState(null, '', addressOf(`teacher/results/${which.value}`));
    look();
  };
  const which = h('select', { onchange: chooseWhich }, optionsOf(options, id));
  const [from, to] = [0, 1].map(() => h('input', { type: 'date', onchange: () => look() }));
  /** @param {'page' | 'exercises' | 'marks'} form */
  const save = async (form) => {
    const reply = await teach({ kind: 'export', ...filter(), form });
    if (reply) download(reply.given);
  };
  /** @type {Block[]} */
  const said = [];
  /** @param {DragEvent} event */
  const ondrop = async (event) => {
    event.preventDefault();
    said.length = 0;
    for (const dropped of [...(event.dataTransfer?.files ?? [])]) {
      const file = await uploadOf(dropped.name, dropped);
      if (file) await takeIn(file, said);
    }
  };
  const element = h(
    'div',
    { class: 'stack results', ondragover: (event) => event.preventDefault(), ondrop },
    h(
      'div',
      { class: 'box' },
      h(
        'div',
        { class: 'writing' },
        labelled(word('assignment'), which),
        labelled(word('from'), from),
        labelled(word('to'), to),
      ),
      h(
        'div',
        { class: 'row' },
        pushButton(word('save-html'), () => save('page')),
        pushButton(word('save-marks'), () => save('marks')),
        pushButton(word('save-csv'), () => save('exercises')),
        h(
          'span',
          { onclick: () => said.splice(0) },
          fileButton(word('add-hand-ins'), (file) => takeIn(file, said), true),
        ),
        h('small', {}, word('drop')),
      ),
    ),
    report,
  );
  keepLooking(element, look);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {(isQuiet: boolean) => Promise<void>} look
 */
async function keepLooking(element, look) {
  await look(false);
  for (let rest = LOOK_AGAIN; ; ) {
    await pause(rest);
    if (!element.isConnected) return;
    const begun = performance.now();
    if (!document.hidden) await look(true);
    rest = Math.max(LOOK_AGAIN, RESTS * (performance.now() - begun));
  }
}

/**
 * The focus and the table's place stay as they were.
 * @param {HTMLElement} report
 * @param {import('./dom.js').Child[]} contents
 */
function redraw(report, contents) {
  const focusable = () => /** @type {HTMLElement[]} */ ([...report.querySelectorAll('button, [tabindex]')]);
  const focused = focusable().findIndex((its) => its.matches(':focus'));
  const left = report.querySelector('.scroll')?.scrollLeft ?? 0;
  fill(report, contents);
  focusable()[focused]?.focus({ preventScroll: true });
  report.querySelector('.scroll')?.scrollTo(left, 0);
}
