// @ts-check

import { CalledMatches } from "../competitions/called.js";
import { matchCard, SeatFinder } from "../competitions/cards.js";
import { CompetitionForm } from "../competitions/form.js";
import { latestOf, loadCompetition } from "../competitions/load.js";
import { ManagerActions } from "../competitions/manager-actions.js";
import { Confirm } from "../competitions/manager-dialogs.js";
import { conflictText, MatchDialog } from "../competitions/match.js";
import { Outline } from "../competitions/plan.js";
import { OwnTable, Rounds } from "../competitions/rounds.js";
import { idleCards, Stages } from "../competitions/stages.js";
import { Champion, CompetitionTable, Differences, namesOf } from "../competitions/tables.js";
import { summaryOf } from "../competitions/titles.js";
import { Downloads } from "../components/downloads.js";
import { PrintButton } from "../components/print-button.js";
import { Share } from "../components/share.js";
import { getAll, request } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { language, list, signed, t } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { Forbidden, Loading, StaleWarning } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @typedef {import("../competitions/load.js").CompetitionData} CompetitionData */

/** @param {{ id: string, subpage?: string }} props */
export function Competition({ id, subpage }) {
  const load = () => Promise.all([loadCompetition(id), getAll(`/competitions/${encodeURIComponent(id)}/adjustments`)]);
  const { value, problem, refresh } = useFetch(load, [], resultChanges());
  const [openId, openMatch] = useState(/** @type {string | null} */ (null));
  const isManager = currentSession().me.role === "manager";
  if (!value) return html`<main><${Loading} problem=${problem} /></main>`;
  const [data, adjustments] = value;
  const { competition, next, rounds, draws, matches, standings } = data;
  if (subpage === "edit")
    return isManager ? html`<${CompetitionForm} competition=${competition} />` : html`<${Forbidden} />`;

  const open = (/** @type {Api["Match"]} */ match) => openMatch(match.id);
  const opened = matches.find((match) => match.id === openId);
  const conflicts = matches.map(
    (match) => match.conflict && html`<p class="warning">${conflictText({ data, match })}</p>`,
  );
  const substitutes = competition.substitutions.map(
    (each) =>
      html`<p class="hint"><bdi>${t("substitute.made", { out: nameOf(each.out), into: nameOf(each.in) })}</bdi></p>`,
  );
  return html`
    <main class="stack competition">
      <h1><bdi>${competition.name}</bdi></h1>
      <p class="hint">${summaryOf(competition)}</p>
      <${StaleWarning} problem=${problem} />
      <${OwnTable} data=${data} />
      ${isManager && html`<${ManagerActions} data=${data} refresh=${refresh} openMatch=${openMatch} />`}
      ${competition.stages && !draws.length && html`<section class="panel"><${Outline} competition=${competition} /></section>`}
      <${Champion} next=${next} />
      ${conflicts}
      <${Differences} data=${data} />
      ${matches.some(({ called }) => called) && html`<${Now} key=${latestOf(draws)?.id} data=${data} open=${open} />`}
      <${Rounds} data=${data} />
      <${Stages} data=${data} open=${open} />
      ${draws.length > 0 && html`<div class="row"><${PrintButton} path="/competitions/${id}/matches" query=${{ language }} table=${[competition, matches]}>${t("cup.print")}<//></div>`}
      <section class="panel stack">
        <h2>${t("manage.results")}</h2>
        ${data.tables.length < competition.stage && html`<${CompetitionTable} competition=${competition} rows=${standings.items} />`}
        ${[...rounds, ...draws].some(({ byes }) => byes.length) && html`<p class="hint">${t("cup.bye_how")}</p>`}
        ${substitutes}
        <${Adjustments} competition=${competition} adjustments=${adjustments} refresh=${refresh} />
        <${Downloads} path="/competitions/${id}/standings" name=${competition.name} table=${[competition.name, standings]}>
          <${Share} shows="competition" subject=${id} />
          <a class="button" href="#/board/${id}">${t("cup.on_board")}</a>
        <//>
      </section>
      ${opened && html`<${MatchDialog} data=${data} match=${opened} close=${() => [openMatch(null), refresh()]} />`}
    </main>
  `;
}

/** @param {{ data: CompetitionData, open: (match: Api["Match"]) => void }} props */
function Now({ data: { competition, draws, matches }, open }) {
  const seated = matches.flatMap((match) => (match.called ? matchCard(match, competition.game_type) : []));
  const latest = draws[draws.length - 1];
  const idle = latest.groups.length ? [] : idleCards([latest], latest.round);
  return html`
    <h2>${t("cup.now")}</h2>
    ${idle.map(({ title, lines }) => html`<p class="hint">${title}: <bdi>${namesOf(lines.flatMap(({ player }) => player ?? []))}</bdi></p>`)}
    <${SeatFinder} cards=${[...seated, ...idle]} />
    <${CalledMatches} competition=${competition} matches=${matches} open=${open} />
  `;
}

/** @param {{ competition: Api["Competition"], adjustments: Api["Adjustment"][], refresh: () => void }} props */
function Adjustments({ competition, adjustments, refresh }) {
  const [chosen, choose] = useState(/** @type {{ id: string, about: string } | null} */ (null));
  const mayRemove = currentSession().me.role === "manager" && !competition.closed;
  const lines = adjustments.map(({ id, player, points, reason }) => {
    const figures = list([signed(points), reason].filter(Boolean));
    const about = `${nameOf(player)}: ${figures}`;
    return html`
      <div class="heading adjustment" key=${id}>
        <p class="hint">* <bdi>${nameOf(player)}</bdi>: <bdi>${figures}</bdi></p>
        ${mayRemove && html`<${Button} class="quiet" aria-label="${t("cup.unadjust")}: ${about}" onPress=${() => choose({ id, about })}>✕<//>`}
      </div>
    `;
  });
  const send = () => request("DELETE", `/competitions/${competition.id}/adjustments/${chosen?.id}`);
  return html`${lines}${chosen && html`<${Confirm} name="cup.unadjust" about=${chosen.about} send=${send} close=${() => [choose(null), refresh()]} />`}`;
}
