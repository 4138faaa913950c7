// @ts-check
/** The manager's keys on a competition's page: the next step, and the few things that go wrong. */

import { get, newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { Count, Field, Key, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Draw } from "./draw.js";
import { latestOf } from "./load.js";
import { nextStep } from "./steps.js";

/** @typedef {{ whole: import("./load.js").Whole, close: () => void }} Asking */

/** @param {{ whole: import("./load.js").Whole, refresh: () => void }} props */
export function Organising({ whole, refresh }) {
  const { competition, rounds, standings } = whole;
  const [open, setOpen] = useState(/** @type {{ Part: unknown, [more: string]: unknown } | null} */ (null));
  const [path, latest, step] = [`/competitions/${competition.id}`, latestOf(rounds), nextStep(whole)];
  const isLeague = competition.format === "league";
  const why = !isLeague && standings.open_games > 0 && t("cup.playing", { count: standings.open_games });
  /** @type {(name: string, method: string, suffix: string) => () => void} */
  const confirming = (name, method, suffix) => () =>
    setOpen({ Part: Confirm, name, send: () => request(method, path + suffix) });
  const drawing = (/** @type {import("./steps.js").Step} */ step) => () => setOpen({ Part: Draw, competition, step });
  const closing = confirming("cup.close", "POST", "/close");
  const dialog = open && html`<${open.Part} ...${open} whole=${whole} close=${() => [setOpen(null), refresh()]} />`;
  if (competition.closed)
    return html`<div class="row"><${Key} press=${confirming("cup.reopen", "DELETE", "/close")}>${t("cup.reopen")}<//></div>${dialog}`;

  const label = !step
    ? t("cup.close")
    : step.isFinal
      ? t("cup.draw_final")
      : t("cup.draw", { number: rounds.length + 1 });
  const mayForfeit = latest?.tables.some(({ status, players }) => status === "playing" && players.length === 2);
  return html`
    ${!isLeague && html`<${Key} class="primary start" why=${why} press=${step ? drawing(step) : closing}>${label}<//>`}
    ${why && html`<p class="hint">${why}</p>`}
    <details>
      <summary>${t("cup.more")}</summary>
      <div class="row">
        <a class="button" href="#${path}/edit">${t(isLeague ? "cup.edit" : "cup.edit_entrants")}</a>
        <${Key} why=${!standings.items.length && t("nothing_yet")} press=${() => setOpen({ Part: Adjust })}>${t("cup.adjust")}<//>
        ${mayForfeit && html`<${Key} press=${() => setOpen({ Part: Forfeit })}>${t("cup.forfeit")}<//>`}
        ${latest && html`<${Key} press=${confirming("cup.take_back", "DELETE", `/rounds/${latest.id}`)}>${t("cup.take_back")}<//>`}
        ${!isLeague && !step && html`<${Key} why=${why} press=${drawing({ draw: { table_size: competition.plan?.table_size } })}>${t("cup.one_more")}<//>`}
        ${(isLeague || step) && html`<${Key} why=${why} press=${closing}>${t("cup.close")}<//>`}
      </div>
    </details>
    ${dialog}
  `;
}

/** @param {Asking & { name: string, send: () => Promise<unknown> }} props */
const Confirm = ({ name, send, close }) => html`
  <${Dialog} title=${t(name)} close=${close}>
    <${Form} submit=${() => send().then(close)}>
      <p>${t(`${name}_how`)}</p>
      <div class="row fill"><${Key} press=${close}>${t("cancel")}<//><${Key} class="primary">${t(name)}<//></div>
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

/** @param {Asking} props */
function Adjust({ whole: { competition, standings }, close }) {
  const [adjustment, setAdjustment] = useState(/** @type {Partial<Api["NewAdjustment"]>} */ ({ id: newId() }));
  /** @param {"player" | "points" | "reason"} name */
  const bound = (name) => {
    const set = (/** @type {unknown} */ value) => setAdjustment({ ...adjustment, [name]: value });
    return { label: term(name, "league"), value: adjustment[name], set, required: true };
  };
  const present = standings.items.filter(({ stage }) => stage === competition.stage).map(({ player }) => player);
  return html`
    <${Dialog} title=${t("cup.adjust")} close=${close}>
      <${Form} submit=${() => request("POST", `/competitions/${competition.id}/adjustments`, adjustment).then(close)}>
        <${Select} ...${bound("player")} options=${byName(present)} />
        <${Count} ...${bound("points")} step="any" inputmode="text" />
        <p class="hint">${t("cup.adjust_how")}</p>
        <${Field} ...${bound("reason")} maxlength="200" />
        <${Key} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}

/** @param {Asking} props */
function Forfeit({ whole: { rounds }, close }) {
  const [id] = useState(newId);
  const [absent, setAbsent] = useState(/** @type {string | undefined} */ (undefined));
  const tables =
    latestOf(rounds)?.tables.filter(({ status, players }) => status === "playing" && players.length === 2) ?? [];
  async function save() {
    /** @type {Game} */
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
        <${Key} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}
