// @ts-check

import { get } from "../lib/api.js";
import { formatDate, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { anyGame, useFetch } from "../lib/use-fetch.js";
import { Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";
import { Figures } from "./figures.js";
import { History } from "./history.js";

/** @param {import("../pages/player.js").Scope & { rival?: string }} props */
export function HeadToHead({ path, range, rival = "" }) {
  const [chosen, choose] = useHistoryState("opponent", rival);
  const met = useFetch(() => get(`${path}/opponents`, range), [range], anyGame);
  const opponents = met.value?.items ?? [];
  const opponent = (opponents.find(({ id }) => id === chosen) ?? opponents[0])?.id;
  const loadVersus = async () => (opponent ? get(`${path}/versus/${opponent}`, range) : undefined);
  const { value, problem } = useFetch(loadVersus, [opponent, range], anyGame);
  if (!met.value) return html`<${Loading} problem=${met.problem} />`;
  if (!opponent) return html`<p class="empty">${t("nothing_yet")}</p>`;
  const records = value?.items.map(
    (each) =>
      each.games > 0 &&
      html`
        <h3>${term(each.game_type)}</h3>
        <div class="last-met">
          <${LastMet} label=${t("versus.last_ahead")} kind="win" meeting=${each.last_ahead} />
          <${LastMet} label=${t("versus.last_behind")} kind="lose" meeting=${each.last_behind} />
        </div>
        <${Figures} figures=${each} small />
      `,
  );
  return html`
    <section class="panel stack">
      <h2 class="visually-hidden">${t("player.versus")}</h2>
      <${Select} label=${t("player.opponent")} options=${opponents.map(({ id, name }) => [id, nameOf(id, name)])} value=${opponent} set=${choose} />
      ${value ? html`<${StaleWarning} problem=${problem} />${records}` : html`<${Loading} problem=${problem} />`}
    </section>
    ${value && html`<h2>${t("versus.games")}</h2><${History} path=${path} range=${range} opponent=${opponent} />`}
  `;
}

/** @param {{ label: string, kind: string, meeting: Api["Meeting"] | null }} props */
const LastMet = ({ label, kind, meeting }) =>
  meeting
    ? html`<a class="button" href="#/games/${meeting.game}"><small>${label}</small><span class=${kind}>${formatDate(meeting.night)}</span></a>`
    : html`<p><small>${label}</small><span>${t("versus.never")}</span></p>`;
