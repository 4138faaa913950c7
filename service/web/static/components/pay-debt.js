// @ts-check

import { pay } from "../games/oicho_kabu/debts.js";
import { formatDate, number, t, term } from "../lib/i18n.js";
import { useGameStore } from "../recording/game-store.js";
import { NumberField } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { RecordDialog } from "./record-dialog.js";

/**
 * Records a payment just as the sitting's own page does. What is owed comes from the game as this device now has it,
 * since the list that the debt was chosen from may be behind.
 * @param {{ debt: Api["Debt"], who: string, close: () => void }} props
 */
export function PayDebt({ debt, who, close }) {
  const { store: anyStore, problem } = useGameStore(debt.game);
  const [typed, setTyped] = useState(/** @type {{ chips?: number } | null} */ (null));
  const store = /** @type {import("../games/oicho_kabu/draft.js").GameStore | undefined} */ (anyStore);
  if (!store || store.game.version < debt.version)
    return html`<${Dialog} title=${t("kabu.payment")} close=${close}><${Loading} problem=${problem} /><//>`;

  const { recorded_from: from, recorded_to: to } = debt;
  const line = store.game.state.settle_up.find((each) => each.from === from && each.to === to);
  const owed = store.game.status === "void" ? undefined : line?.chips;
  const { chips } = typed ?? { chips: owed };
  const disabledReason = owed ? !store.offer("pay") && t("refused.game_full") : t("kabu.disabled.cleared");
  const record = () => chips && !disabledReason && pay(store, { from, to, chips });
  return html`
    <${RecordDialog} store=${store} title=${t("kabu.payment")} label=${t("debts.record")} disabledReason=${disabledReason} record=${record} close=${close}>
      <p>${who}${" "}<small>${formatDate(debt.night)}</small></p>
      <${NumberField} label=${term("chips")} required min="1" max=${owed} value=${chips} set=${(/** @type {number=} */ value) => setTyped({ chips: value })} />
      <p class="hint" role="status">${owed ? t("kabu.owed", { chips: number(owed) }) : disabledReason}</p>
    <//>
  `;
}
