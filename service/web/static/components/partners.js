// @ts-check

import { get } from "../lib/api.js";
import { number, t } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { anyGame, useFetch } from "../lib/use-fetch.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** @param {Api["Partner"]} partner */
export const recordTogether = ({ games, wins }) => t("pair.record", { games: number(games), wins: number(wins) });

/** @param {import("../pages/player.js").Scope} props */
export function Partners({ path, range }) {
  const { value, problem } = useFetch(() => get(`${path}/partners`, range), [range], anyGame);
  if (!value) return html`<${Loading} problem=${problem} />`;
  const rows = value.items.map(
    (each) => html`
      <li key=${each.partner}>
        <a href="#/pair/${value.player}/${each.partner}">
          <span><bdi>${nameOf(each.partner, each.name)}</bdi><small>${recordTogether(each)}</small></span>
          <b>${each.games > 0 && number(Math.min(1, each.wins / each.games), { style: "percent" })}</b>
        </a>
      </li>
    `,
  );
  return html`
    <${StaleWarning} problem=${problem} />
    ${rows.length ? html`<ul class="history partners panel">${rows}</ul>` : html`<p class="empty">${t("nothing_yet")}</p>`}
  `;
}
