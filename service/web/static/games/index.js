// @ts-check

import * as cacho from "./cacho/index.js";
import * as oicho_kabu from "./oicho_kabu/index.js";

/**
 * @typedef {import("preact").FunctionComponent<any>} Part
 *
 * @typedef {object} GamePages Each game's part of the pages.
 * @property {Part} Play The keys, which must fit a phone's screen and stay where they are.
 * @property {Part} Scores What lies below them, and all that is shown once the game is over.
 * @property {Part} Details Its statistics.
 * @property {Part} [Habits] How this device likes to record it.
 * @property {(game: any) => { player: string, score: number, active: boolean }[]} scores
 * @property {(score: number) => string} formatScore
 * @property {(game: any) => string[]} stayed Who plays the rematch.
 * @property {(game: any) => boolean} isBetween No turn or round is under way.
 * @property {(chapter: any) => Editor<any> | null} editorOf For a turn or a round.
 */

/**
 * @template Draft
 * @typedef {object} Editor A turn or a round, as the timeline shows it and as a form.
 * @property {string} name By which a box or a round leads to it.
 * @property {string} title
 * @property {string} detail
 * @property {string} outcome
 * @property {Draft} draft
 * @property {Part} Fields
 * @property {(draft: Draft) => Move[]} movesOf
 * @property {Move[]} struckOut What stands in its place if it never happened.
 */

/** @type {Record<string, GamePages>} */
export const GAMES = { cacho, oicho_kabu };
