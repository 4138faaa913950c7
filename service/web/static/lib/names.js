// @ts-check
/** Display names for players, keys and games. */

import { allPlayers } from "../recording/game-cache.js";
import { refreshRoster } from "./club.js";
import { hasTranslation, list, t, term } from "./i18n.js";

/**
 * Strips case, accents, width, spaces and apostrophes for matching. The service's search matches more loosely still.
 * @param {string} name
 */
export function normalizeName(name) {
  const plain = name
    .replace(/['`´‘’ʼ\p{Default_Ignorable_Code_Point}]/gu, "")
    .normalize("NFKD")
    .toLowerCase();
  return plain
    .replace(/[\u0300-\u036f\s]/g, "")
    .replace(/[\u3041-\u3096]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/**
 * Returns the form that namesakes share, in which "Invitado 1" and "ゲスト1" are Guest 1.
 * @param {string} name
 */
export const foldName = (name) =>
  normalizeName(name)
    .normalize("NFC")
    .replace(/(^|&)(?:invitad[oa]|ゲスト)(?=\d+(?:&|$))/g, "$1guest");

/** Translates the parts of a player's name that the service makes up in English. @param {string} name */
export const playerName = (name) =>
  name
    .replaceAll("(erased)", t("erased"))
    .replace(/(^|& )Guest (\d+)(?=$| &)/g, (_, before, number) => before + t("guest_n", { number }));

/** Translates a key's name, if it is one that the service makes up in English. @param {string} name */
export const keyName = (name) => (hasTranslation(`key_name.${name}`) ? t(`key_name.${name}`) : name);

/** @type {WeakMap<Api["Player"][], { byId: Map<string, Api["Player"]>, nameCounts: Map<string, number> }>} */
const indexes = new WeakMap();
/** @type {Set<string>} */
const requestedIds = new Set();

function index() {
  const players = allPlayers();
  const known = indexes.get(players) ?? {
    byId: new Map(players.map((each) => [each.id, each])),
    nameCounts: new Map(),
  };
  if (!indexes.has(players)) {
    for (const name of players.flatMap((each) => (each.merged_into || each.hidden ? [] : [foldName(each.name)]))) {
      known.nameCounts.set(name, (known.nameCounts.get(name) ?? 0) + 1);
    }
    indexes.set(players, known);
  }
  return known;
}

/**
 * Returns a player's display name, which after a merge is the survivor's. Namesakes get the start of their id, as in
 * the exports.
 * @type {(id: string | null | undefined, name?: string) => string}
 */
export function nameOf(id, name) {
  const { byId, nameCounts } = index();
  const person = byId.get(byId.get(id ?? "")?.counts_as ?? "");
  if (!person && id && !requestedIds.has(id)) {
    requestedIds.add(id);
    refreshRoster();
  }
  if (!person) return name ? playerName(name) : t("someone");
  const shown = playerName(person.name);
  return (nameCounts.get(foldName(person.name)) ?? 0) > 1 ? `${shown} #${person.id.slice(0, 4)}` : shown;
}

/** Returns the ids of a team's people, after all merges. @param {string} team */
export const peopleOf = (team) =>
  index()
    .byId.get(team)
    ?.members?.map((id) => index().byId.get(id)?.counts_as ?? id) ?? [];

/** @type {(game: Game | undefined, id: string | null | undefined) => string} */
export const nameIn = (game, id) => nameOf(id, game?.players.find((player) => player.id === id)?.name);

/** @type {(game: Game, results: { player: string }[]) => string} */
export const namesIn = (game, results) => list(results.map((result) => nameIn(game, result.player)));

/** @param {Game} game */
function winners(game) {
  const first = game.status === "finished" ? game.results.filter((result) => result.rank === 1) : [];
  return game.game_type === "oicho_kabu" ? first.filter(({ score }) => score > 0) : first;
}

/** @param {Game} game */
export const winnersOf = (game) => namesIn(game, winners(game));

/** Says who won, or who tied for first. It is empty if nobody did. @param {Game} game */
export const verdictOf = (game) =>
  winners(game).length ? t(winners(game).length > 1 ? "tie" : "winner", { name: winnersOf(game) }) : "";

/** @param {{ round: number, round_of?: number | null, decides?: number[] | null }} match */
export function roundName({ round, round_of, decides }) {
  if (decides?.[0] === 3) return t("cup.third_place");
  if (!round_of) return t("cup.round", { number: round });
  return hasTranslation(`cup.round_of_${round_of}`) ? t(`cup.round_of_${round_of}`) : t("cup.round_of", { round_of });
}

/** @param {Pick<Game, "game_type"> & Partial<Pick<Game, "table" | "competition">>} game */
export function titleOf({ game_type, table, competition }) {
  const what = competition ? roundName(competition) : term(game_type);
  return what + (table ? ` · ${t("table_n", { table })}` : "");
}
