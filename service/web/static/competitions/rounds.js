// @ts-check
/** The rounds of a tournament that is drawn by hand. */

import { GAMES } from "../games/index.js";
import { currentSession } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { roundName } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";
import { Bracket, cardOf, SeatFinder, Seating } from "./cards.js";
import { latestOf } from "./load.js";
import { kindOf } from "./titles.js";

/** @typedef {import("./load.js").CompetitionData} CompetitionData */

/** @type {(round: Api["Round"], type: string) => import("./cards.js").Card[]} */
export const roundCards = ({ tables, byes }, type) => [
  ...tables.map(({ game, status, players, results }, index) => {
    const card = { ...cardOf(t("table_n", { table: index + 1 }), players), status, note: term(status) };
    const lines = results.map(({ player, score, rank }) => ({
      player,
      figure: GAMES[type].formatScore(score),
      isFirst: rank === 1,
    }));
    return { ...card, ...(lines.length && { lines }), href: `#/games/${game}` };
  }),
  ...byes.map((bye) => cardOf(t("cup.bye"), [bye])),
];

/**
 * Returns a knockout's rounds as a bracket's columns, with those still to come. It is empty if the rounds as they were
 * drawn make no bracket.
 * @param {CompetitionData} data
 */
export function bracketOf({ competition, rounds }) {
  const columns = rounds.map((round) => {
    const cards = roundCards(round, competition.game_type);
    return inBracketOrder([...cards.slice(round.tables.length), ...cards.slice(0, round.tables.length)]);
  });
  for (let count = (latestOf(columns)?.length ?? 0) / 2; count >= 1; count /= 2)
    columns.push(Array(Math.floor(count)).fill({ title: "…", lines: [] }));
  const halves = columns.every((cards, index) => cards.length === 2 ** (columns.length - 1 - index));
  if (kindOf(competition) !== "knockout" || !halves) return [];
  return columns.map((cards, index) => ({ title: roundName({ round: index + 1, round_of: 2 * cards.length }), cards }));
}

/** @param {{ data: CompetitionData }} props */
export function OwnTable({ data: { rounds } }) {
  const table = localStorage.getItem("table");
  const own = currentSession().me.role === "recorder" && latestOf(rounds)?.tables[Number(table) - 1];
  return (
    own &&
    own.status === "playing" &&
    html`<a class="button primary start" href="#/games/${own.game}">${t("cup.to_table", { table })}</a>`
  );
}

/** @param {{ data: CompetitionData }} props */
export function Rounds({ data }) {
  const { competition, rounds, standings } = data;
  const [latest, columns] = [latestOf(rounds), bracketOf(data)];
  if (!latest) return null;
  const cards = roundCards(latest, competition.game_type);
  const earlier = rounds
    .slice(0, -1)
    .map(
      (round) =>
        html`<details key=${round.id}><summary>${t("cup.round", { number: round.number })}</summary><${Seating} cards=${roundCards(round, competition.game_type)} /></details>`,
    );
  return html`
    <h2>${columns.length ? t("cup.bracket") : t("cup.round", { number: latest.number })}</h2>
    ${columns.length ? html`<${Bracket} columns=${columns} />` : html`<${Seating} cards=${cards} />`}
    ${standings.open_games > 0 && html`<${SeatFinder} cards=${cards} />`}
    ${!columns.length && earlier.reverse()}
  `;
}

/**
 * Reorders tables from seed order so that those whose winners meet next are neighbours.
 * @type {<T>(seeded: T[]) => T[]}
 */
function inBracketOrder(seeded) {
  let order = [0];
  while (order.length < seeded.length) order = order.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  return order.flatMap((seed) => seeded.slice(seed, seed + 1));
}
