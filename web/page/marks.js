// Marks and arrows, on a square of 100 units. Each has a shape of its own, so none depends on its colour.

import { svg } from './dom.js';

/** @import { Line, Mark } from './types.js' */

const MARK_STAR = 'M50 13l11 24 26 3-19 18 5 26-23-13-23 13 5-26-19-18 26-3z';
const TICK = 'M34 51l11 12 22-25';

/** @param {string} d */
function stroke(d, name = 'line') {
  return svg('path', { d, class: name });
}

/** @param {string | number} text */
function inscription(text) {
  return svg('text', { x: 50, y: 68 }, text);
}

/** @param {number} r */
function disc(r, name = 'disc') {
  return svg('circle', { cx: 50, cy: 50, r, class: name });
}

/**
 * What lies under the pieces, and what is drawn over them. On an occupied square the second shrinks into a corner.
 * @param {Mark} mark
 * @param {boolean} isOccupied
 * @returns {[SVGElement[], SVGElement[]]}
 */
function shapesOf({ kind, number }, isOccupied) {
  const tint = svg('rect', { width: 100, height: 100, class: 'tint' });
  const frame = svg('rect', { x: 5, y: 5, width: 90, height: 90, rx: 10, class: 'line' });
  const ring = disc(44, 'line');
  switch (kind) {
    case 'focus':
      return [[tint, frame], []];
    case 'mystery':
      return [[tint, frame], [inscription('?')]];
    case 'found':
      return [[tint], [disc(29), stroke(TICK, 'sign')]];
    case 'wrong':
      return [[tint], [disc(29), stroke('M38 38l24 24m0-24L38 62', 'sign')]];
    case 'attacked':
      return [[tint], [stroke('M35 35l30 30m0-30L35 65')]];
    case 'last-move':
      return [[tint, stroke('M4 22V4h18M78 4h18v18M96 78v18H78M22 96H4V78')], []];
    case 'check':
      return [[disc(48, 'tint')], [disc(29), stroke('M50 35v17M50 65v.1', 'sign')]];
    case 'star':
      return [[], [stroke(MARK_STAR, 'disc')]];
    case 'visit':
      return [[tint], isOccupied ? [] : [inscription(number)]];
    case 'heat': {
      const pips = Array.from({ length: number }, (_, at) =>
        svg('circle', { cx: 63 - 13 * number + 26 * at, cy: 50, r: 9, class: 'disc' }),
      );
      tint.style.setProperty('fill-opacity', String(number / 4));
      return [[tint], pips];
    }
    case 'note':
      return [[tint, isOccupied ? ring : disc(22, 'line')], []];
    default:
      return [[tint, ring], []];
  }
}

/**
 * @param {Mark} mark
 * @param {boolean} isOccupied
 * @param {{x: number, y: number}} place In squares, from the top left.
 */
export function drawMark(mark, isOccupied, { x, y }) {
  const [under, over] = shapesOf(mark, isOccupied);
  const at = `translate(${100 * x} ${100 * y})`;
  const name = `mark ${mark.kind}`;
  return {
    under: svg('g', { class: name, transform: at }, under),
    over: svg('g', { class: name, transform: isOccupied ? `${at} translate(48 -10) scale(.62)` : at }, over),
  };
}

/**
 * A move is a solid arrow, and an attack a dashed one.
 * @param {Line} line
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
export function drawLine({ isAttack }, from, to) {
  const tip = 100 * Math.hypot(to.x - from.x, to.y - from.y) - 18;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    'g',
    {
      class: isAttack ? 'arrow attack' : 'arrow',
      transform: `translate(${100 * from.x + 50} ${100 * from.y + 50}) rotate(${angle})`,
    },
    stroke(`M30 0H${tip - 32}`),
    stroke(`M${tip - 33} -19L${tip} 0L${tip - 33} 19z`, 'head'),
  );
}
