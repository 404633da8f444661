// The board as it is drawn: a labelled grid, with the marks and the pieces over it.

import { fill, h, measured, svg } from './dom.js';
import { drawLine, drawMark } from './marks.js';
import { pieceImage } from './pieces.js';
import { word } from './words.js';

/** @import { Diagram } from './types.js' */

export const FILES = [...'abcdefgh'];

/** @param {string} square */
function indexOf(square) {
  return FILES.indexOf(square[0]) + 8 * (Number(square[1]) - 1);
}

/** @param {number} index */
function nameOf(index) {
  return `${FILES[index % 8]}${Math.floor(index / 8) + 1}`;
}

export class Board {
  /** @type {Diagram | null} */
  diagram = null;
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  /** @type {Map<string, SVGSVGElement>} */
  images = new Map();
  /** @type {string | null} */
  selected = null;
  /** @type {string[]} */
  dots = [];
  /** A square's name is the answer, so the grid must not say it. */
  hidesNames = false;

  /** @param {boolean} isGrid Otherwise it is only a picture. */
  constructor(isGrid) {
    this.isGrid = isGrid;
    this.squares = h('div', { class: 'squares', role: isGrid ? 'grid' : 'img' });
    this.under = svg('svg', { class: 'layer', 'aria-hidden': 'true' });
    this.pieces = h('div', { class: 'layer', 'aria-hidden': 'true' });
    this.over = svg('svg', { class: 'layer', 'aria-hidden': 'true' });
    this.files = h('div', { class: 'files', 'aria-hidden': 'true' });
    this.ranks = h('div', { class: 'ranks', 'aria-hidden': 'true' });
    this.caption = h('p', { class: 'caption' });
    const field = h('div', { class: 'field' }, this.squares, this.under, this.pieces, this.over);
    this.element = h('div', { class: 'board' }, this.ranks, field, this.files, this.caption);
  }

  /** @param {string} square */
  pieceOn(square) {
    const letter = this.diagram?.pieces[indexOf(square)];
    return letter === '.' ? undefined : letter;
  }

  /**
   * A square's place, in squares from the top left.
   * @param {string} square
   */
  placeOf(square) {
    const last = (this.diagram?.size ?? 8) - 1;
    const file = FILES.indexOf(square[0]);
    const rank = Number(square[1]) - 1;
    return this.diagram?.view === 'black' ? { x: last - file, y: rank } : { x: file, y: last - rank };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    return [...this.cells.keys()].find((square) => this.placeOf(square).x === x && this.placeOf(square).y === y);
  }

  /**
   * @param {Diagram} diagram
   * @param {boolean} slides Whether the pieces slide to their new squares.
   */
  draw(diagram, slides = false) {
    const isLaidOut = this.diagram?.view === diagram.view && this.diagram.size === diagram.size;
    this.diagram = diagram;
    if (!isLaidOut) this.layOut(diagram);
    this.element.classList.toggle('unshaded', !diagram.isShaded);
    this.placePieces(diagram.pieces, slides && isLaidOut);
    const marks = diagram.marks.map((mark) =>
      drawMark(mark, Boolean(this.pieceOn(mark.square)), this.placeOf(mark.square)),
    );
    const lines = diagram.lines.filter((line) => line.from !== line.to);
    fill(
      this.under,
      marks.map((mark) => mark.under),
    );
    fill(
      this.over,
      lines.map((line) => drawLine(line, this.placeOf(line.from), this.placeOf(line.to))),
      marks.map((mark) => mark.over),
    );
    fill(this.caption, diagram.caption);
    this.select(null);
  }

  /**
   * Shows other pieces on the same squares, with no marks but stars.
   * @param {string} pieces
   * @param {boolean} slides
   * @param {string[]} moved The squares of the move that led there.
   */
  show(pieces, slides, moved = []) {
    if (!this.diagram) return;
    const stars = this.diagram.marks.filter((mark) => mark.kind === 'star' && !moved.includes(mark.square));
    const marks = moved.map((square) => ({ square, kind: 'last-move', number: 0, meaning: '' }));
    this.draw({ ...this.diagram, pieces, marks: [...marks, ...stars], lines: [], caption: null }, slides);
  }

  /**
   * Puts a piece where the learner has taken it, before the tutor has said whether it may go there.
   * @param {string} from
   * @param {string} to
   */
  carry(from, to) {
    const letters = [...(this.diagram?.pieces ?? '')];
    letters[indexOf(to)] = letters[indexOf(from)];
    letters[indexOf(from)] = '.';
    this.show(letters.join(''), true, [from, to]);
  }

