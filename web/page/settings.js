// The settings: language, colours, sound, who is learning, and their files.

import { addressOf, pushButton, segments, sheet, toggle, writingLine } from './controls.js';
import { h } from './dom.js';
import { fileButton } from './files.js';
import { icon } from './icons.js';
import { holdKey } from './membership.js';
import { onDevice } from './memory.js';
import { localVoice, readAloud, sound } from './sound.js';
import { showAgain } from './teaching.js';
import { act, becomeLearner, lastReply } from './tutor.js';
import { word, wordsLanguage } from './words.js';

/** @type {[string, string][]} */
export const LANGUAGES = [
  ['en', 'English'],
  ['pt', 'Português'],
  ['es', 'Español'],
];

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
prefersDark.addEventListener('change', applyColours);

export function applyColours() {
  document.documentElement.dataset.colours = onDevice.get('colours') || (prefersDark.matches ? 'dark' : 'light');
}

/** @param {string} colours */
function chooseColours(colours) {
  onDevice.set('colours', colours);
  applyColours();
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => void} sample
 */
function deviceToggle(key, label, sample) {
  return toggle(label, Boolean(onDevice.get(key)), (isOn) => {
    onDevice.set(key, isOn ? 'on' : null);
    sample();
  });
}

function coloursControl() {
  return segments(
    'colours',
    word('colours'),
    [
      ['', word('auto')],
      ['light', word('light')],
      ['dark', word('dark')],
    ],
    onDevice.get('colours') ?? '',
    chooseColours,
  );
}

function leaveClass() {
  holdKey(null);
  showAgain();
}

/** The sheet is made again in the new language, and the arrow keys must still be choosing one. */
function reopenAtLanguage() {
  openSettings();
  /** @type {HTMLElement | null} */ (document.querySelector('dialog[open] [name=language]:checked'))?.focus();
}

function openSettings() {
  const reply = lastReply();
  sheet(word('settings'), (close) => {
    /**
     * What is said about these is behind the sheet, so it closes first.
     * @template T
     * @param {(value: T) => unknown} then
     * @returns {(value: T) => unknown}
     */
    const closing = (then) => (value) => {
      close();
      return then(value);
    };
    const others = (reply?.others ?? [])
      .filter(Boolean)
      .map((name) => pushButton(name, () => closing(becomeLearner)(name), { class: 'quiet' }));
    return [
      segments(
        'language',
        word('language'),
        LANGUAGES,
        reply?.lang ?? '',
        closing((code) => act({ kind: 'language', code }).then(reopenAtLanguage)),
      ),
      coloursControl(),
      deviceToggle('sounds', word('sounds'), () => sound('right')),
      deviceToggle('aloud', word('aloud'), () => readAloud(word('aloud'))),
      !localVoice() && h('p', { class: 'remark' }, word('no-voice')),
      ...(reply?.isPupil
        ? [pushButton(word('leave'), leaveClass)]
        : [
            writingLine(word('learner'), reply?.learner ?? '', word('change'), closing(becomeLearner)),
            others.length > 0 && h('div', { class: 'row' }, others),
            h('h3', {}, word('files')),
            writingLine(
              word('your-name'),
              reply?.learner ?? '',
              word('hand-in'),
              closing((name) => act({ kind: 'hand-in', name })),
            ),
            h(
              'div',
              { class: 'row' },
              fileButton(
                word('load-hand-in'),
                closing((file) => act({ kind: 'load-hand-in', file })),
              ),
              fileButton(
                word('open-lesson'),
                closing((file) => act({ kind: 'open-lesson', file })),
              ),
              h('a', { class: 'button', href: addressOf('editor') }, word('editor')),
            ),
          ]),
    ];
  });
}

/** @param {() => unknown} open */
export function settingsButton(open = openSettings) {
  return pushButton(icon('settings'), open, {
    class: 'plain',
    'aria-label': word('settings'),
    'data-button': 'settings',
  });
}

/** The teacher has no progress and no files here. */
export function deskSettingsButton() {
  /** @param {string} code */
  const speak = (code) => {
    onDevice.set('teacher-language', code);
    showAgain();
  };
  return settingsButton(() =>
    sheet(word('settings'), () => [
      segments('language', word('language'), LANGUAGES, wordsLanguage() ?? '', speak),
      coloursControl(),
    ]),
  );
}
