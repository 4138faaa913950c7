// @ts-check
/** Who pays whom, and recording the payments. */

import { RecordDialog } from "../../components/record-dialog.js";
import { reduced } from "../../forecast/oicho_kabu.js";
import { describeEvent } from "../../lib/describe-event.js";
import { number, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Button, NumberField, Select } from "../../ui/controls.js";
import { Invalid } from "../../ui/form.js";
import { showHint } from "../../ui/notices.js";
import { html, useRef, useState } from "../../vendor/htm-preact.js";

/**
 * @typedef {import("./draft.js").GameStore} GameStore
 * @typedef {Api["OichoKabuPayment"]} Payment
 * @typedef {Payment & { isCleared?: boolean }} Line
 */

/**
 * Returns the debts as lines. One that is cleared keeps its place, so that no other slides under the finger.
 * @type {(game: Api["OichoKabuGame"]) => Line[]}
 */
function useLines({ id, state: { settle_up: debts, balances } }) {
  const shown = useRef({ scores: "", lines: /** @type {Line[]} */ ([]) });
  const scores = [id, ...balances.flatMap(({ chips }) => chips || [])].join(" ");
  const kept = shown.current.lines.map(
    (line) => debts.find(({ from, to }) => from === line.from && to === line.to) ?? { ...line, isCleared: true },
  );
  const isSameList = scores === shown.current.scores && debts.every((debt) => kept.includes(debt));
  shown.current = { scores, lines: isSameList ? kept : debts };
  return shown.current.lines;
}

/** @type {(store: GameStore, payment: Payment) => void} */
export function pay(store, { from, to, chips }) {
  const move = { type: /** @type {const} */ ("pay"), from, to, chips };
  store.tap({ events: [move] });
  showHint(describeEvent(move, store.game));
}

/** @param {{ store: GameStore }} props */
export function Debts({ store }) {
  const { game } = store;
  const [begun, begin] = useState(/** @type {Partial<Payment> | null} */ (null));
  const [mayPay, isOwed] = [Boolean(store.offer("pay")), game.state.settle_up.length > 0];
  const lines = useLines(game).map((line) => {
    const who = t("kabu.pays", { from: nameIn(game, line.from), to: nameIn(game, line.to) });
    const text = html`<span>${who}</span>${" "}<b>${number(line.chips)}</b>`;
    const disabledReason = line.isCleared && t("kabu.disabled.cleared");
    const buttons = html`
      <${Button} class="debt" disabledReason=${disabledReason} onPress=${() => pay(store, line)}>${text}<//>
      <${Button} class="quiet" aria-label=${t("kabu.pay_part_of", { debt: who })} disabledReason=${disabledReason} onPress=${() => begin({ from: line.from, to: line.to })}>${t("kabu.pay_part")}<//>
    `;
    return (
      (mayPay || !line.isCleared) && html`<li class=${line.isCleared ? "cleared" : ""}>${mayPay ? buttons : text}</li>`
    );
  });
  const paid = game.state.paid.map(({ player, chips }) => {
    const what = t(chips > 0 ? "kabu.has_paid" : "kabu.was_paid", { chips: number(Math.abs(chips)) });
    return chips !== 0 && html`<li><bdi>${nameIn(game, player)}</bdi>${" "}${what}</li>`;
  });
  return html`
    <section class="panel stack" aria-label=${t("kabu.settle_up")}>
      <h2>${t("kabu.settle_up")}</h2>
      ${lines.some(Boolean) && html`<ul class="lines debts">${lines}</ul>`}
      ${mayPay && html`<${Button} class="quiet" onPress=${() => begin({})}>${t("kabu.pay_other")}<//>`}
      ${(mayPay || !isOwed) && html`<p class="hint">${t(isOwed ? "kabu.pay_how" : "kabu.square")}</p>`}
      ${paid.some(Boolean) && html`<ul class="hint">${paid}</ul>`}
    </section>
    ${begun && html`<${PaymentForm} store=${store} begun=${begun} close=${() => begin(null)} />`}
  `;
}

/** @param {{ store: GameStore, begun: Partial<Payment>, close: () => void }} props */
function PaymentForm({ store, begun, close }) {
  const { game } = store;
  const [payment, setPayment] = useState(/** @type {Payment} */ (begun));
  const { from, to, chips } = payment;
  const fieldProps = (/** @type {keyof Payment} */ name) => ({
    required: true,
    value: payment[name],
    set: (/** @type {unknown} */ value) => setPayment({ ...payment, [name]: value }),
  });
  const people = [[undefined, "—"], ...game.players.map(({ id }) => [id, nameIn(game, id)])];
  const owed = game.state.settle_up.find((debt) => debt.from === from && debt.to === to)?.chips;
  const isAfresh = from && to && !reduced(game.state.settle_up, { from, to, chips: chips ?? 1 });
  return html`
    <${RecordDialog} store=${store} title=${t("kabu.payment")} record=${() => pay(store, payment)} close=${close}>
      <${Select} label=${t("kabu.payer")} options=${people} ...${fieldProps("from")} />
      <${Select} label=${t("kabu.payee")} options=${people} ...${fieldProps("to")} />
      <${NumberField} label=${term("chips")} min="1" max=${10 ** 15} ...${fieldProps("chips")} />
      <p class="hint payment-note" role="status">
        ${owed && t("kabu.owed", { chips: number(owed) })}${" "}${isAfresh && t("kabu.afresh")}
      </p>
      ${from && from === to && html`<${Invalid} text=${t("kabu.pay_self")} />`}
    <//>
  `;
}