  /**
   * @param {string | null} square
   * @param {string[]} dots Where its piece may go.
   */
  select(square, dots = []) {
    this.selected = square;
    this.dots = dots;
    const description = this.diagram?.description ?? '';
    this.squares.setAttribute('aria-label', `${word('board')}. ${description}`);
    for (const [name, cell] of this.cells) {
      const piece = this.pieceOn(name);
      cell.classList.toggle('selected', name === square);
      cell.classList.toggle('dot', dots.includes(name));
      cell.classList.toggle('occupied', Boolean(piece));
      if (!this.isGrid) continue;
      const mark = this.diagram?.marks.find((its) => its.square === name);
      const said = [
        !this.hidesNames && name,
        piece ? word(piece) : word('empty-square'),
        mark?.meaning,
        name === square && word('chosen'),
        dots.includes(name) && word('may-go'),
      ];
      cell.setAttribute('aria-label', said.filter(Boolean).join(', '));
    }
  }

  /**
   * Puts the keyboard's cursor on the square that the question is about, or else on the king or a piece of the side to move.
   * @param {string | null} turn
   */
  placeCursor(turn) {
    const holding = (/** @type {RegExp} */ letters) =>
      [...this.cells.keys()].find((its) => letters.test(this.pieceOn(its) ?? ''));
    const [king, any] = turn === 'black' ? [/k/, /[a-z]/] : [/K/, /[A-Z]/];
    const square = this.diagram?.marks.find(({ kind }) => kind === 'focus')?.square ?? holding(king) ?? holding(any);
    if (!square || this.hidesNames) return;
    for (const [name, cell] of this.cells) cell.tabIndex = name === square ? 0 : -1;
    if (this.squares.contains(document.activeElement)) this.cells.get(square)?.focus({ preventScroll: true });
  }

  /** @param {Diagram} diagram */
  layOut({ size, view }) {
    const upwards = Array.from({ length: size }, (_, at) => at);
    const files = view === 'white' ? upwards : [...upwards].reverse();
    const ranks = [...files].reverse();
    this.cells.clear();
    /**
     * @param {number} file
     * @param {number} rank
     */
    const cell = (file, rank) => {
      const square = nameOf(file + 8 * rank);
      const isFirst = file === files[0] && rank === files[0];
      const role = this.isGrid ? { role: 'gridcell', tabindex: isFirst ? 0 : -1 } : {};
      const element = h('div', { class: (file + rank) % 2 ? 'light' : 'dark', 'data-square': square, ...role });
      this.cells.set(square, element);
      return element;
    };
    fill(
      this.squares,
      ranks.map((rank) =>
        h(
          'div',
          { role: this.isGrid && 'row' },
          files.map((file) => cell(file, rank)),
        ),
      ),
    );
    fill(
      this.files,
      files.map((file) => h('span', {}, FILES[file])),
    );
    fill(
      this.ranks,
      ranks.map((rank) => h('span', {}, rank + 1)),
    );
    for (const layer of [this.under, this.over]) layer.setAttribute('viewBox', `0 0 ${100 * size} ${100 * size}`);
    measured(this.element, { size });
  }

  /**
   * A piece that has left one square is taken to be the nearest of its kind that has come to another.
   * @param {string} pieces
   * @param {boolean} slides
   */
  placePieces(pieces, slides) {
    const before = slides ? this.images : new Map();
    const left = [...before].filter(([square, image]) => pieces[indexOf(square)] !== image.dataset.letter);
    if (!slides) fill(this.pieces);
    this.images = new Map();
    [...pieces].forEach((letter, index) => {
      if (letter === '.') return;
      const square = nameOf(index);
      const { x, y } = this.placeOf(square);
      /** @param {string} other */
      const distance = (other) => Math.hypot(this.placeOf(other).x - x, this.placeOf(other).y - y);
      let image = before.get(square);
      if (image?.dataset.letter !== letter) {
        const [nearest] = left
          .filter(([, its]) => its.dataset.letter === letter)
          .sort(([one], [other]) => distance(one) - distance(other));
        image = nearest ? left.splice(left.indexOf(nearest), 1)[0][1] : this.pieces.appendChild(pieceImage(letter));
        image.dataset.letter = letter;
      }
      this.images.set(square, measured(image, { x, y }));
    });
    for (const [, image] of left) image.remove();
  }
}
