import { html } from "../../vendor/htm-preact.js";
import { get } from "../../lib/api.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { useRead } from "../../lib/reading.js";
import { Waiting } from "../../lib/ui.js";
import { Chart } from "../../parts/chart.js";
import { Die } from "./dice.js";

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const MISTAKES = 5;

/** Shown only once the game is over: during play it would be a hint. */
export function Review({ game }) {
  const read = useRead(() => get(`/games/${game.id}/review`), [game.version]);
  if (!read.value)
    return html`
      <${Waiting} ...${read} />
    `;
  const { par, players } = read.value;
  if (!players.some((each) => each.turns_reviewed)) return null;

  const mistakes = players.flatMap(({ player, mistakes }) => mistakes.map((mistake) => ({ player, ...mistake })));
  const turns = Object.keys(game.state.sheets[0].boxes).length;
  return html`
    <section class="panel stack" aria-label=${t("review")}>
      <h2>${t("review")}</h2>
      <p class="hint">
        ${t("review.par", { par: number(par, ONE_PLACE) })}${" "}
        ${players.some((each) => each.turns_reviewed < turns) && t("review.partial")}
      </p>
      <div class="columns">
        <table class="standings">
          <thead>
            <tr>
              <td></td>
              ${["player", "luck", "lost", "score"].map(
                (column) => html`
                  <th>${term(column)}</th>
                `,
              )}
            </tr>
          </thead>
          <tbody>
            ${players.map(
              (each, index) => html`
                <tr>
                  <td><span class="series-${index}" aria-hidden="true">●</span></td>
                  <th scope="row"><bdi>${nameIn(game, each.player)}</bdi></th>
                  <td class=${each.luck < 0 ? "lose" : "win"}>${signed(each.luck, ONE_PLACE)}</td>
                  <td>${number(each.lost, ONE_PLACE)}</td>
                  <td>${each.score}</td>
                </tr>
              `,
            )}
          </tbody>
        </table>
        <${Chart}
          title=${t("review.expected")}
          ends=${[t("review.start"), t("review.end")]}
          series=${players.map((each) => ({ name: nameIn(game, each.player), values: each.expected }))}
        />
      </div>
      ${
        mistakes.length > 0 &&
        html`
          <h3>${t("review.mistakes")}</h3>
        `
      }
      <ol class="mistakes">
        ${mistakes
          .sort((one, other) => other.lost - one.lost)
          .slice(0, MISTAKES)
          .map(
            (mistake) => html`
              <li>
                <span class="slots">
                  ${mistake.dice.map(
                    (face) => html`
                      <${Die} face=${face} />
                    `,
                  )}
                </span>
                <span>
                  <b><bdi>${nameIn(game, mistake.player)}</bdi></b>
                  ${" "}${t("review.instead", { played: inWords(mistake.played), best: inWords(mistake.best) })}
                </span>
                <b class="lose">${signed(-mistake.lost, ONE_PLACE)}</b>
              </li>
            `,
          )}
      </ol>
    </section>
  `;
}

function inWords({ type, dice, box }) {
  return dice?.length === 0 ? t("review.throw_all") : t(`review.${type}`, { dice: dice?.join("-"), box: term(box) });
}
