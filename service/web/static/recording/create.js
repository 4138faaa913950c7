// @ts-check
/** New players and new games. Their ids are chosen here, so play can go on before the service has heard of them. */

import { begin } from "../forecast/index.js";
import { get, newId, now, Problem } from "../lib/api.js";
import { current, nightOf } from "../lib/club.js";
import { pause } from "../lib/live.js";
import { stored } from "../lib/storage.js";
import { confirm, copyOf, everyone, forget, shown, waitingFor } from "./game-cache.js";
import { add, eventsPath, remove, rewrite, waiting } from "./outbox.js";

/** @typedef {Pick<Game, "game_type" | "players" | "rules" | "table">} Setup */

const SENDING_MS = 10_000;

/** @type {(player: Api["NewPlayer"]) => Api["Named"]} */
export function addPlayer(player) {
  const id = newId();
  add("/players", { id, ...player });
  return { id, name: everyone().find((each) => each.id === id)?.name ?? "" };
}

/** For a request that names new players, but doesn't go through the outbox behind them. */
export async function playersSent() {
  for (const until = Date.now() + SENDING_MS; waiting().some(({ path }) => path === "/players"); await pause(100))
    if (Date.now() > until) throw new Problem({ code: "offline" });
}

/** @type {(setup: Setup, options?: { id?: string, start?: Date, opening?: string }) => void} `opening` is added to its address. */
export function startGame({ game_type, players, rules, table }, { id = newId(), start = now(), opening = "" } = {}) {
  const setup = { id, game_type, rules, table, started_at: start.toISOString() };
  add("/games", { ...setup, players: players.map((player) => player.id) });
  confirm(begin({ ...setup, players, night: nightOf(start) }, current().catalogue));
  location.hash = `#/games/${id}${opening}`;
}

/**
 * A rematch's id follows from its game's, so that two tablets that both ask for it end up in the same one.
 * @type {(game: Game, stayed: string[]) => void}
 */
export function rematch(game, stayed) {
  let id = following(game.id);
  while (shown(id) && shown(id)?.game.status !== "playing") id = following(id);
  const players = game.players.filter((player) => stayed.length < 2 || stayed.includes(player.id));
  if (shown(id)) location.hash = `#/games/${id}`;
  else startGame({ ...game, players }, { id });
}

/**
 * Another tablet has started this rematch. If that is still being played it is ours too; otherwise ours is the next.
 * @param {import("./outbox.js").Write} start
 */
export async function yieldId(start) {
  const taken = start.body.id;
  /** @type {Game} */
  const theirs = await get(`/games/${taken}`);
  if (theirs.status === "playing") {
    confirm(theirs);
    remove([start]);
    return;
  }
  let id = following(taken);
  while (copyOf(id).value) id = following(id);
  const copy = copyOf(taken).value;
  if (copy) confirm({ ...copy.game, id });
  stored(`taps ${id}`).set(stored(`taps ${taken}`).value);
  const moved = waitingFor(taken).map((write) => ({ ...write, path: eventsPath(id) }));
  rewrite([{ ...start, body: { ...start.body, id } }, ...moved]);
  if (location.hash === `#/games/${taken}`) location.replace(`#/games/${id}`);
  forget(taken);
}

/** @param {string} id */
function following(id) {
  return id.slice(0, -12) + ((Number.parseInt(id.slice(-12), 16) + 1) % 16 ** 12).toString(16).padStart(12, "0");
}
