// @ts-check

import { CompetitionForm } from "../competitions/form.js";
import { kindOf, latestOf, loadCompetition } from "../competitions/load.js";
import { ManagerActions } from "../competitions/manager-actions.js";
import { Bracket, Champion, CompetitionTable, Seating, seatsOf } from "../competitions/views.js";
import { Downloads } from "../components/downloads.js";
import { Share } from "../components/share.js";
import { getAll } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { formatDate, list, signed, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Forbidden, Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** @param {{ id: string, subpage?: string }} props */
export function Competition({ id, subpage }) {
  const load = () => Promise.all([loadCompetition(id), getAll(`/competitions/${encodeURIComponent(id)}/adjustments`)]);
  const { value, problem, refresh } = useFetch(load, [], resultChanges());
  const { role } = currentSession().me;
  if (!value) return html`<main><${Loading} problem=${problem} /></main>`;
  const [data, adjustments] = value;
  const { competition, rounds, standings } = data;
  if (subpage === "edit")
    return role === "manager" ? html`<${CompetitionForm} competition=${competition} />` : html`<${Forbidden} />`;

  const [latest, type, isKnockout] = [latestOf(rounds), competition.game_type, kindOf(competition) === "knockout"];
  const table = localStorage.getItem("table");
  const own = role === "recorder" && latest?.tables[Number(table) - 1];
  const earlier = rounds
    .slice(0, -1)
    .map(
      (round) =>
        html`<details key=${round.id}><summary>${t("cup.round", { number: round.number })}</summary><${Seating} seats=${seatsOf(round)} type=${type} /></details>`,
    );
  return html`
    <main class="stack">
      <h1><bdi>${competition.name}</bdi></h1>
      <p class="hint">${summaryOf(competition)}</p>
      <${StaleWarning} problem=${problem} />
      ${own && own.status === "playing" && html`<a class="button primary start" href="#/games/${own.game}">${t("cup.to_table", { table })}</a>`}
      ${role === "manager" && html`<${ManagerActions} data=${data} refresh=${refresh} />`}
      <${Champion} data=${data} />
      ${standings.differs && html`<p class="warning">${t(competition.closed ? "cup.differs_closed" : "cup.differs")}</p>`}
      ${latest && isKnockout && html`<h2>${t("cup.bracket")}</h2><${Bracket} data=${data} />`}
      ${latest && !isKnockout && html`<h2>${t("cup.round", { number: latest.number })}</h2><${Seating} seats=${seatsOf(latest)} type=${type} />`}
      ${latest && standings.open_games > 0 && html`<${SeatFinder} round=${latest} />`}
      <section class="panel stack">
        <h2>${t("manage.results")}</h2>
        <${CompetitionTable} competition=${competition} rows=${standings.items} />
        ${rounds.some(({ byes }) => byes.length) && html`<p class="hint">${t("cup.bye_how")}</p>`}
        <${Adjustments} adjustments=${adjustments} />
        <${Downloads} path="/competitions/${id}/standings" name=${competition.name} table=${[competition.name, standings]}>
          <${Share} shows="competition" subject=${id} />
          <a class="button" href="#/board/${id}">${t("cup.on_board")}</a>
        <//>
      </section>
      ${!isKnockout && earlier.reverse()}
    </main>
  `;
}

/** @param {Api["Competition"]} competition */
export function summaryOf(competition) {
  const { game_type, teams, from, to, best, min_games, closed } = competition;
  const parts = [
    term(kindOf(competition)),
    term(game_type),
    teams && t("new.teams"),
    (from || to) && [from, to].map((each) => (each ? formatDate(each) : "…")).join(" – "),
    best && t("cup.best", { count: best }),
    min_games && t("cup.least", { count: min_games }),
    closed && t("cup.closed"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{ round: Api["Round"] }} props */
function SeatFinder({ round }) {
  const seats = seatsOf(round).flatMap(({ players, title }) => players.map((player) => [nameOf(player), title]));
  const lines = seats
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([name, title]) => html`<li><bdi>${name}</bdi><b>${title}</b></li>`);
  return html`<details><summary>${t("cup.find_seat")}</summary><ul class="lines">${lines}</ul></details>`;
}

/** @param {{ adjustments: Api["Adjustment"][] }} props */
function Adjustments({ adjustments }) {
  return adjustments.map(
    ({ player, points, reason }) =>
      html`<p class="hint">* <bdi>${nameOf(player)}</bdi>: <bdi>${list([signed(points), reason].filter(Boolean))}</bdi></p>`,
  );
}
