// @ts-check

import { recordName, recordValue } from "../components/records.js";
import { gameOptions } from "../games/index.js";
import { get } from "../lib/api.js";
import { playedGames, presetNames, roster } from "../lib/club.js";
import { formatDate, number, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { wholeYear } from "../lib/seasons.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Choices, Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useRef } from "../vendor/htm-preact.js";

const MOST_IN_SIGHT = 4; // of those who share a record

export function Records() {
  const [game_type, setType] = useHistoryState("game", playedGames()[0]);
  const [year, setYear] = useHistoryState("year", "");
  const [preset, setPreset] = useHistoryState("rules", /** @type {Query<"GET", "/records">["preset"]} */ ("club"));
  const [teams, setTeams] = useHistoryState("teams", false);
  const query = { game_type, preset, teams, ...(year && wholeYear(Number(year))) };
  const { value, problem } = useFetch(() => get("/records", query), [game_type, year, preset, teams], resultChanges());

  const played = useRef(/** @type {number[]} */ ([])); // which stay on offer while another period loads
  played.current = value?.years ?? played.current;
  const offered = new Set([...played.current.map(String).reverse(), year].filter(Boolean));
  const years = [...offered].map((each) => [each, each]);
  const rules = [["club", t("rules.club")], ...presetNames(game_type).map((name) => [name, term(name)])];
  const whose = [
    [false, t("records.people")],
    [true, t("new.teams")],
  ];
  /** @param {Game["game_type"]} type */
  function chooseGame(type) {
    setType(type);
    setPreset("club");
  }
  return html`
    <main class="stack">
      <h1>${t("records")}</h1>
      <${Choices} class="tabs" label=${t("new.game")} options=${gameOptions(game_type)} value=${game_type} choose=${chooseGame} />
      <div class="record-filters">
        <${Select} label=${t("season.period")} options=${[["", t("season.all_time")], ...years]} value=${year} set=${setYear} />
        ${roster.value?.some((each) => each.members) && html`<${Select} label=${t("records.whose")} options=${whose} value=${teams} set=${setTeams} />`}
        <${Select} key=${game_type} label=${t("records.rules")} options=${rules} value=${preset} set=${setPreset} />
      </div>
      ${value ? html`<${StaleWarning} problem=${problem} /><${Book} items=${value.items} />` : html`<${Loading} problem=${problem} />`}
    </main>
  `;
}

/** @param {{ items: Api["ClubRecord"][] }} props */
function Book({ items }) {
  const held = items.filter((item) => item.holders.length);
  const lacksScores = items.some((item) => item.games) && !items.some((item) => item.by_rules && item.games);
  return html`
    ${lacksScores && html`<p class="hint">${t("records.other_rules")}</p>`}
    ${held.length ? html`<div class="columns">${held.map((item) => html`<${Record} key=${item.record} item=${item} />`)}</div>` : html`<p class="empty">${t("nothing_yet")}</p>`}
  `;
}

/** @param {{ item: Api["ClubRecord"] }} props */
function Record({ item }) {
  /** @param {Api["RecordEntry"]} entry */
  const line = ({ player, name, value, game, night }) => html`
    <li>
      <a href=${item.record === "best_night" ? `#/nights/${night}` : `#/games/${game}`}>
        <span><bdi>${nameOf(player, name)}</bdi><small>${formatDate(night)}</small></span>
        <b>${recordValue(item, value)}</b>
      </a>
    </li>
  `;
  const holders = html`<ul class="holders">${item.holders.map(line)}</ul>`;
  const crowd = `${recordValue(item, item.holders[0].value)} · ${t("records.shared_by", { count: item.holders.length })}`;
  return html`
    <section class="panel record" aria-label=${recordName(item)}>
      <h2>${recordName(item)}</h2>
      ${item.holders.length > MOST_IN_SIGHT ? html`<details><summary>${crowd}</summary>${holders}</details>` : holders}
      <ul>${item.runners_up.map(line)}</ul>
      <p class="hint"><small>${t(item.by_rules ? "records.rests_on_rules" : "records.rests_on", { games: number(item.games) })}</small></p>
      ${item.by_rules && item.record === "best_night" && html`<p class="hint"><small>${t("records.night_differs")}</small></p>`}
    </section>
  `;
}
