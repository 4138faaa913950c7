// @ts-check
/** What the manager's buttons on a competition's page open. */

import { PlayerPicker } from "../components/player-picker.js";
import { TeamPicker } from "../components/team-picker.js";
import { get, newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { waitForNewPlayers } from "../recording/create.js";
import { Button, Field, NumberField, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { latestOf } from "./load.js";
import { Tie } from "./tie.js";

/** @typedef {{ data: import("./load.js").CompetitionData, close: () => void }} DialogProps */

/** @param {{ name: string, about?: string, send: () => Promise<unknown>, close: () => void }} props */
export const Confirm = ({ name, about, send, close }) => html`
  <${Dialog} title=${t(name)} close=${close}>
    <${Form} submit=${() => send().then(close)}>
      ${about && html`<p><bdi>${about}</bdi></p>`}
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
export function Adjust({ data: { competition, standings }, close }) {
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
        <${NumberField} ...${fieldProps("points")} step="any" />
        <p class="hint">${t("cup.adjust_how")}</p>
        <${Field} ...${fieldProps("reason")} maxlength="200" />
        <${Button} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}

/** Writes a forfeit in a tournament that is drawn by hand. @param {DialogProps} props */
export function Forfeit({ data: { rounds }, close }) {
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

/** Closes a tournament in which some are level for first. @param {DialogProps & { players: string[] }} props */
export function Decide({ data: { competition }, players, close }) {
  const choose = (/** @type {string[]} */ prefer) =>
    request("POST", `/competitions/${competition.id}/close`, { prefer }).then(close);
  return html`
    <${Dialog} title=${t("cup.decide")} close=${close}>
      <${Tie} players=${players} places=${1} ask=${t("cup.decide_how")} label=${t("cup.close")} choose=${choose} />
    <//>
  `;
}

/** @param {DialogProps} props */
export function Substitute({ data: { competition }, close }) {
  const [{ id, out, into }, setChoice] = useState(
    /** @returns {{ id: string, out?: string, into?: string }} */ () => ({ id: newId() }),
  );
  const everyone = [...competition.entrants, ...competition.withdrawn];
  async function save() {
    await waitForNewPlayers();
    if (out && into) await request("POST", `/competitions/${competition.id}/substitutions`, { id, out, in: into });
    close();
  }
  const picker = html`
    <h3>${t("substitute.in")}</h3>
    <${competition.teams ? TeamPicker : PlayerPicker} mayAdd
      except=${[...everyone, ...competition.substitutions.map((each) => each.out)]}
      beside=${competition.entrants.filter((each) => each !== out)}
      pick=${(/** @type {Api["Named"]} */ player) => setChoice({ id, out, into: player.id })}
    />
  `;
  const question = html`
    <${Form} submit=${save}>
      <p><bdi>${t("substitute.how", { out: nameOf(out), into: nameOf(into) })}</bdi></p>
      <div class="row fill"><${Button} onPress=${() => setChoice({ id, out })}>${t("cancel")}<//><${Button} class="primary">${t("save")}<//></div>
    <//>
  `;
  return html`
    <${Dialog} title=${t("cup.substitute")} close=${close}>
      <${Select} label=${t("substitute.out")} options=${byName(everyone)} value=${out} set=${(/** @type {string} */ chosen) => setChoice({ id, out: chosen })} />
      ${out && (into ? question : picker)}
    <//>
  `;
}
