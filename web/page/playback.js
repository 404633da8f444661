// Playing a reply's moves on the board, showing its picture, and coming back to the position that is asked about.

import { pause } from './dom.js';
import { sound } from './sound.js';

/** @import { Board } from './board.js' */
/** @import { ActivityScreen, Diagram } from './types.js' */

/** In milliseconds: the wait before each move, and how long a position that is taken back stays in view. */
const BEAT = 550;
const LOOK = 2200;

export class Playback {
  /** Each showing has a number, and stops when it is no longer the latest. */
  run = 0;
  /**
   * What the board is to show in the end, while it shows something else.
   * @type {Diagram | null}
   */
  rest = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Skips to the end. */
  settle() {
    this.run += 1;
    if (this.rest) this.board.draw(this.rest, true);
    this.rest = null;
  }

  /**
   * @param {ActivityScreen} screen
   * @param {boolean} isNew Whether it is a new step, and not a reply.
   */
  async show({ board: live, picture, played, way }, isNew) {
    this.run += 1;
    const run = this.run;
    const { board } = this;
    const isAnsweredOn = ['square', 'move', 'route'].includes(way);
    const isTakenBack = Boolean(picture && live && isAnsweredOn && picture.pieces !== live.pieces);
    const rest = isTakenBack ? live : (picture ?? live);
    this.rest = rest;
    if (!rest) return;
    // In a sprint, the moves of the last answer come with the next question.
    const plies = isNew && played.at(-1)?.after !== rest.pieces ? [] : played;
    /** @param {number} milliseconds */
    const isStopped = async (milliseconds) => {
      await pause(milliseconds);
      return run !== this.run;
    };

    if (isNew && plies.length > 0) board.draw(rest);
    for (const [at, ply] of plies.entries()) {
      const isMadeAlready = at === 0 && ply.isOwn && !isNew && board.pieceOn(ply.to) && !board.pieceOn(ply.from);
      if (!isMadeAlready) {
        if (board.diagram?.pieces !== ply.before) board.show(ply.before, at > 0);
        const wait = at > 0 ? BEAT : isNew ? BEAT / 2 : 0;
        if (wait > 0 && (await isStopped(wait))) return;
      }
      board.show(ply.after, true, [ply.from, ply.to]);
      sound(ply.takes ? 'capture' : 'move');
    }
    const shown = picture ?? rest;
    if (plies.length > 0 && board.diagram?.pieces !== shown.pieces && (await isStopped(2 * BEAT))) return;
    board.draw(shown, !isNew || plies.length > 0);
    if (isTakenBack && (await isStopped(LOOK))) return;
    if (isTakenBack) this.settle();
    this.rest = null;
  }
}
