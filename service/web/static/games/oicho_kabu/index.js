// @ts-check

import { Figures } from "../../components/figures.js";
import { signed, term } from "../../lib/i18n.js";
import { html } from "../../vendor/htm-preact.js";

export { editorOf } from "./editor.js";
export { Play } from "./play.js";
export { Preferences } from "./preferences.js";
export { ReplayStep } from "./replay.js";
export { Scores } from "./scores.js";

export const formatScore = signed;

/** @param {Api["OichoKabuGame"]} game */
export function scores({ state }) {
  return state.balances.map(({ player, chips }) => ({ player, score: chips, active: player === state.round?.dealer }));
}

/** @param {Api["OichoKabuGame"]} game */
export const stayed = ({ state }) => state.seated;

/** @param {Api["OichoKabuGame"]} game */
export const isBetweenTurns = ({ state }) => !state.round;

/** @param {{ details: Api["OichoKabuStats"] }} props */
export function Details({ details: { special_hands: hands, ...figures } }) {
  return html`
    <${Figures} figures=${figures} />
    <${Figures} title=${term("special_hands")} figures=${hands} small />
  `;
}
