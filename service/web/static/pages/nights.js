// @ts-check

import { GameCards } from "../components/game-card.js";
import { getStandings, Standings } from "../components/standings.js";
import { getAll } from "../lib/api.js";
import { formatDate, t } from "../lib/i18n.js";
import { anyGame, useFetch } from "../lib/use-fetch.js";
import { Field } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** Shows any night's standings and games, including void ones. @param {{ id?: string }} props */
export function Nights({ id = "latest" }) {
  const { value, problem } = useFetch(
    async () => {
      const standings = await getStandings(`/nights/${encodeURIComponent(id)}/standings`);
      return { standings, games: await getAll("/games", { night: standings.night, without_taken_back: true }) };
    },
    [id],
    anyGame,
  );
  const date = value?.standings.night ?? (Date.parse(id) ? id : "");
  const step = (/** @type {number} */ days) =>
    `#/nights/${new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)}`;
  const go = (/** @type {string} */ chosen) => chosen >= "1900" && location.replace(`#/nights/${chosen}`);
  return html`
    <main class="stack">
      <h1>${date ? formatDate(date, "long") : t("nights")}</h1>
      <div class="row" hidden=${!date && !problem}>
        ${date && html`<a class="button" href=${step(-1)} aria-label=${t("nights.before")}>‹</a>`}
        <${Field} label=${t("preview.night")} type="date" value=${date} set=${go} />
        ${date && html`<a class="button" href=${step(1)} aria-label=${t("nights.after")}>›</a>`}
      </div>
      ${
        value
          ? html`
              <${StaleWarning} problem=${problem} />
              ${!value.games.length && html`<p class="empty">${t("nights.empty")}</p>`}
              <div class="columns apart"><${Standings} items=${value.standings.items} /></div>
              <${GameCards} title=${t("nights.games")} games=${value.games} />
            `
          : html`<${Loading} problem=${problem} />`
      }
    </main>
  `;
}
