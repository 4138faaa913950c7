// @ts-check

import { Downloads } from "../components/downloads.js";
import { RankedTable } from "../components/standings.js";
import { gameOptions } from "../games/index.js";
import { get } from "../lib/api.js";
import { playedGames } from "../lib/club.js";
import { number, t } from "../lib/i18n.js";
import { useHistoryState } from "../lib/navigation.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Choices } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** @type {Record<string, (row: Api["Rated"]) => unknown>} */
const COLUMNS = { games: (row) => row.games, rating: (row) => number(Math.round(row.rating), { useGrouping: false }) };

export function Ratings() {
  const [type, setType] = useHistoryState("game", playedGames()[0]);
  const { value, problem } = useFetch(() => get("/ratings", { game_type: type }), [type], resultChanges());
  const note = (/** @type {Api["Rated"]} */ row) => row.provisional && t("ratings.provisional");
  return html`
    <main class="stack narrow">
      <h1>${t("ratings")}</h1>
      <${Choices} class="tabs" label=${t("new.game")} options=${gameOptions(type)} value=${type} choose=${setType} />
      <p class="hint">${t("ratings.meaning")}</p>
      ${value ? html`<${StaleWarning} problem=${problem} /><${RankedTable} rows=${value.items} columns=${COLUMNS} note=${note} />` : html`<${Loading} problem=${problem} />`}
      <${Downloads} path="/ratings" query=${{ game_type: type }} name="ratings-${type}" table=${value} />
    </main>
  `;
}
