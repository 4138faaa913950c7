// @ts-check

import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { presetNames } from "../lib/club.js";
import { formatDate, t, term } from "../lib/i18n.js";
import { useHistoryState } from "../lib/navigation.js";
import { anyGame, resultChanges, useFetch } from "../lib/use-fetch.js";
import { Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useMemo } from "../vendor/htm-preact.js";
import { Chart } from "./chart.js";
import { Figures } from "./figures.js";
import { PendingReviews } from "./pending-reviews.js";

/** @typedef {import("../pages/player.js").Scope} Scope */

const RECENT_GAMES = 20;
const INITIAL_RATING = 1500;

/** @param {Scope} props */
export function Statistics({ path, range }) {
  const [preset, setPreset] = useHistoryState("rules", "club");
  const options = [["club", t("rules.club")], ...presetNames().map((name) => [name, term(name)]), ["", t("rules.any")]];
  const scope = useMemo(() => ({ ...range, preset }), [range, preset]);
  return html`
    <${Select} label=${t("player.rules")} options=${options} value=${preset} set=${setPreset} />
    <${StatisticsForRules} path=${path} range=${scope} />
  `;
}

/**
 * Shows statistics under one set of rules, since scores under different rules can't be compared.
 * @param {Scope} props
 */
function StatisticsForRules({ path, range }) {
  const fetched = useFetch(() => get(`${path}/stats`, range), [range], anyGame);
  if (!fetched.value) return html`<${Loading} problem=${fetched.problem} />`;
  const played = fetched.value.items.filter((each) => each.games);
  return html`
    <${StaleWarning} problem=${fetched.problem} />
    <${PendingReviews} fetched=${fetched} count=${fetched.value.pending_games} />
    ${!played.length && html`<p class="empty">${t("player.none_under")}</p>`}
    <div class="columns">${played.map((each) => html`<${GameStatistics} key=${each.game_type} path=${path} range=${range} stats=${each} />`)}</div>
  `;
}

/** @param {Scope & { stats: Api["PlayerStats"] }} props */
function GameStatistics({ path, range, stats: { game_type, details, skill, ...figures } }) {
  const { Details } = GAMES[game_type];
  const loadRecent = () => get(`${path}/games`, { ...range, game_type, limit: RECENT_GAMES });
  const games =
    useFetch(loadRecent, [range, figures.games, figures.score])
      .value?.items.filter((game) => game.score !== null && !game.team)
      .reverse() ?? [];
  const form = [{ name: term("score"), values: games.map((game) => game.score) }];
  return html`
    <section class="panel stack" aria-label=${term(game_type)}>
      <h2>${term(game_type)}</h2>
      <${Figures} figures=${figures} />
      <${ByNight} title=${t("player.form")} nights=${games} series=${form} />
      <${Details} details=${details} />
      ${skill && html`<${Skill} ...${skill} />`}
    </section>
  `;
}

/** @param {Scope} props */
export function Rating({ path }) {
  const { value, problem } = useFetch(() => get(`${path}/ratings`), [], resultChanges());
  if (!value) return html`<${Loading} problem=${problem} />`;
  const panels = Object.keys(GAMES).map((type) => {
    const nights = value.items.filter((each) => each.game_type === type);
    const [{ rating, games, provisional } = { rating: 0, games: 0, provisional: true }] = nights.slice(-1);
    const series = [{ name: term("rating"), values: [INITIAL_RATING, ...nights.map((each) => each.rating)] }];
    return (
      games > 0 &&
      html`
        <section class="panel stack" aria-label=${term(type)}>
          <h2>${term(type)}${provisional && html`${" "}<small>${t("ratings.provisional")}</small>`}</h2>
          <${Figures} figures=${{ rating: Math.round(rating), games }} />
          <${Chart} title=${t("ratings.by_night")} series=${series} ends=${[t("review.start"), formatDate(nights[nights.length - 1].night)]} />
        </section>
      `
    );
  });
  return html`
    <${StaleWarning} problem=${problem} />
    ${value.items.length ? panels : html`<p class="empty">${t("nothing_yet")}</p>`}
    <p class="hint">${t("ratings.meaning")}</p>
  `;
}

/** @param {Api["Skill"]} props */
function Skill({ nights, ...figures }) {
  const series = /** @type {const} */ (["luck", "lost"]).map((name) => {
    return { name: term(name), values: nights.map((each) => each[`${name}_per_turn`]) };
  });
  return html`
    <${Figures} title=${t("review")} figures=${figures} small />
    <${ByNight} title=${t("review.over_time")} nights=${nights} series=${series} />
  `;
}

/** @param {{ title: string, nights: { night: string }[], series: object[] }} props */
function ByNight({ nights, ...chart }) {
  return (
    nights.length > 1 &&
    html`<${Chart} ...${chart} ends=${[nights[0], nights[nights.length - 1]].map((each) => formatDate(each.night))} />`
  );
}
