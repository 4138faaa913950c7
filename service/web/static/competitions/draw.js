// @ts-check
/** Previews a planned tournament's next draw, and then makes it. Its id seeds it, so the preview is what gets stored. */

import { newId, request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Loading } from "../ui/notices.js";
import { html, useRef, useState } from "../vendor/htm-preact.js";
import { cardOf, matchCard } from "./cards.js";
import { idleCards } from "./stages.js";
import { RollOff } from "./tables.js";
import { Tie } from "./tie.js";
import { drawLabel } from "./titles.js";

/** @param {{ data: import("./load.js").CompetitionData, close: () => void }} props */
export function Draw({ data, close }) {
  const [{ competition, next }] = useState(data);
  const [title] = useState(() => drawLabel(data));
  const [draw, setDraw] = useState(/** @returns {Api["NewDraw"]} */ () => ({ id: newId() }));
  const [picked, pick] = useState(/** @type {string | null} */ (null));
  const path = /** @type {const} */ (`/competitions/${competition.id}/draws`);
  const { value, problem } = useFetch(() => request("POST", path, draw, { query: { dry_run: true } }), [draw]);
  // The last preview stays while the next one loads, so that the names keep their places.
  const shown = useRef(value);
  shown.current = value ?? (problem ? undefined : shown.current);
  const kind = competition.stages?.[next.stage - 1].kind;

  if (problem?.code === "tie_at_cut") {
    const choose = (/** @type {string[]} */ chosen) =>
      setDraw({ id: newId(), prefer: [...(draw.prefer ?? []), ...chosen] });
    return html`<${Dialog} title=${title} close=${close}><${Tie} key=${draw.id} players=${problem.players} places=${problem.places} choose=${choose} /><//>`;
  }

  /** @param {string} player */
  function swap(player) {
    if (!value) return;
    pick(picked ? null : player);
    if (picked && picked !== player) setDraw({ id: newId(), prefer: draw.prefer, ...swapped(value, picked, player) });
  }
  const cards = (shown.current ? cardsOf(shown.current, competition.game_type) : []).map(
    ({ title, lines }) => html`
      <div class="game-card table-card" role="group" aria-label=${title}>
        <span class="title">${title}</span>
        ${lines.map(({ player }) => player && html`<${Button} aria-pressed=${String(player === picked)} onPress=${() => swap(player)}><bdi>${nameOf(player)}</bdi><//>`)}
      </div>
    `,
  );
  const preview = html`
    ${shown.current?.roll_offs.map((each) => html`<${RollOff} ...${each} />`)}
    <p class="hint">${t("draw.swap_how")}</p>
    <div class="seating">${cards}</div>
    ${shown.current?.groups.some((members) => members.length % 2) && html`<p class="hint">${t("draw.odd_group")}</p>`}
  `;
  return html`
    <${Dialog} title=${title} close=${close}>
      <${Form} submit=${() => request("POST", path, draw).then(close)}>
        ${shown.current ? preview : html`<${Loading} problem=${problem} />`}
        <div class="row fill pinned">
          <${Button} onPress=${() => [pick(null), setDraw({ id: newId(), prefer: kind === "tables" ? draw.prefer : undefined })]}>${t(kind === "tables" ? "draw.again" : "draw.reset")}<//>
          <${Button} class="primary" disabledReason=${!value && t("draw.not_yet")}>${t("draw.keep")}<//>
        </div>
      <//>
    <//>
  `;
}

/** @type {(draw: Api["MadeDraw"], type: string) => import("./cards.js").Card[]} */
function cardsOf(draw, type) {
  if (draw.groups.length)
    return draw.groups.map((members, index) => cardOf(t("cup.group", { group: index + 1 }), members));
  const first = draw.matches.filter(({ round }) => round === draw.round);
  return [...first.map((match) => matchCard(match, type)), ...idleCards([draw], draw.round)];
}

/**
 * Returns the request that places everyone as in this draw, but for two who change places.
 * @type {(draw: Api["MadeDraw"], one: string, other: string) => Api["NewDraw"]}
 */
function swapped(draw, one, other) {
  /** @param {(string | null)[]} players */
  const exchanged = (players) =>
    players.flatMap((each) => (each === one ? other : each === other ? one : (each ?? [])));
  if (draw.groups.length) return { groups: draw.groups.map(exchanged) };
  if (draw.matches[0].round_of) return { seeds: exchanged(draw.seeds) };
  const tables = draw.matches.map(({ sides }) => exchanged(sides.map(({ player }) => player)));
  return { tables, bye: exchanged(draw.byes)[0] };
}
