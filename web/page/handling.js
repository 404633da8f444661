// Tapping, dragging and the keyboard on a board. It knows no rules: any move can be made, and the tutor judges it.

import { measured } from './dom.js';

/** @import { Board } from './board.js' */

/**
 * @typedef {object} Handler
 * @property {() => void} touched Called before anything else is made of a touch.
 * @property {(square: string) => void} tapped
 * @property {(square: string) => boolean} lifts Whether a piece there may be dragged.
 * @property {(square: string) => void} lifted
 * @property {(from: string, to: string) => void} dropped
 */

/** How many pixels a finger may slip and still be tapping. */
const SLIP = 7;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof HTMLElement ? target.dataset.square : undefined;
}

/**
 * @param {Board} board
 * @param {Handler} handler
 */
export function handle(board, handler) {
  const { squares } = board;
  /** @type {{from: string, x: number, y: number, pointer: number, image?: SVGSVGElement} | null} */
  let held = null;
  let hasDragged = false;

  /** @param {PointerEvent} event */
  const placeUnder = (event) => {
    const box = squares.getBoundingClientRect();
    const size = board.diagram?.size ?? 8;
    return { x: ((event.clientX - box.left) / box.width) * size, y: ((event.clientY - box.top) / box.height) * size };
  };

  /** @param {PointerEvent} event */
  const letGo = (event) => {
    if (held?.pointer !== event.pointerId) return;
    const { from, image } = held;
    held = null;
    if (!image) return;
    const { x, y } = placeUnder(event);
    const to = event.type === 'pointerup' && board.squareAt(Math.floor(x), Math.floor(y));
    image.classList.remove('held');
    measured(image, board.placeOf(from));
    if (to && to !== from) handler.dropped(from, to);
    else if (!to) board.select(null);
  };

  squares.addEventListener('pointerdown', (event) => {
    const from = squareOf(event);
    if (!event.isPrimary || event.button !== 0) return;
    hasDragged = false;
    handler.touched();
    held = from && handler.lifts(from) ? { from, x: event.clientX, y: event.clientY, pointer: event.pointerId } : null;
  });
  squares.addEventListener('pointermove', (event) => {
    if (held?.pointer !== event.pointerId) return;
    if (!held.image && Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP) {
      held.image = board.images.get(held.from);
      held.image?.classList.add('held');
      hasDragged = true;
      squares.setPointerCapture(event.pointerId);
      handler.lifted(held.from);
    }
    const { x, y } = placeUnder(event);
    if (held.image) measured(held.image, { x: x - 0.5, y: y - 0.5 });
  });
  squares.addEventListener('pointerup', letGo);
  squares.addEventListener('pointercancel', letGo);

  // A screen reader's double tap is only a click.
  squares.addEventListener('click', (event) => {
    const square = squareOf(event);
    if (square && !hasDragged) {
      handler.touched();
      handler.tapped(square);
    }
    hasDragged = false;
  });

  // One square at a time is in the order of Tab, and the arrows change which.
  squares.addEventListener('focusin', (event) => {
    for (const [square, cell] of board.cells) cell.tabIndex = square === squareOf(event) ? 0 : -1;
  });
  let typedFile = '';
  squares.addEventListener('keydown', (event) => {
    const square = squareOf(event);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    // A square that is typed takes the cursor there, unless its name is the answer.
    if (!board.hidesNames) board.cells.get(typedFile + event.key)?.focus();
    typedFile = /^[a-h]$/i.test(event.key) ? event.key.toLowerCase() : '';
    if (event.key in STEPS) {
      const { x, y } = board.placeOf(square);
      const [across, down] = STEPS[event.key];
      board.cells.get(board.squareAt(x + across, y + down) ?? square)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      handler.touched();
      if (!event.repeat) handler.tapped(square);
    } else if (event.key === 'Escape') {
      board.select(null);
    } else {
      return;
    }
    event.preventDefault();
  });
}
