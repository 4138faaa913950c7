// @ts-check

import * as cacho from "./cacho/index.js";
import * as oicho_kabu from "./oicho_kabu/index.js";

/**
 * @typedef {import("preact").FunctionComponent<any>} Component
 *
 * @typedef {object} GamePages Each game's part of the pages.
 * @property {Component} Play The keys, which must fit a phone's screen and stay where they are.
 * @property {Component} Scores What lies below them, and all that is shown once the game is over.
 * @property {Component} Details Its statistics.
 * @property {Component} [Preferences] How this device likes to record it.
 * @property {(game: any) => { player: string, score: number, active: boolean }[]} scores
 * @property {(score: number) => string} formatScore
 * @property {(game: any) => string[]} stayed Who plays the rematch.
 * @property {(game: any) => boolean} isBetweenTurns No turn or round is under way.
 * @property {(turn: any) => Editor<any> | null} editorOf For a turn or a round.
 */

/**
 * @template Draft
 * @typedef {object} Editor A turn or a round, as the timeline shows it and as a form.
 * @property {string} name By which a box or a round leads to it.
 * @property {string} title
 * @property {string} detail
 * @property {string} outcome
 * @property {Draft} draft
 * @property {Component} Fields
 * @property {(draft: Draft) => Move[]} movesOf
 * @property {Move[]} struckOut What stands in its place if it never happened.
 */

/** @type {Record<string, GamePages>} */
export const GAMES = { cacho, oicho_kabu };
