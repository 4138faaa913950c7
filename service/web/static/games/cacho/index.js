// @ts-check

import { Figures } from "../../components/figures.js";
import { number, t } from "../../lib/i18n.js";
import { html } from "../../vendor/htm-preact.js";

export { editorOf } from "./editor.js";
export { Play } from "./play.js";
export { ReplayStep } from "./replay.js";
export { Scores } from "./scores.js";

export const formatScore = number;

/** @param {Api["CachoGame"]} game */
export function scores({ state }) {
  return state.sheets.map(({ player, total }) => ({ player, score: total, active: player === state.turn?.player }));
}

/** @param {Api["CachoGame"]} game */
export const stayed = ({ state }) => state.sheets.filter((sheet) => !sheet.left).map((sheet) => sheet.player);

/** @param {Api["CachoGame"]} game */
export const isBetweenTurns = ({ state }) => !state.turn?.throws;

/** @param {{ details: Api["CachoStats"] }} props */
export function Details({ details: { box_averages: boxes, ...figures } }) {
  return html`
    <${Figures} figures=${figures} />
    <${Figures} title=${t("cacho.box_averages")} figures=${boxes} small />
  `;
}
