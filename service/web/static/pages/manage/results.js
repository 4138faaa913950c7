// @ts-check

import { Downloads } from "../../components/downloads.js";
import { GameCards } from "../../components/game-card.js";
import { NightRange } from "../../components/night-range.js";
import { Share } from "../../components/share.js";
import { getStandings, Standings } from "../../components/standings.js";
import { getAll } from "../../lib/api.js";
import { formatDate, t } from "../../lib/i18n.js";
import { useHistoryState } from "../../lib/navigation.js";
import { anyGame, useFetch } from "../../lib/use-fetch.js";
import { Checkbox, Choices } from "../../ui/controls.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

const PERIODS = ["latest", "tonight", "last", "range"];

export function Results() {
  const [period, setPeriod] = useHistoryState("period", "latest");
  const [range, setRange] = useHistoryState("range", {});
  const load = async () =>
    period === "range"
      ? getStandings("/standings", range)
      : getStandings(`/nights/${period}/standings`, { scored: period === "latest" });
  const { value, problem } = useFetch(load, [period, range], anyGame);
  const unfinished = useFetch(() => getAll("/games", { status: "playing" }), [], anyGame).value ?? [];
  return html`
    <section class="panel stack">
      <${Choices} label=${t("manage.period")} value=${period} choose=${setPeriod} options=${PERIODS.map((name) => [name, t(`period.${name}`)])} />
      ${period === "range" && html`<${NightRange} range=${range} set=${setRange} />`}
      ${value ? html`<${StaleWarning} problem=${problem} /><${Period} standings=${value} />` : html`<${Loading} problem=${problem} />`}
    </section>
    ${(value || problem) && html`<${GameCards} title=${t("manage.unfinished")} games=${unfinished} />`}
  `;
}

/** @param {{ standings: Api["NightStandings"] | Api["RangeStandings"] }} props */
function Period({ standings }) {
  const [teams, setTeams] = useState(false);
  const hasTeams = standings.items.some((row) => "isTeam" in row);
  const dates = "night" in standings ? [standings.night] : [standings.from, standings.to];

  // Download the dates that are shown, even if "tonight" has since become another night.
  const [path, range] =
    "night" in standings ? [`/nights/${dates[0]}/standings`, {}] : ["/standings", { from: dates[0], to: dates[1] }];
  const name = ["standings", ...dates, ...(hasTeams && teams ? ["teams"] : [])].join("-");
  return html`
    <div class="heading">
      <h2>${dates.map((date) => formatDate(date, "long")).join(" – ")}</h2>
      <${Downloads} path=${path} query=${{ ...range, teams: hasTeams && teams }} name=${name} table=${standings}><${Share} shows="night" /><//>
    </div>
    ${hasTeams && html`<${Checkbox} label=${t("manage.teams_file")} value=${teams} set=${setTeams} />`}
    ${standings.open_games > 0 && html`<p class="warning">${t("manage.open_games", { count: standings.open_games })}</p>`}
    <div class="columns apart"><${Standings} items=${standings.items} /></div>
    ${!standings.items.length && html`<p class="empty">${t("nothing_yet")}</p>`}
    <a class="button" href="#/nights/${dates[dates.length - 1]}">${t("nights.games")}</a>
  `;
}
