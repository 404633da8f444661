// The screen of a lesson, a drill or a game: the board, what the tutor says, the question, and the buttons.
// It is made once and then brought up to date, so the board keeps its place, its focus and its moving pieces.

import { answerControls, hasLongOptions } from './answers.js';
import { blocksOf, richText } from './blocks.js';
import { Board } from './board.js';
import { addressOf, pushButton } from './controls.js';
import { fill, h, measured } from './dom.js';
import { Gestures } from './gestures.js';
import { icon, starRow } from './icons.js';
import { pieceImage } from './pieces.js';
import { Playback } from './playback.js';
import { settingsButton } from './settings.js';
import { readAloud, sound } from './sound.js';
import { toolbar } from './tools.js';
import { answer } from './tutor.js';
import { word } from './words.js';

/** @import { ActivityScreen } from './types.js' */

/** The seconds that are left of a sprint when a screen reader is told. */
const WARNINGS = [30, 10];

/** @param {ActivityScreen | null} screen */
function isOnBoard(screen) {
  return ['square', 'move', 'route'].includes(screen?.way ?? '');
}

export class Activity {
  /** @type {ActivityScreen | null} */
  screen = null;
  board = new Board(true);
  playback = new Playback(this.board);
  header = h('header');
  art = h('div', { class: 'art' });
  story = h('section', { class: 'story', tabindex: 0 });
  task = h('div', { class: 'task' });
  answers = h('div', { class: 'answers', role: 'group', tabindex: -1 });
  bar = h('div', { class: 'bar' });
  spoken = h('div', { class: 'unseen', 'aria-live': 'polite' });
  gestures = new Gestures(
    this.board,
    this.playback,
    () => this.showTask(),
    () => this.urgeChoice(),
  );
  main = h(
    'main',
    {},
    h('div', { class: 'stage' }, this.board.element, this.art),
    h('div', { class: 'panel' }, this.story, this.task, this.answers, this.bar),
    this.spoken,
  );
  element = h('div', { class: 'activity', onkeydown: (event) => this.hearKey(event) }, this.header, this.main);
  hasToldKeys = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  clock;

  /** @param {ActivityScreen} screen */
  show(screen) {
    const last = this.screen;
    const isNew = last?.scene !== screen.scene;
    const hadFocus = this.board.squares.contains(document.activeElement);
    const pressed = document.activeElement instanceof HTMLElement && document.activeElement.dataset.button;
    this.screen = screen;
    this.gestures.expect(screen, isNew);
    this.showHeader(screen);
    this.showBoard(screen, isNew);
    this.showStory(screen);
    this.showTask();
    fill(
      this.bar,
      toolbar(screen, (button) => this.gestures.press(button)),
    );
    this.story.scrollTop = this.story.querySelector('.reply') instanceof HTMLElement ? this.replyTop() : 0;

    const described = isNew ? `${screen.title}. ${screen.board?.description ?? ''}` : '';
    const tellsKeys = !this.hasToldKeys && isOnBoard(screen) && document.body.classList.contains('keyed');
    this.hasToldKeys ||= tellsKeys;
    this.announce(`${described} ${screen.speech} ${tellsKeys ? word('keys') : ''}`);
    readAloud(screen.speech);
    const verdict = [...screen.earlier, ...screen.reply].find(
      (block) => block.kind === 'right' || block.kind === 'wrong',
    );
    sound(screen.stars !== null && isNew ? 'finished' : (verdict?.kind ?? ''));
    const same = !isNew && last?.way === screen.way && pressed && this.bar.querySelector(`[data-button="${pressed}"]`);
    if (!document.querySelector('dialog[open]')) this.focus(same || null, hadFocus);
  }

  /** @param {string} words */
  announce(words) {
    fill(this.spoken, h('p', {}, words));
  }

  urgeChoice() {
    this.task.querySelector('.how')?.animate([{ opacity: 0.2 }, { opacity: 1 }], 600);
    this.announce(word('choose-own'));
  }

  replyTop() {
    const reply = /** @type {HTMLElement} */ (this.story.querySelector('.reply'));
    return reply.offsetTop - this.story.offsetTop - 6;
  }

  /** Call it when another screen takes its place. */
  leave() {
    clearInterval(this.clock);
    this.playback.settle();
    this.screen = null;
    readAloud('');
  }

