import { html } from "../../vendor/htm-preact.js";
import { number, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Figures } from "../../parts/figures.js";

export { Table } from "./table.js";

export const formatScore = number;

export function scores({ state }) {
  return state.sheets.map(({ player, total }) => ({ player, score: total, active: player === state.turn?.player }));
}

export const stayed = ({ state }) => state.sheets.filter((sheet) => !sheet.left).map((sheet) => sheet.player);

export const choicesToCorrect = ({ state }) => ({ box: Object.keys(state.sheets[0].boxes) });

export const formsOf = (move) => [move];

export function inWords(move, game) {
  const dice = (move.dice ?? [move.die]).join(" · ") || t("cacho.nothing");
  return t(`cacho.said.${move.type}`, { ...move, name: nameIn(game, move.player), dice, box: term(move.box) });
}

export function Details({ details }) {
  const { box_averages: boxes, ...figures } = details;
  return html`
    <${Figures} figures=${figures} />
    <${Figures} title=${t("cacho.box_averages")} figures=${boxes} small />
  `;
}
