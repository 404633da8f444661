/**
 * What passes between the teacher's screens and the tutor. `src/server/teacher/` and `src/page/editor/` write it.
 *
 * @import { Bar, Block, Diagram } from './types.js'
 *
 * @typedef {[value: string, label: string][]} Options
 * @typedef {{id: string, name: string, label: string, code: string}} Pupil
 * @typedef {{id: string, title: string, isTest: boolean, isReady: boolean, due: string | null}} Assignment
 *
 * @typedef {object} Class
 * @property {string} name
 * @property {string} site
 * @property {string} address Where pupils join.
 * @property {boolean} isShared
 * @property {string[]} problems
 * @property {Pupil[]} pupils
 * @property {Assignment[]} assignments
 *
 * @typedef {{isRefused: boolean, notices: Block[], class: Class, given: any}} TeacherReply
 * @typedef {{own: Options, course: Options, drills: Options, levels: number}} Choices
 * @typedef {{id: string, link: string, rows: string[]}} Card
 * @typedef {{count: number, given: string, why: string | null, names: string}} WrongAnswer
 *
 * @typedef {object} PupilResults
 * @property {string} name
 * @property {({said: string, isFinished: boolean} | null)[]} scores For each lesson.
 * @property {number[]} outcomes For each exercise, an index into the results' outcomes.
 * @property {string} firstTry
 * @property {string | null} habit
 * @property {number} minutes
 * @property {string} lastActive
 * @property {Bar[]} weeks
 *
 * @typedef {object} ExerciseResults
 * @property {string} title
 * @property {Diagram | null} board
 * @property {string} question
 * @property {string | null} solution
 * @property {number[]} counts Of each outcome.
 * @property {WrongAnswer[]} wrong
 * @property {WrongAnswer[]} unjudged
 *
 * @typedef {object} Results
 * @property {string} version
 * @property {[figure: string, what: string][]} figures
 * @property {string[]} notes
 * @property {[name: string, trouble: string][]} stuck
 * @property {Bar[]} mistakes
 * @property {{title: string, finished: string[], begun: string[], absent: string[]}[]} lessons
 * @property {number[]} numbers Those of the exercises, if there is one lesson.
 * @property {{name: string, sign: string, label: string}[]} outcomes
 * @property {PupilResults[]} pupils
 * @property {ExerciseResults[]} exercises
 *
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {'line' | 'number' | 'flag' | 'choice' | 'text' | 'texts' | 'replies'} control
 * @property {Options} choices
 * @property {'square' | 'move' | 'arrow' | null} touch What the board can give for it.
 * @property {boolean} isLine Whether its moves follow one another.
 * @property {any} value
 *
 * @typedef {{kind: string | null, board: Diagram, isBlackToMove: boolean, said: Block[], form: Field[][]}} EditedStep
 * @typedef {{title: any, steps: {kind: string, about: string}[], kinds: Options, current: EditedStep | null}} EditedLesson
 *
 * @typedef {object} EditorReply
 * @property {string} name
 * @property {string} text
 * @property {string} lang
 * @property {number} step
 * @property {string | null} focus
 * @property {EditedLesson | null} lesson None if it can only be edited as text.
 * @property {Block[]} problems
 * @property {Block[]} notices
 * @property {{name: string, text: string}[]} downloads
 */
export {};
