// The shapes that the server sends.

/** @typedef {"red" | "orange" | "yellow" | "green" | "blue" | "purple" | "pink"} Colour */
/** @typedef {Partial<Record<Colour, number>>} Tank */

/**
 * @typedef {object} Position
 * @property {number} turn
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {number[]} scores
 * @property {number} draw_pile
 * @property {Tank[]} tanks
 * @property {Colour[] | null} back
 * @property {number[]} winners
 * @property {number[] | null} places
 */

/** @typedef {{seat: number, target: number, face: Colour, taken: number}} Move */
/** @typedef {{id: number, name: string, bot: string | null, tenure: number, away: boolean, connected: boolean, opener: boolean, stand_in: boolean}} Seat */
/** @typedef {{id: number, tenure: number, token: string}} Held */
/** @typedef {{target: number, hit: number, win: number}} Choice */
/** @typedef {{turn: number, best: number, moves: Choice[], why: string}} Advice */
/** @typedef {{size: number, path: string}} QrDrawing */

/**
 * @typedef {object} Settings
 * @property {string} rules
 * @property {number | null} goal
 * @property {number | null} first
 * @property {boolean} odds
 * @property {boolean} coach
 * @property {number | null} timer
 * @property {number} pace
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number} version
 * @property {number} round
 * @property {Seat[]} seats
 * @property {number | null} host
 * @property {Settings} settings
 * @property {string} rules
 * @property {number} goal
 * @property {Position | null} game
 * @property {Move[]} moves
 * @property {number[] | null} hit_chances
 * @property {string | null} unrated
 * @property {number | null} seconds_left
 * @property {string | null} trouble
 * @property {boolean} closed
 */

/** @typedef {{best: number, choices: Choice[], luck: number, verdict: string, sentence: string}} JudgedMove */
/** @typedef {{name: string, start: number, mistakes: number, others_mistakes: number, luck: number, result: number, summary: string}} Account */

/**
 * @typedef {object} ReviewedGame
 * @property {{players: string[]}} record
 * @property {number} goal
 * @property {Position[]} positions
 * @property {Move[]} moves
 * @property {{chances: number[][], moves: JudgedMove[], turning_points: number[], players: Account[]}} review
 */

export {};
