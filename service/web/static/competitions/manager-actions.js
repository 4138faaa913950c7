// @ts-check
/** The manager's buttons on a competition's page: the next step, and the corrections. */

import { get, newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { Button, Field, NumberField, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Draw } from "./draw.js";
import { latestOf } from "./load.js";
import { nextStep } from "./steps.js";

/** @typedef {{ data: import("./load.js").CompetitionData, close: () => void }} DialogProps */

/** @param {{ data: import("./load.js").CompetitionData, refresh: () => void }} props */
export function ManagerActions({ data, refresh }) {
  const { competition, rounds, standings } = data;
  const [open, setOpen] = useState(/** @type {{ Component: unknown, [more: string]: unknown } | null} */ (null));
  const path = /** @type {const} */ (`/competitions/${competition.id}`);
  const [latest, step] = [latestOf(rounds), nextStep(data)];
  const isLeague = competition.format === "league";
  const disabledReason = !isLeague && standings.open_games > 0 && t("cup.playing", { count: standings.open_games });
  /** @type {(name: string, send: () => Promise<unknown>) => () => void} */
  const confirming = (name, send) => () => setOpen({ Component: Confirm, name, send });
  const drawing = (/** @type {import("./steps.js").Step} */ step) => () =>
    setOpen({ Component: Draw, competition, step });
  const closing = confirming("cup.close", () => request("POST", `${path}/close`));
  const dialog = open && html`<${open.Component} ...${open} data=${data} close=${() => [setOpen(null), refresh()]} />`;
  if (competition.closed)
    return html`<div class="row"><${Button} onPress=${confirming("cup.reopen", () => request("DELETE", `${path}/close`))}>${t("cup.reopen")}<//></div>${dialog}`;

  const label = !step
    ? t("cup.close")
    : step.isFinal
      ? t("cup.draw_final")
      : t("cup.draw", { number: rounds.length + 1 });
  const mayForfeit = latest?.tables.some(({ status, players }) => status === "playing" && players.length === 2);
  return html`
    ${!isLeague && html`<${Button} class="primary start" disabledReason=${disabledReason} onPress=${step ? drawing(step) : closing}>${label}<//>`}
    ${!isLeague && html`<p class="hint ${disabledReason ? "" : "invisible"}">${t("cup.playing", { count: standings.open_games })}</p>`}
    <details>
      <summary>${t("cup.more")}</summary>
      <div class="row">
        <a class="button" href="#${path}/edit">${t(isLeague ? "cup.edit" : "cup.edit_entrants")}</a>
        <${Button} disabledReason=${!standings.items.length && t("nothing_yet")} onPress=${() => setOpen({ Component: Adjust })}>${t("cup.adjust")}<//>
        ${mayForfeit && html`<${Button} onPress=${() => setOpen({ Component: Forfeit })}>${t("cup.forfeit")}<//>`}
        ${latest && html`<${Button} onPress=${confirming("cup.take_back", () => request("DELETE", `${path}/rounds/${latest.id}`))}>${t("cup.take_back")}<//>`}
        ${!isLeague && !step && html`<${Button} disabledReason=${disabledReason} onPress=${drawing({ draw: { table_size: competition.plan?.table_size } })}>${t("cup.one_more")}<//>`}
        ${(isLeague || step) && html`<${Button} disabledReason=${disabledReason} onPress=${closing}>${t("cup.close")}<//>`}
      </div>
    </details>
    ${dialog}
  `;
}

/** @param {DialogProps & { name: string, send: () => Promise<unknown> }} props */
const Confirm = ({ name, send, close }) => html`
  <${Dialog} title=${t(name)} close=${close}>
    <${Form} submit=${() => send().then(close)}>
      <p>${t(`${name}_how`)}</p>
      <div class="row fill"><${Button} onPress=${close}>${t("cancel")}<//><${Button} class="primary">${t(name)}<//></div>
    <//>
  <//>
`;

/** @type {(players: string[]) => [string | undefined, string][]} */
const byName = (players) => [
  [undefined, "…"],
  ...players
    .map((id) => /** @type {[string, string]} */ ([id, nameOf(id)]))
    .sort(([, one], [, other]) => one.localeCompare(other)),
];

/** @param {DialogProps} props */
function Adjust({ data: { competition, standings }, close }) {
  const [adjustment, setAdjustment] = useState(/** @type {Api["NewAdjustment"]} */ ({ id: newId() }));
  /** @param {"player" | "points" | "reason"} name */
  const fieldProps = (name) => {
    const set = (/** @type {unknown} */ value) => setAdjustment({ ...adjustment, [name]: value });
    return { label: term(name, "league"), value: adjustment[name], set, required: true };
  };
  const present = standings.items.filter(({ stage }) => stage === competition.stage).map(({ player }) => player);
  return html`
    <${Dialog} title=${t("cup.adjust")} close=${close}>
      <${Form} submit=${() => request("POST", `/competitions/${competition.id}/adjustments`, adjustment).then(close)}>
        <${Select} ...${fieldProps("player")} options=${byName(present)} />
        <${NumberField} ...${fieldProps("points")} step="any" inputmode="text" />
        <p class="hint">${t("cup.adjust_how")}</p>
        <${Field} ...${fieldProps("reason")} maxlength="200" />
        <${Button} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}

/** @param {DialogProps} props */
function Forfeit({ data: { rounds }, close }) {
  const [id] = useState(newId);
  const [absent, setAbsent] = useState(/** @type {string | undefined} */ (undefined));
  const tables =
    latestOf(rounds)?.tables.filter(({ status, players }) => status === "playing" && players.length === 2) ?? [];
  async function save() {
    const game = await get(`/games/${tables.find(({ players }) => players.includes(absent ?? ""))?.game}`);
    const scores = game.players.map((each) => ({ player: each.id, score: 0, rank: each.id === absent ? 2 : 1 }));
    await request("POST", `/games/${game.id}/events`, { events: [{ id, type: "result", scores }] });
    close();
  }
  return html`
    <${Dialog} title=${t("cup.forfeit")} close=${close}>
      <${Form} submit=${save}>
        <${Select} label=${t("cup.absent")} required options=${byName(tables.flatMap(({ players }) => players))} value=${absent} set=${setAbsent} />
        <p class="hint">${t("cup.forfeit_how")}</p>
        <${Button} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}
