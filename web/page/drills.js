// Choosing a drill, and how it is to run.

import { addressOf, segments, toggle } from './controls.js';
import { fill, h } from './dom.js';
import { word } from './words.js';

/** @import { DrillsScreen, Topic } from './types.js' */

/** The words that follow the topic in a drill's address. They are kept while the page is open. */
const order = { length: 'count+10', level: '', piece: '', blindfold: '' };

/** @param {Topic} topic */
function topicLink({ name, title, level, pieces }) {
  const piece = pieces.find((its) => its.name === order.piece);
  const words = [name, piece?.name, order.level && `level+${order.level}`, order.length, order.blindfold].filter(
    Boolean,
  );
  const about = [`${word('level')} ${order.level || level}`, piece?.label].filter(Boolean).join(' · ');
  return h(
    'a',
    { class: 'card', href: addressOf(`drill/${words.join('+')}`) },
    h('span', {}, h('strong', {}, title), h('small', {}, about)),
  );
}

/**
 * @param {number} most
 * @returns {[string, string][]}
 */
export function levelOptions(most) {
  return Array.from({ length: most }, (_, at) => [String(at + 1), String(at + 1)]);
}

/** @param {DrillsScreen} screen */
export function drillsScreen({ topics, levels }) {
  const list = h('div', { class: 'topics' });
  const draw = () =>
    fill(
      list,
      topics.flatMap((topic) => [topic.group && h('h2', {}, topic.group), topicLink(topic)]),
    );
  /** @param {keyof typeof order} key */
  const setter = (key) => (/** @type {string} */ value) => {
    order[key] = value;
    draw();
  };
  /** @type {[string, string][]} */
  const pieces = topics[0].pieces.map(({ name, label }) => [name, label]);
  const hasChosen = Boolean(order.level || order.piece || order.blindfold);
  return h(
    'div',
    { class: 'drills' },
    h(
      'div',
      { class: 'box' },
      segments(
        'length',
        word('length'),
        [
          ['count+10', word('ten')],
          ['60+seconds', word('sprint')],
        ],
        order.length,
        setter('length'),
      ),
      h(
        'details',
        { open: hasChosen },
        h('summary', {}, word('more')),
        segments(
          'level',
          word('level'),
          [['', word('my-level')], ...levelOptions(levels)],
          order.level,
          setter('level'),
        ),
        segments('piece', word('piece'), [['', word('any-piece')], ...pieces], order.piece, setter('piece')),
        toggle(word('blindfold'), Boolean(order.blindfold), (isOn) => setter('blindfold')(isOn ? 'blindfold' : '')),
      ),
    ),
    draw(),
  );
}
