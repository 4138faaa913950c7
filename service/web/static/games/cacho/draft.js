// @ts-check
/** What is half entered in a turn, and what each tap makes of it. No page code. */

import { range } from "../../forecast/shared.js";

/**
 * @typedef {object} Cup
 * @property {string} [player] With free turns, who was picked to go next. They stay picked while their boxes are written.
 * @property {string} moment The throw that it was entered for.
 * @property {number[]} thrown The faces tapped in so far.
 * @property {number[]} held Places on the felt.
 * @property {number[] | null} flips Places on the felt, while choosing dice to flip.
 * @property {boolean} isByHand
 * @property {boolean} isDrawing
 *
 * @typedef {import("../../recording/game-store.js").Table<Api["CachoGame"], Cup>} Table
 */

const MOST_HELD = 4;

/** @param {Table} table */
export const turnOf = ({ game }) => /** @type {Api["CachoTurn"]} */ (game.state.turn);

/** With free turns, the table as if the cup were with whoever was picked. @type {(table: Table) => Table} */
export function asPicked(table) {
  const { game, draft } = table;
  const player = table.offers("mark").find((offer) => offer.player === draft.player)?.player ?? turnOf(table).player;
  /** @type {(type: any) => any[]} */
  const offers = (type) =>
    table.offers(type).filter((/** @type {any} */ offer) => type === "lot" || offer.player === player);
  const state = { ...game.state, turn: { ...turnOf(table), player } };
  return { ...table, game: { ...game, state }, offers, offer: (type) => offers(type)[0] };
}

/**
 * If another device has moved the game on, dice that were tapped in stay, as `stranded`: they belong to no throw
 * until a person says which.
 * @param {Table} table
 * @returns {{ cup: Cup, stranded: number[] }}
 */
export function cupOf(table) {
  const { player, throws, dice } = turnOf(table);
  const sheet = table.game.state.sheets.find((each) => each.player === player);
  const moment = [player, Object.values(sheet?.boxes ?? {}).filter(Boolean).length, throws, dice].join(" ");
  const mustFlip = table.offer("flip") && !table.offer("hold");
  const fresh = {
    moment,
    player: table.draft.player,
    thrown: [],
    held: stillHeld(table),
    flips: mustFlip ? [] : null,
    isByHand: false,
    isDrawing: false,
  };
  if (table.draft.moment === moment) return { cup: { ...fresh, ...table.draft }, stranded: [] };
  return { cup: fresh, stranded: table.draft.thrown ?? [] };
}

/** Dice that were held stay held, and a set of one face takes in any more of it. @param {Table} table */
function stillHeld(table) {
  const { dice, held } = turnOf(table);
  const last = table.past.find(({ entry }) => ["roll", "hold", "flip"].includes(entry.type));
  if (!table.offer("hold") || held.length || last?.entry.type !== "roll") return placesOf(dice, held);
  const before = last.before.state.turn?.held ?? [];
  const set = dice.filter((face) => face === before[0]);
  return placesOf(dice, new Set(before).size === 1 && set.length <= MOST_HELD ? set : before);
}

/** Both lists are in order, so equal faces lie side by side. @type {(dice: number[], faces: number[]) => number[]} */
const placesOf = (dice, faces) => faces.map((face, index) => dice.indexOf(face) + index - faces.indexOf(face));

/**
 * A tap on a die holds all of its face, or lets that one die go.
 * @type {(dice: number[], held: number[], place: number) => number[]}
 */
export function afterTapOn(dice, held, place) {
  if (held.includes(place)) return held.filter((each) => each !== place);
  const all = range(0, 4).filter((each) => held.includes(each) || dice[each] === dice[place]);
  return all.length <= MOST_HELD ? all : [...held, place].sort();
}

/** Two pairs or the start of an escalera, which would take a tap for each face. @param {number[]} dice */
export function shortcutIn(dice) {
  const pairs = dice.filter((face) => dice.filter((each) => each === face).length === 2);
  const runs = [4, 3].flatMap((length) => [2, 3, 1, 4].map((low) => range(low, low + length - 1)));
  const faces = pairs.length === 4 ? pairs : runs.find((run) => run.every((face) => dice.includes(face)));
  return faces && placesOf(dice, faces);
}

/** The throw, once all its dice are in. @type {(turn: Api["CachoTurn"], cup: Cup) => Api["CachoMove"][]} */
export function throwOf({ player, dice, held }, cup) {
  if (cup.thrown.length + cup.held.length < 5) return [];
  const faces = cup.held.map((place) => dice[place]);
  /** @type {Api["CachoMove"]} */
  const roll = { type: "roll", player, dice: cup.thrown };
  return String(faces) === String(held) ? [roll] : [{ type: "hold", player, dice: faces }, roll];
}
