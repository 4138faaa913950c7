// @ts-check
/** The stages of a planned tournament that have been drawn: their brackets, tables and matches. */

import { t } from "../lib/i18n.js";
import { roundName } from "../lib/names.js";
import { Select } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Bracket, cardOf, matchCard, Seating } from "./cards.js";
import { groupsOf, RollOff, Rows } from "./tables.js";
import { stageName } from "./titles.js";

/**
 * @typedef {import("./load.js").CompetitionData} CompetitionData
 * @typedef {{ data: CompetitionData, open?: (match: Api["Match"]) => void }} Props
 */

const FEWEST_COLUMNS = 3;

/** @param {Api["Match"]} match */
export const isDecided = ({ status, conflict }) => ["finished", "walkover"].includes(status) && !conflict;

/** Returns the knockout's columns, and the one to start from so that no open match is left out. @param {Props} props */
export function knockoutOf({ data: { competition, matches }, open }) {
  /** @param {Api["Match"][]} some */
  const column = (some) => ({
    title: roundName(some[0]),
    cards: some.map((match) => matchCard(match, competition.game_type, open)),
  });
  const own = matches.filter((match) => match.round_of && match.decides?.[0] !== 3);
  const third = matches.filter((match) => match.decides?.[0] === 3);
  const columns = byRound(own).map(column);
  const firstOpen = (own.find((match) => !isDecided(match))?.round ?? Infinity) - 1;
  const from = Math.max(0, Math.min(firstOpen, columns.length - FEWEST_COLUMNS));
  return { columns, from, third: third.length ? column(third) : undefined };
}

/**
 * Returns the cards of those who have a bye or a rest in a round.
 * @type {(draws: Api["TournamentDraw"][], round: number, among?: string[]) => import("./cards.js").Card[]}
 */
export function idleCards(draws, round, among) {
  const byes = draws.flatMap((draw) => (draw.round === round ? draw.byes : []));
  const resting = draws.flatMap((draw) => draw.resting).filter((each) => each.round === round);
  const players = resting.map(({ player }) => player).filter((player) => !among || among.includes(player));
  return [cardOf(t("cup.bye"), byes), cardOf(t("cup.rests"), players)].filter(({ lines }) => lines.length);
}

/** Shows the latest stage first. @param {Props} props */
export function Stages({ data, open }) {
  const { competition, draws } = data;
  const stages = [...new Set(draws.map(({ stage }) => stage))].reverse();
  return stages.map((stage) => {
    const rollOffs = draws.flatMap((draw) => (draw.stage === stage + 1 ? draw.roll_offs : []));
    const { kind, best_of = 1 } = competition.stages?.[stage - 1] ?? {};
    return html`
      <section class="stack stage" key=${stage}>
        <h2><bdi>${stageName(competition.stages, stage)}</bdi>${best_of > 1 && html`${" "}<small>${t("cup.best_of", { count: best_of })}</small>`}</h2>
        ${rollOffs.map((each) => html`<${RollOff} ...${each} />`)}
        <${kind === "knockout" ? Knockout : Tables} data=${data} open=${open} stage=${stage} />
      </section>
    `;
  });
}

/** @param {Props} props */
function Knockout(props) {
  const { columns, from: usual, third } = knockoutOf(props);
  const [from, setFrom] = useState(usual);
  const options = columns.map(({ title }, index) => [index, title]);
  return html`
    ${columns.length > FEWEST_COLUMNS && html`<${Select} label=${t("cup.show_from")} options=${options} value=${from} set=${setFrom} />`}
    <${Bracket} columns=${columns.slice(from)} third=${third} />
  `;
}

/** @param {Props & { stage: number }} props */
function Tables({ data, open, stage }) {
  const { competition } = data;
  const draws = data.draws.filter((draw) => draw.stage === stage);
  const matches = data.matches.filter((match) => match.stage === stage);
  const groups = data.tables[stage - 1] ? groupsOf(data.tables[stage - 1]) : [{ rows: [] }];
  const shown = groups.map((/** @type {Partial<ReturnType<typeof groupsOf>[0]>} */ { group, caption, rows = [] }) => {
    const own = matches.filter((match) => !group || match.group === group);
    const rounds = byRound(own).map((some) => {
      const members = group ? rows.map(({ player }) => player) : undefined;
      const idle = idleCards(draws, some[0].round, members);
      const cards = [...some.map((match) => matchCard(match, competition.game_type, open)), ...idle];
      return { title: roundName(some[0]), seating: html`<${Seating} cards=${cards} />` };
    });
    const list = caption
      ? html`<details><summary>${t("cup.matches_of", { name: caption })}</summary>${rounds.map(({ title, seating }) => html`<p class="hint">${title}</p>${seating}`)}</details>`
      : rounds.length === 1 && !rows.length
        ? rounds[0].seating
        : rounds.map(
            ({ title, seating }) => html`<details key=${title}><summary>${title}</summary>${seating}</details>`,
          );
    return html`<div class="panel stack" key=${group}>${rows.length > 0 && html`<${Rows} competition=${competition} caption=${caption} rows=${rows} />`}${list}</div>`;
  });
  return html`<div class="groups">${shown}</div>`;
}

/** @param {Api["Match"][]} matches */
const byRound = (matches) =>
  [...new Set(matches.map(({ round }) => round))].map((round) => matches.filter((match) => match.round === round));
