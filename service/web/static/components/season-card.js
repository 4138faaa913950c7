// @ts-check
/** One game's part of a player's summary, small enough for a phone's screen. */

import { GAMES } from "../games/index.js";
import { formatDate, list, number, signed, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";
import { Chart } from "./chart.js";
import { recordTogether } from "./partners.js";

const CHART_HEIGHT = 112;

/** @param {{ player: string, item: Api["GameSummary"] }} props */
export function SeasonCard({ player, item }) {
  const { rating, form, rival, partner, titles } = item;
  const places = form.map(({ rank, won }) => html`<li class=${won ? "won" : ""}>${rank}</li>`);
  const [newest, ...older] = [...titles]
    .reverse()
    .map(
      ({ competition, name, night }) =>
        html`<${Mention} href="#/competitions/${competition}" label=${t("season.title")} name=${name} note=${formatDate(night)} />`,
    );
  return html`
    <${Headline} ...${item} />
    ${rating && html`<${RatingChart} ...${rating} />`}
    ${form.length > 0 && html`<div class="form"><small>${t("season.form")}</small><ol aria-label=${list(form.map(({ rank }) => rank))}>${places}</ol></div>`}
    <div class="mentions">
      ${rival && html`<${Mention} href="#/player/${player}/${rival.player}" label=${t("season.rival")} name=${nameOf(rival.player, rival.name)} note=${t("season.rival_record", rival)} />`}
      ${partner && html`<${Mention} href="#/pair/${player}/${partner.partner}" label=${t("season.partner")} name=${nameOf(partner.partner, partner.name)} note=${recordTogether(partner)} />`}
      ${older.length ? html`<details><summary>${t("season.titles", { count: titles.length })}</summary>${newest}${older}</details>` : newest}
    </div>
  `;
}

/** @param {Api["GameSummary"]} props */
function Headline({ game_type, games, wins, score, longest_streak, best_game: best, rating, luck }) {
  const counts = Object.entries({ games, wins, longest_streak }).map(([name, count]) => [term(name), number(count)]);
  const figures = [
    ...counts,
    game_type === "oicho_kabu" && [t("season.net_chips"), signed(score)],
    best && [
      t("season.best_game"),
      html`<a href="#/games/${best.game}">${GAMES[game_type].formatScore(best.score)}</a>`,
    ],
    rating && [
      rating.provisional ? t("season.provisional") : term("rating"),
      String(Math.round(rating.rating)),
      signed(Math.round(rating.rating) - Math.round(rating.before)),
    ],
    luck && [
      html`${term("luck_per_turn")}<br />${t("season.turns", { count: number(luck.turns_reviewed) })}`,
      signed(luck.luck_per_turn, { maximumFractionDigits: 1 }),
    ],
  ];
  const tiles = figures.map(
    (figure) =>
      figure &&
      html`<div><dt>${figure[0]}</dt><dd>${figure[1]}${figure[2] && html`${" "}<small>${figure[2]}</small>`}</dd></div>`,
  );
  return (games > 0 || wins > 0) && html`<dl class="figures small">${tiles}</dl>`;
}

/** @param {Api["SummaryRating"]} props */
function RatingChart({ before, nights }) {
  const series = [{ name: term("rating"), values: [before, ...nights.map(({ rating }) => rating)] }];
  const ends = [t("review.start"), formatDate(nights[nights.length - 1].night)];
  return html`<${Chart} title=${term("rating")} series=${series} ends=${ends} height=${CHART_HEIGHT} />`;
}

/** @param {{ href: string, label: string, name: string, note: string }} props */
const Mention = ({ href, label, name, note }) =>
  html`<a href=${href}><span><small>${label}</small>${" "}<bdi>${name}</bdi></span><small>${note}</small></a>`;
