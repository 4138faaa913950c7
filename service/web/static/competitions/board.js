// @ts-check
/** A competition as the wall board shows it. */

import { t, term } from "../lib/i18n.js";
import { html } from "../vendor/htm-preact.js";
import { calledCard } from "./called.js";
import { Bracket, Seating } from "./cards.js";
import { latestOf, loadCompetition } from "./load.js";
import { bracketOf, roundCards } from "./rounds.js";
import { knockoutOf } from "./stages.js";
import { Champion, CompetitionTable, groupsOf, Rows } from "./tables.js";
import { byTable, kindOf, stageName } from "./titles.js";

/**
 * @typedef {import("../pages/board.js").View} View
 * @typedef {import("./load.js").CompetitionData} CompetitionData
 * @typedef {import("./cards.js").Column} Column
 */

// The most on one page.
const ROWS = 10;
const GROUPS = 2;
const TABLES = 6;
const BRACKET_TABLES = 8;

/** @type {(id: string) => Promise<View>} */
export async function loadTournament(id) {
  const data = await loadCompetition(id);
  const { competition, rounds, draws, next } = data;
  const { columns, from, third } = draws.length ? knockoutOf({ data }) : latestOfBracket(data);
  const { lists, body } = columns.length ? bracketView(columns.slice(from), third) : tablesView(data);
  const round = latestOf(rounds)?.number;
  const about = draws.length ? stageName(competition.stages, competition.stage) : term(kindOf(competition));
  return {
    title: competition.name,
    about: round ? t("cup.round", { number: round }) : about,
    lists,
    body: (paginate) => html`<${Champion} next=${next} />${body(paginate)}`,
  };
}

/** @param {CompetitionData} data */
function latestOfBracket(data) {
  const columns = bracketOf(data);
  const fitting = columns.findIndex(({ cards }) => cards.length <= BRACKET_TABLES);
  return { columns, from: Math.min(fitting, data.rounds.length - 1), third: undefined };
}

/**
 * Cuts a large bracket into parts, each with the rounds that lie wholly inside it.
 * @type {(columns: Column[], third?: Column) => Pick<View, "lists" | "body">}
 */
function bracketView(columns, third) {
  const count = Math.ceil(columns[0].cards.length / BRACKET_TABLES);
  const parts = Array.from({ length: count }, (_, part) =>
    columns.flatMap(({ title, cards }) => {
      const share = cards.length / count;
      return share >= 1 ? { title, cards: cards.slice(part * share, (part + 1) * share) } : [];
    }),
  );
  const isNear = columns.length <= 3;
  return {
    lists: [[count, 1]],
    body: (paginate) => html`<${Bracket} columns=${paginate(parts, 1)[0]} third=${isNear && third} />`,
  };
}

/** @type {(data: CompetitionData) => Pick<View, "lists" | "body">} */
function tablesView({ competition, rounds, matches, standings, tables }) {
  const round = standings.open_games > 0 ? latestOf(rounds) : undefined;
  const called = matches.filter((match) => match.called).sort(byTable);
  const cards = round
    ? roundCards(round, competition.game_type)
    : called.map((match) => calledCard(competition, match));
  const groups = groupsOf(tables[competition.stage - 1] ?? []);
  const isInGroups = groups.length > 1 && groups.every(({ rows }) => rows.length <= ROWS / 2);
  const rows = groups.length > 1 ? groups.flatMap((group) => group.rows) : standings.items;
  /** @param {import("../pages/board.js").Paginate} paginate */
  function ranking(paginate) {
    if (groups.length < 2) return html`<${CompetitionTable} competition=${competition} rows=${paginate(rows, ROWS)} />`;
    const shown = isInGroups ? paginate(groups, GROUPS) : groupsOf(paginate(rows, ROWS));
    return shown.map(
      ({ group, rows }) =>
        html`<${Rows} competition=${competition} caption=${t("cup.group", { group })} rows=${rows} />`,
    );
  }
  return {
    lists: [isInGroups ? [groups.length, GROUPS] : [rows.length, ROWS], [cards.length, TABLES]],
    body: (paginate) => html`
      <div class="tables">
        <div>${ranking(paginate)}</div>
        ${cards.length > 0 && html`<${Seating} cards=${paginate(cards, TABLES)} />`}
      </div>
    `,
  };
}
