// @ts-check

import { CopyForChat, useClubLanguage } from "../components/downloads.js";
import { PendingReviews } from "../components/pending-reviews.js";
import { SeasonCard } from "../components/season-card.js";
import { Share } from "../components/share.js";
import { get, getAll, now } from "../lib/api.js";
import { nightOf, roster } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { seasonName, wholeYear } from "../lib/seasons.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useRef } from "../vendor/htm-preact.js";

/** @typedef {{ id: string, name: string, season: Pick<Api["NewLink"], "from" | "to" | "game_type"> }} Period */

/** @type {(season: Period["season"]) => Period} */
const periodOf = (season) => ({ id: season.from ?? "", name: seasonName(season), season });

/** @type {(league: Api["Competition"]) => Period} */
const periodOfLeague = ({ id, name, from, to, game_type }) => ({
  id,
  name,
  season: { from: from ?? undefined, to: to ?? undefined, game_type: /** @type {Game["game_type"]} */ (game_type) },
});

/** Shows a player's year, league season or whole career on one screen. @param {{ id: string }} props */
export function Season({ id }) {
  const path = /** @type {const} */ (`/players/${id}/summary`);
  const [chosen, choose] = useHistoryState("period", /** @type {Period | null} */ (null));
  const [gameType, setGameType] = useHistoryState("game", "");
  const fetched = useFetch(load, [chosen], resultChanges());
  const competitions = useFetch(() => getAll("/competitions"), []);
  // The choice of period stays in place while another period loads, or fails to.
  const last = useRef(fetched.value);
  last.current = fetched.value ?? last.current;

  /** Until a period is chosen, loads this year, or else the last in which they played. */
  async function load() {
    const read = async (/** @type {Period} */ period) => ({ period, summary: await get(path, period.season) });
    if (chosen) return read(chosen);
    const thisYear = await read(periodOf(wholeYear(Number(nightOf(now()).slice(0, 4)))));
    const { items, years } = thisYear.summary;
    return items.length || !years.length ? thisYear : read(periodOf(wholeYear(years[years.length - 1])));
  }

  const back = html`<a class="button" href="#/player/${id}" aria-label=${t("season.back")}>‹</a>`;
  if (!last.current || !(competitions.value || competitions.problem))
    return html`<main class="stack season">${fetched.problem && html`<p>${back}</p>`}<${Loading} problem=${fetched.problem} /></main>`;

  const { summary } = last.current;
  const period = chosen ?? last.current.period;
  const leagues = (competitions.value ?? []).filter(({ format }) => format === "league").map(periodOfLeague);
  const offered = [...summary.years.map(wholeYear).reverse().map(periodOf), ...leagues, periodOf({})];
  const periods = offered.some((each) => each.id === period.id) ? offered : [period, ...offered];
  const items = fetched.value
    ? [...summary.items].sort((one, other) => other.titles.length - one.titles.length || other.games - one.games)
    : [];
  const item = items.find((each) => each.game_type === gameType) ?? items[0];
  const season = { ...period.season, game_type: /** @type {Game["game_type"]} */ (item?.game_type) };
  const card = item
    ? html`
        <section class="panel stack" aria-label=${term(item.game_type)}>
          <h2 class="visually-hidden">${term(item.game_type)}</h2>
          <${SeasonCard} player=${summary.player} item=${item} />
        </section>
        <${Send} path=${path} summary=${summary} season=${season} />
        <${PendingReviews} fetched=${fetched} count=${summary.pending_games} />
      `
    : html`<p class="empty">${t("nothing_yet")}</p>`;
  return html`
    <main class="stack season">
      <div class="title">${back}<h1><bdi>${nameOf(summary.player, summary.name)}</bdi></h1></div>
      <div class="period">
        <${Select} hidesLabel label=${t("season.period")} options=${periods.map((each) => [each.id, each.name])} value=${period.id} set=${(/** @type {string} */ wanted) => choose(periods.find((each) => each.id === wanted) ?? null)} />
        ${item && html`<${Select} hidesLabel label=${term("game_type")} options=${items.map((each) => [each.game_type, term(each.game_type)])} value=${item.game_type} set=${setGameType} />`}
      </div>
      ${fetched.value ? html`<${StaleWarning} problem=${fetched.problem} />${card}` : html`<${Loading} problem=${fetched.problem} />`}
    </main>
  `;
}

/**
 * Offers the season as a message and as a link.
 * @param {{ path: `/players/${string}/summary`, summary: Api["Summary"], season: Period["season"] }} props
 */
function Send({ path, summary, season }) {
  const language = useClubLanguage();
  const isErased = roster.value?.some(({ id, erased }) => id === summary.player && erased);
  return html`
    <div class="row fill">
      <${CopyForChat} path=${path} query=${{ ...season, language }} table=${summary} />
      ${!isErased && html`<${Share} shows="summary" subject=${summary.player} season=${season} />`}
    </div>
  `;
}
