import { list, t, term } from "./i18n.js";

export const nameIn = (game, id) => game.players.find((player) => player.id === id)?.name ?? t("someone");

export const namesIn = (game, results) => list(results.map((result) => nameIn(game, result.player)));

export const winnersOf = (game) =>
  namesIn(
    game,
    game.results.filter((result) => result.rank === 1),
  );

export const titleOf = (game) => term(game.game_type) + (game.table ? ` · ${t("table_n", { table: game.table })}` : "");
