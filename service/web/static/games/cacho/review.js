// @ts-check

import { Chart } from "../../components/chart.js";
import { get } from "../../lib/api.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { useFetchWhenSaved } from "../../recording/game-store.js";
import { html } from "../../vendor/htm-preact.js";
import { Die } from "./dice.js";

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const MISTAKES = 5;

/**
 * Shows each player's luck and mistakes. It is for finished games only, since during play it would be a hint.
 * @param {{ game: Api["CachoGame"] }} props
 */
export function Review({ game }) {
  const review = useFetchWhenSaved(game, () => get(`/games/${game.id}/review`));
  if (!review.value) return html`<p class="empty">${t(review.problem ? "review.later" : "loading")}</p>`;
  const { par, players } = review.value;
  if (!players.some((each) => each.turns_reviewed)) return null;

  const mistakes = players.flatMap(({ player, mistakes }) => mistakes.map((mistake) => ({ player, ...mistake })));
  const costliest = mistakes.sort((one, other) => other.lost - one.lost).slice(0, MISTAKES);
  const series = players.map((each) => ({ name: nameIn(game, each.player), values: each.expected }));
  return html`
    <section class="panel stack" aria-label=${t("review")}>
      <h2>${t("review")}</h2>
      <p class="hint">${t("review.par", { par: number(tenths(par) / 10, ONE_PLACE) })}</p>
      <div class="columns">
        <ul class="sums">${players.map((each, index) => html`<${Breakdown} game=${game} par=${par} index=${index} ...${each} />`)}</ul>
        <${Chart} title=${t("review.expected")} ends=${[t("review.start"), t("review.end")]} series=${series} />
      </div>
      ${costliest.length > 0 && html`<h3>${t("review.mistakes")}</h3>`}
      <ol class="mistakes">
        ${costliest.map(
          ({ dice, player, played, best, lost }) => html`
            <li>
              <span class="slots">${dice.map((face) => html`<${Die} face=${face} />`)}</span>
              <span>
                <b><bdi>${nameIn(game, player)}</bdi></b>
                ${" "}${t("review.instead", { played: describePlay(played), best: describePlay(best) })}
              </span>
              <b class="lose">${signed(-lost, ONE_PLACE)}</b>
            </li>
          `,
        )}
      </ol>
    </section>
  `;
}

/** @param {number} value */
const tenths = (value) => Math.round(value * 10);

/**
 * Splits a score into par, luck and points lost. Luck absorbs the rounding, so that the parts add up as shown.
 * @param {Api["CachoPlayerReview"] & { game: Game, par: number, index: number }} props
 */
function Breakdown({ game, par, index, player, score, luck, lost }) {
  const rest = tenths(score - par - luck + lost);
  const parts = { par: tenths(par), luck: 10 * score - tenths(par) + tenths(lost) - rest, lost: -tenths(lost), rest };
  return html`
    <li>
      <h3><span class="series-${index}" aria-hidden="true">●${" "}</span><bdi>${nameIn(game, player)}</bdi></h3>
      <dl class="figures small">
        ${Object.entries(parts).map(
          ([name, value]) =>
            (name !== "rest" || value !== 0) &&
            html`<div><dt>${term(name)}</dt><dd>${(name === "par" ? number : signed)(value / 10, ONE_PLACE)}</dd></div>`,
        )}
        <div><dt>${term("score")}</dt><dd>= ${number(score)}</dd></div>
      </dl>
    </li>
  `;
}

/** @param {{ type: string, dice?: number[], box?: string }} play */
export function describePlay({ type, dice, box }) {
  return dice?.length === 0 ? t("review.throw_all") : t(`review.${type}`, { dice: dice?.join("-"), box: term(box) });
}
