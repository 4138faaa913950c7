// @ts-check
/** The draft of a turn, which is what has been half entered, and how each tap changes it. */

import { range } from "../../forecast/shared.js";

/**
 * @typedef {object} TurnDraft
 * @property {string} [player] With free turns, who was picked to go next.
 * @property {string} moment Identifies the throw that it was entered for.
 * @property {number[]} thrown The faces tapped in so far.
 * @property {number[]} held Indexes of the dice that are held.
 * @property {number[] | null} flips Indexes of the dice chosen for a flip, or null when no flip is being chosen.
 * @property {boolean} isByHand
 * @property {boolean} isDrawing
 *
 * @typedef {import("../../recording/game-store.js").GameStore<Api["CachoGame"], TurnDraft>} GameStore
 */

const MAX_HELD = 4;

/** @param {GameStore} store */
export const turnOf = ({ game }) => /** @type {Api["CachoTurn"]} */ (game.state.turn);

/** Counts a player's filled boxes. @type {(game: Api["CachoGame"], player: string) => number} */
export const filledBy = ({ state }, player) =>
  Object.values(state.sheets.find((each) => each.player === player)?.boxes ?? {}).filter(Boolean).length;

/**
 * Returns the store as if it were the turn of the player who was picked, which free turns allow. With nobody picked,
 * whoever had a box written last keeps the turn, so that a sheet is copied in one go.
 * @type {(store: GameStore) => GameStore}
 */
export function forPickedPlayer(store) {
  const { game, draft } = store;
  const last = store.past.find(({ entry }) => ["mark", "roll", "skip"].includes(entry.type))?.entry;
  const wanted = draft.player ?? (last?.type === "mark" ? last.player : undefined);
  const player = store.offers("mark").find((offer) => offer.player === wanted)?.player ?? turnOf(store).player;
  /** @type {(type: any) => any[]} */
  const offers = (type) =>
    store.offers(type).filter((/** @type {any} */ offer) => type === "lot" || offer.player === player);
  const state = { ...game.state, turn: { ...turnOf(store), player } };
  return { ...store, game: { ...game, state }, offers, offer: (type) => offers(type)[0] };
}

/**
 * Returns the draft of the current throw. If the game has moved on, dice that were tapped in are
 * returned as `orphaned`: they belong to no throw until the user uses or clears them.
 * @param {GameStore} store
 * @returns {{ turnDraft: TurnDraft, orphaned: number[] }}
 */
export function draftOf(store) {
  const { player, throws, dice } = turnOf(store);
  const moment = [player, filledBy(store.game, player), throws, dice].join(" ");
  const mustFlip = store.offer("flip") && !store.offer("hold");
  const fresh = {
    moment,
    player: store.draft.player,
    thrown: [],
    held: stillHeld(store),
    flips: mustFlip ? [] : null,
    isByHand: false,
    isDrawing: false,
  };
  if (store.draft.moment === moment) return { turnDraft: { ...fresh, ...store.draft }, orphaned: [] };
  return { turnDraft: fresh, orphaned: store.draft.thrown ?? [] };
}

/**
 * Returns the dice that start out held: those held for the last throw and, if they were all one face, any more of it.
 * @param {GameStore} store
 */
function stillHeld(store) {
  const { dice, held } = turnOf(store);
  const last = store.past.find(({ entry }) => ["roll", "hold", "flip"].includes(entry.type));
  if (!store.offer("hold") || held.length || last?.entry.type !== "roll") return indexesOf(dice, held);
  const before = last.before.state.turn?.held ?? [];
  const set = dice.filter((face) => face === before[0]);
  return indexesOf(dice, new Set(before).size === 1 && set.length <= MAX_HELD ? set : before);
}

/**
 * Finds each face's index among the dice. Both lists are sorted, so equal faces lie side by side.
 * @type {(dice: number[], faces: number[]) => number[]}
 */
const indexesOf = (dice, faces) => faces.map((face, index) => dice.indexOf(face) + index - faces.indexOf(face));

/**
 * Returns the held dice after a tap, which holds every die of that face, or releases that one die.
 * @type {(dice: number[], held: number[], index: number) => number[]}
 */
export function heldAfterTap(dice, held, index) {
  if (held.includes(index)) return held.filter((each) => each !== index);
  const all = range(0, 4).filter((each) => held.includes(each) || dice[each] === dice[index]);
  return all.length <= MAX_HELD ? all : [...held, index].sort();
}

/**
 * Finds two pairs or the start of an escalera, which would otherwise take a tap for each face to hold.
 * @param {number[]} dice
 */
export function shortcutIn(dice) {
  const pairs = dice.filter((face) => dice.filter((each) => each === face).length === 2);
  const runs = [4, 3].flatMap((length) => [2, 3, 1, 4].map((low) => range(low, low + length - 1)));
  const faces = pairs.length === 4 ? pairs : runs.find((run) => run.every((face) => dice.includes(face)));
  return faces && indexesOf(dice, faces);
}

/**
 * Returns the moves that record the throw, or none until all its dice are in.
 * @type {(turn: Api["CachoTurn"], turnDraft: TurnDraft) => Api["CachoMove"][]}
 */
export function throwOf({ player, dice, held }, turnDraft) {
  if (turnDraft.thrown.length + turnDraft.held.length < 5) return [];
  const faces = turnDraft.held.map((index) => dice[index]);
  /** @type {Api["CachoMove"]} */
  const roll = { type: "roll", player, dice: turnDraft.thrown };
  return String(faces) === String(held) ? [roll] : [{ type: "hold", player, dice: faces }, roll];
}
