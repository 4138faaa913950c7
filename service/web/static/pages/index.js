// @ts-check

import { Board } from "./board.js";
import { Competitions } from "./competitions.js";
import { FirstRun } from "./first-run.js";
import { Game } from "./game.js";
import { Home } from "./home.js";
import { Luck } from "./luck.js";
import { Manage } from "./manage/index.js";
import { NewGame } from "./new-game.js";
import { Nights } from "./nights.js";
import { Owed } from "./owed.js";
import { Pair } from "./pair.js";
import { Player } from "./player.js";
import { Players } from "./players.js";
import { Ratings } from "./ratings.js";
import { Records } from "./records.js";
import { Replay } from "./replay.js";
import { Season } from "./season.js";

/**
 * Each page, by the first part of its route: `#/name/id/subpage`. The layout test fails until it audits a new one.
 * @type {Record<string, import("preact").FunctionComponent<any>>}
 */
export const PAGES = {
  "": Home,
  new: NewGame,
  games: Game,
  replay: Replay,
  nights: Nights,
  board: Board,
  competitions: Competitions,
  ratings: Ratings,
  luck: Luck,
  records: Records,
  players: Players,
  player: Player,
  season: Season,
  pair: Pair,
  debts: Owed,
  manage: Manage,
  welcome: FirstRun,
};
