// @ts-check

import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { presetNames } from "../lib/club.js";
import { formatDate, t, term } from "../lib/i18n.js";
import { useHistoryState } from "../lib/navigation.js";
import { anyGame, resultChanges, useFetch } from "../lib/use-fetch.js";
import { Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useEffect } from "../vendor/htm-preact.js";
import { Chart } from "./chart.js";
import { Figures } from "./figures.js";
import { PendingReviews } from "./pending-reviews.js";

/** @typedef {import("../pages/player.js").Scope} Scope */

const RECENT_GAMES = 20;
const INITIAL_RATING = 1500;

/** The details that compare one game's score with another's. The rest are counts and sums, which any game adds to. */
const BY_RULES = ["average", "best", "box_averages"];

/** @type {(details: object, byRules: boolean) => object} */
const detailsOf = (details, byRules) =>
  Object.fromEntries(Object.entries(details).filter(([name]) => BY_RULES.includes(name) === byRules));

/** Counts every game, and narrows to one set of rules only the figures that depend on them. @param {Scope} props */
export function Statistics({ path, range }) {
  const [preset, setPreset] = useHistoryState("rules", /** @type {Scope["range"]["preset"] | ""} */ ("club"));
  const fetched = useFetch(load, [range], anyGame);
  const { value, problem, refresh } = fetched;
  const isCurrent = value?.preset === preset;
  useEffect(() => void (value && !isCurrent && refresh()), [preset, isCurrent]);

  async function load() {
    const all = await get(`${path}/stats`, range);
    const played = all.items.filter((each) => each.games);
    const [narrowed, recent] = await Promise.all([
      preset ? get(`${path}/stats`, { ...range, preset }) : all,
      Promise.all(played.map(({ game_type }) => get(`${path}/games`, { ...range, game_type, limit: RECENT_GAMES }))),
    ]);
    return { preset, played, narrowed, recent };
  }

  if (!value) return html`<${Loading} problem=${problem} />`;
  const options = [["club", t("rules.club")], ...presetNames().map((name) => [name, term(name)]), ["", t("rules.any")]];
  const panels = value.played.map(({ game_type, details, skill, ...figures }, index) => {
    const { Details } = GAMES[game_type];
    const games = value.recent[index].items.filter((game) => game.score !== null && !game.team).reverse();
    const form = [{ name: term("score"), values: games.map((game) => game.score) }];
    const narrowed = value.narrowed.items.find((each) => each.game_type === game_type);
    const byRules = html`
      <section class="stack by-rules" aria-label=${t("player.by_rules")}>
        <h3>${t("player.by_rules")}</h3>
        <${Select} label=${t("player.rules")} options=${options} value=${preset} set=${setPreset} />
        <div class="stack ${isCurrent ? "" : "invisible"}">
          <p class="hint">${t("player.rests_on", { count: narrowed?.games ?? 0, all: figures.games })}</p>
          ${narrowed && html`<${Details} details=${detailsOf(narrowed.details, true)} />`}
          ${narrowed?.skill && html`<${Skill} ...${narrowed.skill} />`}
        </div>
      </section>
    `;
    return html`
      <section key=${game_type} class="panel stack" aria-label=${term(game_type)}>
        <h2>${term(game_type)}${" "}<small>${t("player.every_game")}</small></h2>
        <${Figures} figures=${figures} />
        <${Details} details=${detailsOf(details, false)} />
        <${ByNight} title=${t("player.form")} nights=${games} series=${form} />
        ${(skill || BY_RULES.some((name) => name in details)) && byRules}
      </section>
    `;
  });
  return html`
    <${StaleWarning} problem=${problem} />
    ${panels.length ? html`<div class="columns">${panels}</div>` : html`<p class="empty">${t("nothing_yet")}</p>`}
    <${PendingReviews} fetched=${fetched} count=${value.narrowed.pending_games} />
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
