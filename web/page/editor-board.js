// The editor's board. It sets up the pieces, or while a field has the focus gives that field a square or a move.

import { Board } from './board.js';
import { pushButton, segments, writingLine } from './controls.js';
import { fill, h } from './dom.js';
import { draft, sendEdit } from './draft.js';
import { handle } from './handling.js';
import { icon } from './icons.js';
import { LETTERS, pieceImage } from './pieces.js';
import { word } from './words.js';

/** @import { EditedStep, Field } from './teacher-types.js' */

const TOUCH_WORDS = { square: 'touch-square', move: 'touch-move', arrow: 'touch-arrow' };

export class EditorBoard {
  board = new Board(true);
  tools = h('div', { class: 'stack' });
  element = h('section', { class: 'stack setting-up', 'data-way': 'move' }, this.board.element, this.tools);
  /** A piece's letter, `lift` or `move`. */
  tool = 'move';
  /** @type {Field | undefined} */
  field;
  /** What the tools were last drawn for. */
  drawnFor = '';

  constructor() {
    handle(this.board, {
      touched: () => {},
      tapped: (square) => this.tap(square),
      lifts: (square) => this.field?.touch !== 'square' && Boolean(this.board.pieceOn(square)),
      lifted: (square) => this.board.select(square),
      dropped: (from, to) => this.drag(from, to),
    });
  }

  /** @param {string} square */
  tap(square) {
    const { selected } = this.board;
    if (this.field?.touch === 'square') return sendEdit({ kind: 'tap', square });
    if (!this.field && this.tool !== 'move')
      return sendEdit({ kind: 'put', square, piece: this.tool === 'lift' ? null : this.tool });
    if (selected) return this.drag(selected, square);
    return this.board.select(this.field?.touch === 'arrow' || this.board.pieceOn(square) ? square : null);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drag(from, to) {
    this.board.select(null);
    if (from !== to) sendEdit({ kind: 'drag', uci: from + to });
  }

  /** @param {EditedStep} step */
  show({ board, form, isBlackToMove }) {
    this.field = form.flat().find(({ key, touch }) => key === draft.focus && touch);
    this.board.draw(board);
    const state = [word('use'), this.field?.key, this.field?.touch, isBlackToMove, draft.step].join();
    if (state !== this.drawnFor) fill(this.tools, this.field ? this.prompt(this.field) : this.palette(isBlackToMove));
    this.drawnFor = state;
  }

  /** @param {Field} field */
  prompt({ label, touch, isLine }) {
    return h(
      'div',
      { class: 'box', role: 'status' },
      h('p', {}, h('b', {}, `${label}. `), touch && word(TOUCH_WORDS[touch])),
      h(
        'div',
        { class: 'row' },
        pushButton(word('done'), () => sendEdit({ kind: 'look' }, { focus: null }), { class: 'primary' }),
        isLine && pushButton(word('take-back'), () => sendEdit({ kind: 'take-back' })),
      ),
    );
  }

  /** @param {boolean} isBlackToMove */
  palette(isBlackToMove) {
    /**
     * @param {string} name
     * @param {string} label
     * @param {Element} drawing
     */
    const tool = (name, label, drawing) => {
      const choose = () => {
        this.tool = name;
        for (const other of buttons) other.setAttribute('aria-pressed', String(other === button));
      };
      const button = pushButton(drawing, choose, {
        'aria-label': label,
        title: label,
        'aria-pressed': String(name === this.tool),
      });
      return button;
    };
    const pieces = LETTERS.map((letter) => tool(letter, word(letter), pieceImage(letter)));
    /** @type {HTMLElement[]} */
    const buttons = [
      ...pieces.slice(0, 6),
      tool('move', word('move-pieces'), icon('attacks')),
      ...pieces.slice(6),
      tool('lift', word('lift'), icon('bin')),
    ];
    /** @param {string} text */
    const paste = (text) => sendEdit({ kind: 'paste', text });
    return [
      h('div', { class: 'palette' }, buttons),
      h(
        'div',
        { class: 'row' },
        pushButton(word('start-position'), () => paste('start'), { class: 'quiet' }),
        pushButton(word('empty-board'), () => paste('empty'), { class: 'quiet' }),
        draft.step > 0 && pushButton(word('previous'), () => paste('previous'), { class: 'quiet' }),
      ),
      segments(
        'turn',
        word('to-move'),
        [
          ['white', word('white')],
          ['black', word('black')],
        ],
        isBlackToMove ? 'black' : 'white',
        (side) => sendEdit({ kind: 'turn', black: side === 'black' }),
      ),
      writingLine(word('paste-position'), '', word('use'), paste),
    ];
  }
}
