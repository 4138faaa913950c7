import { t, term } from "./i18n.js";

export const nameIn = (game, id) => game.players.find((player) => player.id === id)?.name ?? t("someone");

export const titleOf = (game) => term(game.game_type) + (game.table ? ` · ${t("table_n", { table: game.table })}` : "");
