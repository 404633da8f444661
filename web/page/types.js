/**
 * What passes between the page and the tutor. `src/page/` writes and reads it.
 *
 * @typedef {[style: '' | 'chess' | 'name', text: string][]} Rich
 * @typedef {{kind: string, text: Rich}} Block
 * @typedef {{square: string, kind: string, number: number, meaning: string}} Mark
 * @typedef {{from: string, to: string, isAttack: boolean}} Line
 *
 * @typedef {object} Diagram
 * @property {string} pieces A letter or a dot for each square, from a1 to h8.
 * @property {'white' | 'black'} view
 * @property {number} size
 * @property {boolean} isShaded
 * @property {Mark[]} marks
 * @property {Line[]} lines
 * @property {string | null} caption
 * @property {string} description
 *
 * @typedef {{from: string, to: string, before: string, after: string, isOwn: boolean, takes: boolean}} Ply
 * @typedef {{id: string, label: string, takes: 'square' | 'piece' | null}} Button
 *
 * @typedef {object} ActivityScreen
 * @property {'activity'} kind
 * @property {string} key
 * @property {number} scene
 * @property {string} title
 * @property {[number, number] | null} step
 * @property {number | null} timeLeft In milliseconds.
 * @property {Block[]} earlier
 * @property {Block[]} intro
 * @property {Block[]} reply
 * @property {Rich} ask
 * @property {string | null} how
 * @property {string} speech
 * @property {'go-on' | 'nothing' | 'over' | 'name' | 'number' | 'option' | 'promotion' | 'square' | 'move' | 'route'} way
 * @property {{label: string, piece: string | null}[]} options
 * @property {Button[]} buttons
 * @property {Diagram | null} board
 * @property {Diagram | null} picture
 * @property {Ply[]} played
 * @property {Record<string, string[]> | null} destinations
 * @property {boolean} isBlind
 * @property {'white' | 'black' | null} turn
 * @property {number | null} stars
 * @property {string | null} test The route of the same lesson as a test.
 * @property {boolean} repeats
 *
 * @typedef {object} LessonEntry
 * @property {string} route
 * @property {string} number
 * @property {string} title
 * @property {number} stars
 * @property {string} starsSaid
 * @property {boolean} isDone
 * @property {boolean} isBegun
 * @property {string | null} remark
 * @property {string} [file]
 *
 * @typedef {object} HomeScreen
 * @property {'home'} kind
 * @property {boolean} isNew
 * @property {string | null} next
 * @property {string | null} here
 * @property {string | null} placement
 * @property {number} due
 * @property {LessonEntry[]} set What their teacher has set for a pupil.
 * @property {LessonEntry[]} own
 * @property {{title: string, stars: string, lessons: LessonEntry[]}[]} parts
 *
 * @typedef {{name: string, title: string, group: string | null, level: number, pieces: {name: string, label: string}[]}} Topic
 * @typedef {{kind: 'drills', levels: number, topics: Topic[]}} DrillsScreen
 * @typedef {{kind: 'games', levels: number, hasGame: boolean}} GamesScreen
 * @typedef {{title: string, done: number, total: number, said: string, route?: string}} Bar
 *
 * @typedef {object} ProgressScreen
 * @property {'progress'} kind
 * @property {number} answers
 * @property {number} streak
 * @property {string} streakLabel
 * @property {number} stars
 * @property {number} due
 * @property {Bar[]} parts
 * @property {Bar[]} weakest
 * @property {{title: string, weeks: {label: string, percent: number | null, speed: string | null}[]}[]} drills
 * @property {Diagram | null} blindSpots
 *
 * @typedef {ActivityScreen | HomeScreen | DrillsScreen | GamesScreen | ProgressScreen | {kind: 'paste'} | {kind: 'empty'}} Screen
 *
 * @typedef {object} Reply
 * @property {string} route
 * @property {string} lang
 * @property {Record<string, string> | null} words
 * @property {string} learner Empty for someone who has given no name.
 * @property {boolean} isPupil
 * @property {string[]} others
 * @property {Block[]} notices
 * @property {{name: string, text: string}[]} downloads
 * @property {string | null} shared
 * @property {Screen} screen
 *
 * @typedef {{kind: string} & Record<string, unknown>} Action
 * @typedef {{name: string, base64: string}} Upload
 */
export {};
