// @ts-check
/** New players and new games. Their ids are chosen here, so play can go on before the service has heard of them. */

import { begin } from "../forecast/index.js";
import { get, newId, now, Problem } from "../lib/api.js";
import { currentSession, nightOf } from "../lib/club.js";
import { sleep } from "../lib/live.js";
import { storedSignal } from "../lib/storage.js";
import { allPlayers, cacheConfirmed, cachedGame, evict, optimisticGame, waitingFor } from "./game-cache.js";
import { enqueue, eventsPath, remove, rewrite, waitingWrites } from "./outbox.js";

/** @typedef {Pick<Game, "game_type" | "players" | "rules" | "table">} Setup */
/** @typedef {import("./outbox.js").GameWrite} GameWrite */

const SENDING_MS = 10_000;

/** @type {(player: Api["NewPlayer"]) => Api["Named"]} */
export function addPlayer(player) {
  const id = newId();
  enqueue({ path: "/players", body: { id, ...player } });
  return { id, name: allPlayers().find((each) => each.id === id)?.name ?? "" };
}

/** Waits until new players are stored, for a request that names them but doesn't go through the outbox. */
export async function waitForNewPlayers() {
  for (const until = Date.now() + SENDING_MS; waitingWrites().some(({ path }) => path === "/players"); await sleep(100))
    if (Date.now() > until) throw new Problem({ code: "offline" });
}

/** Returns a game as it would begin, without starting it. @type {(setup: Setup, id?: string, start?: Date) => Game} */
export const previewGame = (setup, id = newId(), start = now()) =>
  begin({ ...setup, id, started_at: start.toISOString(), night: nightOf(start) }, currentSession().catalogue);

/** Queues a new game, and opens its page. @param {Game} game */
export function startGame(game) {
  const { id, game_type, rules, table, started_at } = game;
  const body = { id, game_type, rules, table, started_at, players: game.players.map((player) => player.id) };
  enqueue({ path: "/games", body: /** @type {GameWrite["body"]} */ ({ ...body, match: game.competition?.match }) });
  cacheConfirmed(game);
  location.hash = `#/games/${id}`;
}

/**
 * Starts or opens a match's next game, under the id that the service gave it, so that two tablets end up in the same one.
 * @type {(tournament: Api["Competition"], match: Api["Match"]) => void}
 */
export function startMatch(tournament, { id: match, next_game, sides, table, round, round_of, decides }) {
  if (!next_game) return;
  if (optimisticGame(next_game)) return location.assign(`#/games/${next_game}`);
  const players = sides.map(({ player }) => ({
    id: player,
    name: allPlayers().find(({ id }) => id === player)?.name ?? "",
  }));
  const setup = /** @type {Setup} */ ({ game_type: tournament.game_type, rules: tournament.rules, players, table });
  const competition = {
    id: tournament.id,
    match,
    round,
    round_of: round_of ?? undefined,
    decides: decides ?? undefined,
  };
  startGame({ ...previewGame(setup, next_game), competition });
}

/**
 * Starts or opens a game's rematch. Its id follows from the game's, so two tablets that both ask end up in the same
 * one.
 * @type {(game: Game, stayed: string[]) => void}
 */
export function rematch(game, stayed) {
  let id = nextId(game.id);
  while (optimisticGame(id) && optimisticGame(id)?.game.status !== "playing") id = nextId(id);
  const players = game.players.filter((player) => stayed.length < 2 || stayed.includes(player.id));
  if (optimisticGame(id)) location.hash = `#/games/${id}`;
  else startGame(previewGame({ ...game, players }, id));
}

/**
 * Handles a game that another tablet started first: joins it if it is still in play, or else moves ours to the next id.
 * A match's game is joined even when it is over, since ours is then the same game entered twice.
 * @param {import("./outbox.js").Write & GameWrite} start
 */
export async function resolveIdConflict(start) {
  const taken = start.body.id;
  const theirs = await get(`/games/${taken}`);
  if (theirs.status === "playing" || (start.body.match && theirs.status === "finished")) {
    cacheConfirmed(theirs);
    remove([start]);
    return;
  }
  let id = nextId(taken);
  while (cachedGame(id).value) id = nextId(id);
  const cached = cachedGame(taken).value;
  if (cached) cacheConfirmed({ ...cached.game, id });
  storedSignal(`taps ${id}`).set(storedSignal(`taps ${taken}`).value);
  const moved = waitingFor(taken).map((write) => ({ ...write, path: eventsPath(id) }));
  rewrite([{ ...start, body: { ...start.body, id } }, ...moved]);
  if (location.hash === `#/games/${taken}`) location.replace(`#/games/${id}`);
  evict(taken);
}

/** @param {string} id */
function nextId(id) {
  return id.slice(0, -12) + ((Number.parseInt(id.slice(-12), 16) + 1) % 16 ** 12).toString(16).padStart(12, "0");
}
