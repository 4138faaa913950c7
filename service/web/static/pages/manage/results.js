// @ts-check

import { Downloads } from "../../components/downloads.js";
import { GameCards } from "../../components/game-card.js";
import { NightRange } from "../../components/night-range.js";
import { Share } from "../../components/share.js";
import { getStandings, Standings } from "../../components/standings.js";
import { getAll } from "../../lib/api.js";
import { night, t } from "../../lib/i18n.js";
import { useRemembered } from "../../lib/navigation.js";
import { anyGame, useRead } from "../../lib/use-fetch.js";
import { Check, Choices } from "../../ui/controls.js";
import { Outdated, Waiting } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

const PERIODS = ["latest", "tonight", "last", "range"];

export function Results() {
  const [period, setPeriod] = useRemembered("period", "latest");
  const [range, setRange] = useRemembered("range", {});
  const [path, query] = period === "range" ? ["/standings", range] : [`/nights/${period}/standings`, {}];
  const { value, problem } = useRead(() => getStandings(path, query), [period, range], anyGame);
  const unfinished = useRead(() => getAll("/games", { status: "playing" }), [], anyGame).value ?? [];
  return html`
    <section class="panel stack">
      <${Choices} label=${t("manage.period")} value=${period} choose=${setPeriod} options=${PERIODS.map((name) => [name, t(`period.${name}`)])} />
      ${period === "range" && html`<${NightRange} range=${range} set=${setRange} />`}
      ${value ? html`<${Outdated} problem=${problem} /><${Period} standings=${value} />` : html`<${Waiting} problem=${problem} />`}
    </section>
    <${GameCards} title=${t("manage.unfinished")} games=${unfinished} />
  `;
}

/** @param {{ standings: Api["NightStandings"] | Api["RangeStandings"] }} props */
function Period({ standings }) {
  const [teams, setTeams] = useState(false);
  const hasTeams = standings.items.some((row) => "isTeam" in row);
  const dates = "night" in standings ? [standings.night] : [standings.from, standings.to];

  // Of the very nights that are shown, even if the cut-off has passed since.
  const [path, range] =
    "night" in standings ? [`/nights/${dates[0]}/standings`, {}] : ["/standings", { from: dates[0], to: dates[1] }];
  const name = ["standings", ...dates, ...(hasTeams && teams ? ["teams"] : [])].join("-");
  return html`
    <div class="heading">
      <h2>${dates.map((date) => night(date, "long")).join(" – ")}</h2>
      <${Downloads} path=${path} query=${{ ...range, teams: hasTeams && teams }} name=${name} table=${standings}><${Share} shows="night" /><//>
    </div>
    ${hasTeams && html`<${Check} label=${t("manage.teams_file")} value=${teams} set=${setTeams} />`}
    ${standings.open_games > 0 && html`<p class="warning">${t("manage.open_games", { count: standings.open_games })}</p>`}
    <div class="columns apart"><${Standings} items=${standings.items} /></div>
    ${!standings.items.length && html`<p class="empty">${t("nothing_yet")}</p>`}
    <a class="button" href="#/nights/${dates[dates.length - 1]}">${t("nights.games")}</a>
  `;
}
