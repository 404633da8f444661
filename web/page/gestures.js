// What a touch on the board means: a square, a move, or the square that a button has asked for.

import { pushButton } from './controls.js';
import { h } from './dom.js';
import { handle } from './handling.js';
import { LETTERS, pieceImage } from './pieces.js';
import { answer, isThinking } from './tutor.js';
import { word } from './words.js';

/** @import { Board } from './board.js' */
/** @import { Playback } from './playback.js' */
/** @import { ActivityScreen, Button } from './types.js' */

/** @type {Record<string, string>} */
const ROLES = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

/** @param {string} letter */
function sideOf(letter) {
  return letter < 'a' ? 'white' : 'black';
}

export class Gestures {
  /** @type {ActivityScreen | null} */
  screen = null;
  /**
   * The button that is waiting for a square.
   * @type {Button | null}
   */
  tool = null;
  /** The piece that is being put on the board. */
  letter = 'K';

  /**
   * @param {Board} board
   * @param {Playback} playback
   * @param {() => void} onTool Called when a button begins or ends its wait.
   * @param {() => void} onMiss Called when a touch chooses no piece.
   */
  constructor(board, playback, onTool, onMiss) {
    this.onMiss = onMiss;
    this.board = board;
    this.onTool = onTool;
    handle(board, {
      touched: () => !isThinking() && playback.settle(),
      tapped: (square) => this.tap(square),
      lifts: (square) => this.takesMoves() && Boolean(board.pieceOn(square)),
      lifted: (square) => this.select(square),
      dropped: (from, to) => this.move(from, to),
    });
  }

  /**
   * @param {ActivityScreen} screen
   * @param {boolean} isNew
   */
  expect(screen, isNew) {
    this.screen = screen;
    if (isNew || this.tool?.takes !== 'piece') this.tool = null;
    this.board.element.dataset.way = screen.way;
  }

  /** @param {Button} button */
  press(button) {
    this.use(button.takes ? button : null);
    if (button.takes) /** @type {HTMLElement | null} */ (this.board.squares.querySelector('[tabindex="0"]'))?.focus();
    else answer({ kind: 'button', id: button.id });
  }

  /** @param {Button | null} tool */
  use(tool) {
    this.tool = tool;
    this.board.select(null);
    this.onTool();
  }

  /** What stands in place of the question while a button waits. */
  toolControls() {
    if (!this.tool) return null;
    const done = pushButton(word('done'), () => this.use(null), { class: 'end' });
    if (this.tool.takes === 'square')
      return { ask: word('pick-square'), controls: h('div', { class: 'options aside' }, done) };
    const pieces = LETTERS.map((letter) => {
      const choose = () => {
        this.letter = letter;
        for (const button of pieces) button.setAttribute('aria-pressed', String(button.dataset.letter === letter));
      };
      return pushButton(pieceImage(letter), choose, {
        'aria-label': word(letter),
        'aria-pressed': String(letter === this.letter),
        'data-letter': letter,
      });
    });
    return { ask: word('pick-piece'), controls: h('div', { class: 'pad palette' }, pieces, done) };
  }

  takesMoves() {
    return !this.tool && !isThinking() && ['move', 'route'].includes(this.screen?.way ?? '');
  }

  /** @param {string} square */
  select(square) {
    this.board.select(square, this.screen?.destinations?.[square]);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    if (!this.takesMoves()) return;
    if (this.board.pieceOn(from)) this.board.carry(from, to);
    answer({ kind: 'move', uci: from + to });
  }

  /** @param {string} square */
  tap(square) {
    if (this.tool) {
      const piece = this.tool.takes === 'piece' ? `${sideOf(this.letter)} ${ROLES[this.letter.toLowerCase()]} ` : '';
      answer({ kind: 'button', id: this.tool.id, rest: piece + square });
    } else if (this.screen?.way === 'square') {
      answer({ kind: 'square', square });
    } else if (this.takesMoves()) {
      this.tapTowardsMove(square);
    }
  }

  /** @param {string} square */
  tapTowardsMove(square) {
    const { board, screen } = this;
    const from = board.selected;
    const piece = board.pieceOn(square);
    const held = from && board.pieceOn(from);
    // A king that is taken to its own rook is castling. Any other piece of the same side is a change of mind.
    const isFriend = piece && held && sideOf(piece) === sideOf(held) && (held + piece).toLowerCase() !== 'kr';
    const isMover = piece && (!screen?.turn || sideOf(piece) === screen.turn);
    if (from === square) board.select(null);
    else if (from && !isFriend) this.move(from, square);
    else if (isMover || screen?.isBlind) this.select(square);
    else if (screen?.way === 'route') answer({ kind: 'square', square });
    else this.onMiss();
  }
}
