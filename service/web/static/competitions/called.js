// @ts-check
/** The matches that are called to the tables: for a tablet to start, and for a player to find. */

import { currentSession } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { peopleOf } from "../lib/names.js";
import { startMatch } from "../recording/create.js";
import { Button } from "../ui/controls.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { matchCard, TableCard } from "./cards.js";
import { isDecided } from "./stages.js";
import { namesOf } from "./tables.js";
import { byTable, matchName } from "./titles.js";

/** @typedef {{ competition: Api["Competition"], matches: Api["Match"][] }} Props */

/** @type {(competition: Api["Competition"], match: Api["Match"], open?: (match: Api["Match"]) => void) => import("./cards.js").Card} */
export function calledCard(competition, match, open) {
  const card = matchCard(match, competition.game_type, open);
  return { ...card, note: [matchName(competition, match), card.note].filter(Boolean).join(" · ") };
}

/**
 * Shows a place for each table, this device's own first. A table keeps its place when its match is over, so that no
 * other match slides under a finger.
 * @param {Props & { open?: (match: Api["Match"]) => void }} props
 */
export function CalledMatches({ competition, matches, open }) {
  const called = matches.filter((match) => match.called).sort(byTable);
  const own = called.filter(({ table }) => table === localStorage.getItem("table"));
  const places = useRef(/** @type {Set<string | null>} */ (new Set())).current;
  for (const { table } of [...own, ...called]) places.add(table);
  const cards = [...places].flatMap((table) => {
    const here = called.filter((match) => match.table === table);
    const free = { title: t("table_n", { table }), note: t("match.none_now"), lines: [], status: "free" };
    if (!here.length) return html`<div key=${table}><${TableCard} ...${free} /></div>`;
    return here.map(
      (match) => html`
        <div key=${match.id} role="group" aria-label=${t("table_n", { table })}>
          <${TableCard} ...${calledCard(competition, match, open)} />
          <${PlayButton} competition=${competition} match=${match} />
        </div>
      `,
    );
  });
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  // The places stay as tall when the longest names leave.
  useLayoutEffect(() => {
    const height = grid.current?.firstElementChild?.getBoundingClientRect().height;
    if (height) grid.current?.style.setProperty("--tallest", `${height}px`);
  });
  return html`<div class="seating called" ref=${grid}>${cards}</div>`;
}

/** Starts a match's next game, or opens the one in play. @param {{ competition: Api["Competition"], match: Api["Match"] }} props */
export function PlayButton({ competition, match }) {
  if (match.status === "playing")
    return html`<a class="button" href="#/games/${match.game_in_play}">${t("match.open")}</a>`;
  if (match.status !== "ready" || competition.closed || currentSession().me.role === "viewer") return null;
  const label = match.games.length ? t("match.start_n", { number: match.games.length + 1 }) : t("match.start");
  return html`<${Button} class="primary" disabledReason=${match.game_in_play && t("refused.match_in_play")} onPress=${() => startMatch(competition, match)}>${label}<//>`;
}

/** Says where and against whom a player is next, given their own matches. @param {Props & { player: string }} props */
export function NextMatch({ competition, matches, player }) {
  const match = matches.find(({ called }) => called) ?? matches.find((each) => !isDecided(each));
  if (!match) return null;
  const others = match.sides.flatMap((side) =>
    !side.player || [side.player, ...peopleOf(side.player)].includes(player) ? [] : [side.player],
  );
  const place = `${matchName(competition, match)} · ${t("table_n", { table: match.table })}`;
  return html`
    <a class="game-card next-match ${match.called ? "playing" : ""}" href="#/competitions/${competition.id}">
      <p class="hint"><bdi>${competition.name}</bdi></p>
      <p class="title">${t(match.status === "playing" ? "cup.seated" : match.called ? "match.now" : "match.later", { place })}</p>
      <p><bdi>${others.length ? t("match.against", { names: namesOf(others) }) : t("match.against_unknown")}</bdi></p>
    </a>
  `;
}
