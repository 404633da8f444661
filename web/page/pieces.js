// The pieces, each drawn once on a square of 100 units and used in either colour.

import { svg } from './dom.js';

const FOOT = 'M22 91h56c2 0 3-1 3-3v-3c0-5-4-8-9-8H28c-5 0-9 3-9 8v3c0 2 1 3 3 3z';

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function ball(x, y, radius) {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/**
 * A rounded band across the middle of the square.
 * @param {number} y
 * @param {number} width
 */
function band(y, width) {
  return `M${50 - width / 2} ${y}h${width}a4 4 0 0 1 0 8h${-width}a4 4 0 0 1 0-8z`;
}

/**
 * By their letters: the shapes, from the back to the front, and the strokes that give them form.
 * @type {Record<string, {shapes: string[], details: string}>}
 */
const DRAWINGS = {
  p: {
    shapes: [
      'M33 79c8-7 10-16 10-27h14c0 11 2 20 10 27z',
      ball(50, 32, 14.5),
      band(45, 24),
      'M28 91h44c2 0 3-1 3-3v-2c0-5-4-8-9-8H34c-5 0-9 3-9 8v2c0 2 1 3 3 3z',
    ],
    details: 'M41 30c1-4 3-6 7-7',
  },
  n: {
    shapes: [
      'M50 16c25 1 39 26 28 62H56z',
      'M29 78c-1-15 15-20 19-34-4 5-10 6-15 8-3 2-5 9-11 8-6-1-13-7-11-13 2-6 10-12 13-19 2-5 6-8 10-9l1-12 12 10c20 3 28 27 21 61z',
      FOOT,
    ],
    details: 'M33 32.5l4-2M18 48.5l1.5-1.5M24 58l4-5M48 44c1-2 2-5 2-8',
  },
  b: {
    shapes: [
      'M33 78c6-4 9-8 9-13h16c0 5 3 9 9 13z',
      ball(50, 12.5, 5.5),
      'M50 17c11 8 21 18 21 29 0 7-4 12-10 15H39c-6-3-10-8-10-15 0-11 10-21 21-29z',
      band(59, 28),
      FOOT,
    ],
    details: 'M60 30L49 47',
  },
  r: {
    shapes: [
      'M30 78l4-40h32l4 40z',
      'M25 13h13v10h6V13h12v10h6V13h13v19c0 5-4 8-9 8H34c-5 0-9-3-9-8z',
      band(70, 40),
      FOOT,
    ],
    details: 'M31 31h38M38 55h24M50 45v10M44 55v10M56 55v10',
  },
  q: {
    shapes: [
      'M29 72L12 30l20 20-2-31 14 28 6-33 6 33 14-28-2 31 20-20-17 42z',
      [ball(11, 27, 5.5), ball(30, 17, 5.5), ball(50, 12, 5.5), ball(70, 17, 5.5), ball(89, 27, 5.5)].join(''),
      band(70, 42),
      FOOT,
    ],
    details: 'M31 62q19-7 38 0',
  },
  k: {
    shapes: [
      'M46 4h8v7h8v8h-8v16h-8V19h-8v-8h8z',
      'M29 72c-2-9-17-14-17-27 0-9 7-15 16-15 9 0 17 5 22 13 5-8 13-13 22-13 9 0 16 6 16 15 0 13-15 18-17 27z',
      'M50 27c6 0 10 4 10 9 0 8-7 14-10 23-3-9-10-15-10-23 0-5 4-9 10-9z',
      band(70, 42),
      FOOT,
    ],
    details: 'M33 64q17-5 34 0',
  },
};

/**
 * @param {string} id
 * @param {string[]} colours From the lit side to the shaded one.
 */
function shading(id, colours) {
  const stops = colours.map((colour, at) => svg('stop', { offset: at / (colours.length - 1), 'stop-color': colour }));
  return svg('linearGradient', { id, gradientUnits: 'userSpaceOnUse', x1: 22, y1: 30, x2: 82, y2: 60 }, stops);
}

/** @param {string} letter A capital is White's. */
function drawing(letter) {
  const { shapes, details } = DRAWINGS[letter.toLowerCase()];
  const isWhite = letter < 'a';
  const paint = {
    fill: `url(#${isWhite ? 'ivory' : 'ebony'})`,
    stroke: isWhite ? '#33291f' : '#0d0b0a',
    'stroke-width': 3.2,
  };
  return svg(
    'g',
    { id: `piece-${letter}`, 'stroke-linejoin': 'round', 'stroke-linecap': 'round', ...paint },
    svg('ellipse', { cx: 50, cy: 91, rx: 34, ry: 4.5, fill: '#000', 'fill-opacity': 0.2, stroke: 'none' }),
    shapes.map((d) => svg('path', { d })),
    svg('path', { d: details, fill: 'none', 'stroke-width': 2.8, stroke: isWhite ? '#5d4d3b' : '#cfc6ba' }),
  );
}

export const LETTERS = [...'KQRBNPkqrbnp'];

/** Every drawing, out of sight, for `pieceImage` to refer to. */
export function pieceDrawings() {
  const shadings = [
    shading('ivory', ['#ffffff', '#fbf4e4', '#dcc9a6']),
    shading('ebony', ['#6f6862', '#3b3633', '#211e1c']),
  ];
  return svg('svg', { class: 'drawings', 'aria-hidden': 'true' }, svg('defs', {}, shadings, LETTERS.map(drawing)));
}

/** @param {string} letter */
export function pieceImage(letter) {
  return svg(
    'svg',
    { class: 'piece', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    svg('use', { href: `#piece-${letter}` }),
  );
}
