// @ts-check
/** Previews a round's draw and then makes it. The id seeds the draw, so the preview is exactly what gets stored. */

import { newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { toggled } from "../lib/lists.js";
import { nameOf } from "../lib/names.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button, Checkbox, NumberField, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Seating, seatsOf } from "./views.js";

/** @param {{ competition: Api["Competition"], step: import("./steps.js").Step, close: () => void }} props */
export function Draw({ competition, step, close }) {
  const [draw, setDraw] = useState(() => ({ ...step.draw, id: newId() }));
  const [number] = useState(competition.rounds + 1);
  const path = /** @type {const} */ (`/competitions/${competition.id}/rounds`);
  const { value, problem } = useFetch(() => request("POST", path, draw, { query: { dry_run: true } }), [draw]);
  /** @type {(changes: Partial<Api["NewRound"]>) => void} */
  const change = (changes) => setDraw({ ...draw, tables: undefined, ...changes, id: newId() });
  const prefer = (/** @type {string[]} */ chosen) =>
    change({ advance: { ...draw.advance, prefer: [...(draw.advance?.prefer ?? []), ...chosen] } });

  const seatings = ["mixed", "swiss", "by_standing", "seeded"].map((each) => [each, term(each, "seating")]);
  const options = html`
    <details>
      <summary>${t("draw.otherwise")}</summary>
      <div class="options">
        <${NumberField} label=${term("table_size")} min="2" max="10" value=${draw.table_size} set=${(/** @type {number} */ table_size) => change({ table_size })} />
        <${Select} label=${term("seating")} options=${seatings} value=${draw.seating ?? "mixed"} set=${(/** @type {"mixed"} */ seating) => change({ seating })} />
        ${number > 1 && html`<${NumberField} label=${term("top")} min="2" value=${draw.advance?.top} set=${(/** @type {number} */ top) => change({ advance: top ? { top } : undefined })} />`}
      </div>
    </details>
  `;
  const preview =
    problem?.code === "tie_at_cut"
      ? html`<${Tie} key=${draw.id} problem=${problem} choose=${prefer} />`
      : html`
          <${Form} submit=${() => request("POST", path, draw).then(close)}>
            ${value ? html`<${Seating} isPreview seats=${seatsOf(value)} type=${competition.game_type} />` : html`<${Loading} problem=${problem} />`}
            <div class="row fill pinned">
              ${!draw.tables && (draw.seating ?? "mixed") === "mixed" && html`<${Button} onPress=${() => change({})}>${t("draw.again")}<//>`}
              <${Button} class="primary" disabledReason=${!value && t("draw.not_yet")}>${t("draw.start")}<//>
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
      html`<${Checkbox} label=${nameOf(each)} value=${chosen.includes(each)} set=${() => setChosen(toggled(chosen, each))} />`,
  );
  return html`
    <p class="warning">${t("draw.tie", { places })}</p>
    <div>${checks}</div>
    <${Button} class="primary" disabledReason=${chosen.length !== places && t("draw.tie", { places })} onPress=${() => choose(chosen)}>${t("draw.these")}<//>
  `;
}
