// @ts-check
/** A draw is seen before it is made. Its id decides it, so the preview is the very draw. */

import { newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { toggled } from "../lib/lists.js";
import { nameOf } from "../lib/names.js";
import { useRead } from "../lib/use-fetch.js";
import { Check, Count, Key, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Waiting } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Seating, seatsOf } from "./views.js";

/** @param {{ competition: Api["Competition"], step: import("./steps.js").Step, close: () => void }} props */
export function Draw({ competition, step, close }) {
  const [asked, setAsked] = useState(() => ({ ...step.draw, id: newId() }));
  const [number] = useState(competition.rounds + 1);
  const path = `/competitions/${competition.id}/rounds`;
  const { value, problem } = useRead(() => request("POST", `${path}?dry_run=true`, asked), [asked]);
  /** @type {(changes: Partial<Api["NewRound"]>) => void} */
  const change = (changes) => setAsked({ ...asked, tables: undefined, ...changes, id: newId() });
  const prefer = (/** @type {string[]} */ chosen) =>
    change({ advance: { ...asked.advance, prefer: [...(asked.advance?.prefer ?? []), ...chosen] } });

  const seatings = ["mixed", "swiss", "by_standing", "seeded"].map((each) => [each, term(each, "seating")]);
  const options = html`
    <details>
      <summary>${t("draw.otherwise")}</summary>
      <div class="options">
        <${Count} label=${term("table_size")} min="2" max="10" value=${asked.table_size} set=${(/** @type {number} */ table_size) => change({ table_size })} />
        <${Select} label=${term("seating")} options=${seatings} value=${asked.seating ?? "mixed"} set=${(/** @type {"mixed"} */ seating) => change({ seating })} />
        ${number > 1 && html`<${Count} label=${term("top")} min="2" value=${asked.advance?.top} set=${(/** @type {number} */ top) => change({ advance: top ? { top } : undefined })} />`}
      </div>
    </details>
  `;
  const preview =
    problem?.code === "tie_at_cut"
      ? html`<${Tie} key=${asked.id} problem=${problem} choose=${prefer} />`
      : html`
          <${Form} submit=${() => request("POST", path, asked).then(close)}>
            ${value ? html`<${Seating} isPreview seats=${seatsOf(value)} type=${competition.game_type} />` : html`<${Waiting} problem=${problem} />`}
            <div class="row fill pinned">
              ${!asked.tables && (asked.seating ?? "mixed") === "mixed" && html`<${Key} press=${() => change({})}>${t("draw.again")}<//>`}
              <${Key} class="primary" why=${!value && t("draw.not_yet")}>${t("draw.start")}<//>
            </div>
          <//>
        `;
  return html`<${Dialog} title=${step.isFinal ? t("cup.final") : t("cup.round", { number })} close=${close}>${options}${preview}<//>`;
}

/** @param {{ problem: import("../lib/api.js").Problem, choose: (players: string[]) => void }} props */
function Tie({ problem: { players = [], places }, choose }) {
  const [chosen, setChosen] = useState(/** @type {string[]} */ ([]));
  const checks = players.map(
    (each) =>
      html`<${Check} label=${nameOf(each)} value=${chosen.includes(each)} set=${() => setChosen(toggled(chosen, each))} />`,
  );
  return html`
    <p class="warning">${t("draw.tie", { places })}</p>
    <div>${checks}</div>
    <${Key} class="primary" why=${chosen.length !== places && t("draw.tie", { places })} press=${() => choose(chosen)}>${t("draw.these")}<//>
  `;
}
