import { GAMES } from "../games/index.js";
import { send } from "./outbox.js";

/** Goes to a game once it is stored, unless the user has gone somewhere else meanwhile. */
export async function openWhenStored(storing) {
  const here = location.hash;
  const game = await storing;
  if (location.hash === here) location.hash = `#/games/${game.id}`;
}

/** A rematch's id follows from its game's, so that two tablets that both ask for it end up in the same one. */
export async function rematch(game) {
  const { game_type, rules, table } = game;
  const stayed = GAMES[game_type].stayed(game);
  const players = stayed.length > 1 ? stayed : game.players.map((player) => player.id);
  for (let id = following(game.id); ; id = following(id)) {
    try {
      const next = await send("/games", { id, game_type, rules, table, players });
      if (next.status === "playing") return next;
    } catch (problem) {
      if (problem.code !== "id_reused") throw problem;
    }
  }
}

function following(id) {
  return id.slice(0, -12) + ((parseInt(id.slice(-12), 16) + 1) % 16 ** 12).toString(16).padStart(12, "0");
}
