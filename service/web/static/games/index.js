// @ts-check

import { playedGames } from "../lib/club.js";
import { term } from "../lib/i18n.js";
import * as cacho from "./cacho/index.js";
import * as oicho_kabu from "./oicho_kabu/index.js";

/**
 * @typedef {import("preact").FunctionComponent<any>} Component
 *
 * @typedef {object} GamePages What each game implements for the pages.
 * @property {Component} Play The controls for recording, which must fit a phone's screen and stay where they are.
 * @property {Component} Scores What lies below them, and all that is shown once the game is over.
 * @property {Component} ReplayStep One step of its replay.
 * @property {Component} Details Its statistics.
 * @property {Component} [Preferences] This device's options for recording it.
 * @property {(game: any) => { player: string, score: number, active: boolean }[]} scores
 * @property {(score: number) => string} formatScore
 * @property {(game: any) => string[]} stayed Returns who plays the rematch.
 * @property {(game: any) => boolean} isBetweenTurns Says that no turn or round is under way.
 * @property {(turn: any) => Editor<any> | null} editorOf Returns null for a move that is no turn or round.
 */

/**
 * @template Draft
 * @typedef {object} Editor A turn or a round, as the timeline shows it and as a form.
 * @property {string} name Lets a filled box or the last round open this editor.
 * @property {string} title
 * @property {string} detail
 * @property {string} outcome
 * @property {Draft} draft
 * @property {Component} Fields
 * @property {(draft: Draft) => Move[]} movesOf
 * @property {Move[]} struckOut The moves that replace it when it is struck out.
 */

/** @type {Record<string, GamePages>} */
export const GAMES = { cacho, oicho_kabu };

/** Returns the club's games as options, with the one that is already `chosen`. @param {Game["game_type"]} chosen */
export const gameOptions = (chosen) => [...new Set([...playedGames(), chosen])].map((type) => [type, term(type)]);