  /** @param {ActivityScreen} screen */
  showHeader({ title, step, timeLeft }) {
    const count =
      step && h('span', { class: 'count' }, h('span', { class: 'unseen' }, `${word('step')} `), step.join('/'));
    const clock =
      timeLeft !== null && h('span', { class: 'count clock', role: 'timer', 'aria-label': word('seconds-left') });
    const gauge = step && measured(h('div', { class: 'gauge' }), { part: step[0] / step[1] });
    const home = h('a', { class: 'button plain', href: addressOf('home'), 'aria-label': word('home') }, icon('home'));
    fill(
      this.header,
      home,
      h('h1', {}, title || word('name')),
      h('span', { class: 'thought' }, word('thinking')),
      clock || count,
      settingsButton(),
      gauge,
    );
    clearInterval(this.clock);
    if (!clock) return;
    const end = performance.now() + timeLeft;
    const tick = () => {
      const left = end - performance.now();
      const seconds = Math.max(0, Math.ceil(left / 1000));
      const isNews = clock.textContent !== '' && clock.textContent !== `${seconds} s`;
      if (isNews && WARNINGS.includes(seconds)) this.announce(`${word('seconds-left')}: ${seconds}`);
      fill(clock, `${seconds} s`);
      // The tutor ends a sprint at the first thing that it hears after the time.
      if (left <= 0) answer({ kind: 'go-on' });
    };
    this.clock = setInterval(tick, 200);
    tick();
  }

  /**
   * @param {ActivityScreen} screen
   * @param {boolean} isNew
   */
  showBoard(screen, isNew) {
    const shown = screen.picture ?? screen.board;
    const isBlank =
      !shown ||
      (screen.way === 'option' && !/[^.]/.test(shown.pieces) && shown.marks.length === 0 && hasLongOptions(screen));
    if (isNew || !shown) this.main.className = isBlank ? 'no-board' : hasLongOptions(screen) ? 'small-board' : '';
    if (screen.picture) this.main.classList.remove('no-board');
    const stars = screen.stars !== null && starRow(screen.stars, `${screen.stars} ${word('stars')}`);
    fill(this.art, !shown && (stars || pieceImage('N')));
    this.board.hidesNames = screen.way === 'name';
    // The pawn waits on its last rank while its piece is chosen.
    if (screen.way !== 'promotion' || isNew) this.playback.show(screen, isNew);
    if (isNew) this.board.placeCursor(screen.turn);
  }

  /** @param {ActivityScreen} screen */
  showStory(screen) {
    const { earlier, intro, reply, picture, board } = screen;
    const isTakenBack = picture && board && picture.pieces !== board.pieces && isOnBoard(screen);
    const again =
      isTakenBack && pushButton(word('see-why'), () => this.playback.show(screen, false), { class: 'quiet' });
    this.story.setAttribute('aria-label', word('words'));
    fill(
      this.story,
      blocksOf([...earlier, ...intro]),
      reply.length > 0 && h('div', { class: 'reply' }, blocksOf(reply), again),
    );
  }

  showTask() {
    const { screen } = this;
    if (!screen) return;
    const tool = this.gestures.toolControls();
    const ask = screen.ask.length > 0 && h('p', { class: 'ask' }, richText(screen.ask));
    fill(
      this.task,
      tool ? h('p', { class: 'ask' }, tool.ask) : [ask, screen.how && h('p', { class: 'how' }, screen.how)],
    );
    this.answers.setAttribute('aria-label', word('answers'));
    fill(this.answers, tool ? tool.controls : answerControls(screen));
  }

  /**
   * Puts the keyboard where the next answer is given.
   * @param {Element | null} same The button that was just pressed, if it is still there.
   * @param {boolean} wasOnBoard
   */
  focus(same, wasOnBoard) {
    if (isOnBoard(this.screen) && wasOnBoard && this.board.squares.contains(document.activeElement)) return;
    const target =
      same ??
      this.bar.querySelector('.primary') ??
      (isOnBoard(this.screen) ? this.board.squares.querySelector('[tabindex="0"]') : this.answers);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  hearKey(event) {
    // A key that is held down must not answer one question after another.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (!event.ctrlKey && !event.metaKey && !event.altKey && /^([a-h0-9]|Backspace)$/.test(event.key)) {
      this.answers.firstElementChild?.dispatchEvent(new CustomEvent('key', { detail: event.key }));
    }
  }
}
