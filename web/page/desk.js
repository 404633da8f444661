// The teacher's page: its sections, and which of them an address shows.

import { assignmentsScreen } from './assignments.js';
import { warningOf } from './blocks.js';
import { cardsScreen } from './cards.js';
import { h } from './dom.js';
import { ownLessonsScreen } from './own-lessons.js';
import { pupilsScreen } from './pupils.js';
import { resultsScreen } from './results.js';
import { showSection } from './sections.js';
import { deskSettingsButton } from './settings.js';
import { teach } from './teaching.js';

/** @import { TeacherReply } from './teacher-types.js' */

const DESK_SECTIONS = ['pupils', 'assignments', 'results', 'lessons'];

/**
 * What each screen asks for first, and how it is drawn.
 * @type {Record<string, [string, (reply: TeacherReply, id: string) => HTMLElement]>}
 */
const DESK_SCREENS = {
  pupils: ['look', (reply) => pupilsScreen(reply.class)],
  cards: ['cards', (reply, id) => cardsScreen(reply.class, reply.given, id)],
  assignments: ['choices', (reply) => assignmentsScreen(reply.class, reply.given)],
  results: ['look', (reply, id) => resultsScreen(reply.class, id)],
  lessons: ['choices', (reply) => ownLessonsScreen(reply.given)],
};

/** @param {string} route `teacher`, perhaps with a screen's name and an id after it. */
export async function showDesk(route) {
  const [, named, id = ''] = route.split('/');
  const address = location.hash;
  const isNamed = Object.hasOwn(DESK_SCREENS, named);
  const reply = await teach({ kind: isNamed ? DESK_SCREENS[named][0] : 'look' });
  if (!reply || location.hash !== address) return;
  const name = isNamed ? named : reply.class.assignments.length > 0 ? 'results' : 'pupils';
  const contents = h('div', { class: 'desk' }, reply.class.problems.map(warningOf), DESK_SCREENS[name][1](reply, id));
  showSection(
    reply.class.name,
    DESK_SECTIONS.map((section) => [`teacher/${section}`, section]),
    `teacher/${name === 'cards' ? 'pupils' : name}`,
    [deskSettingsButton()],
    contents,
  );
}
