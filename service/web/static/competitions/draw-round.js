// @ts-check
/** Previews a round of a tournament that is drawn by hand, and then starts it. Its id seeds the draw. */

import { newId, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button, NumberField, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Seating } from "./cards.js";
import { roundCards } from "./rounds.js";
import { Tie } from "./tie.js";

/** @param {{ data: import("./load.js").CompetitionData, round: Api["NewRound"], isFinal?: boolean, close: () => void }} props */
export function DrawRound({ data: { competition }, round, isFinal, close }) {
  const [draw, setDraw] = useState(() => ({ ...round, id: newId() }));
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
      ? html`<${Tie} key=${draw.id} players=${problem.players} places=${problem.places} choose=${prefer} />`
      : html`
          <${Form} submit=${() => request("POST", path, draw).then(close)}>
            ${value ? html`<${Seating} cards=${roundCards(value, competition.game_type).map(({ title, lines }) => ({ title, lines }))} />` : html`<${Loading} problem=${problem} />`}
            <div class="row fill pinned">
              ${!draw.tables && (draw.seating ?? "mixed") === "mixed" && html`<${Button} onPress=${() => change({})}>${t("draw.again")}<//>`}
              <${Button} class="primary" disabledReason=${!value && t("draw.not_yet")}>${t("draw.start")}<//>
            </div>
          <//>
        `;
  return html`<${Dialog} title=${isFinal ? t("cup.final") : t("cup.round", { number })} close=${close}>${options}${preview}<//>`;
}
