// @ts-check
/** What is still owed over all sittings. */

import { get } from "../lib/api.js";
import { currentSession, roster } from "../lib/club.js";
import { formatDate, number, t } from "../lib/i18n.js";
import { nameOf, peopleOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { useSignal } from "../lib/signal.js";
import { usePages } from "../lib/use-pages.js";
import { gameOf, isTap, outbox } from "../recording/outbox.js";
import { Button, Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Figures } from "./figures.js";
import { PayDebt } from "./pay-debt.js";

const TOTALS_SHOWN = 6;

/** @param {Api["Debt"] | Api["DebtTotal"]} debt */
const whoPays = ({ from, from_name, to, to_name }) =>
  t("kabu.pays", { from: nameOf(from, from_name), to: nameOf(to, to_name) });

export function ClubDebts() {
  const [player, choose] = useHistoryState("player", "");
  const listed = (roster.value ?? []).filter((each) => !(each.merged_into || each.erased || each.hidden));
  const options = [["", t("debts.everyone")], ...listed.map(({ id }) => [id, nameOf(id)])];
  return html`<${Select} label=${t("debts.whose")} options=${options} value=${player} set=${choose} /><${Debts} player=${player} />`;
}

/** @param {Pick<Query<"GET", "/debts">, "player" | "payer" | "payee">} props */
export function Debts({ player, payer, payee }) {
  const [paying, setPaying] = useState(/** @type {Api["Debt"] | null} */ (null));
  const { value, problem, showMore } = usePages(
    "debts",
    (/** @type {import("../lib/use-pages.js").Paging} */ paging) => get("/debts", { player, payer, payee, ...paging }),
    [player, payer, payee],
  );
  if (!value) return html`<${Loading} problem=${problem} />`;
  const mayPay = currentSession().me.role !== "viewer";
  const lines = value.items.map(
    (debt) =>
      html`<${Line} key="${debt.game} ${debt.from} ${debt.to}" debt=${debt} pay=${mayPay && (() => setPaying(debt))} />`,
  );
  return html`
    <${StaleWarning} problem=${problem} />
    ${value.totals.length > 0 && html`<${Totals} title=${t(player || payer ? "debts.in_all" : "debts.largest")} player=${player} totals=${value.totals} />`}
    <section class="panel stack" aria-label=${t("debts.by_sitting")}>
      ${lines.length ? html`<h2>${t("debts.by_sitting")}</h2><ul class="lines owed">${lines}</ul>` : html`<p class="empty">${t("kabu.square")}</p>`}
      ${value.next_cursor && html`<${Button} onPress=${showMore}>${t("show_more")}<//>`}
      <p class="hint">${t(mayPay ? "debts.how" : "debts.how_viewer")}</p>
    </section>
    ${paying && html`<${PayDebt} debt=${paying} who=${whoPays(paying)} close=${() => setPaying(null)} />`}
  `;
}

/** @param {{ title: string, player?: string, totals: Api["DebtTotal"][] }} props */
function Totals({ title, player, totals }) {
  const sum = (/** @type {"from" | "to"} */ side) =>
    totals.reduce(
      (chips, each) => chips + ([each[side], ...peopleOf(each[side])].includes(player ?? "") ? each.chips : 0),
      0,
    );
  const [isWhole, setWhole] = useState(false);
  const lines = (isWhole ? totals : totals.slice(0, TOTALS_SHOWN)).map(
    (each) =>
      html`<li><a class="grow" href="#/debts/${each.from}/${each.to}">${whoPays(each)}<small>${t("debts.games", { count: number(each.games) })} ›</small></a><b>${number(each.chips)}</b></li>`,
  );
  return html`
    <section class="panel stack" aria-label=${title}>
      <h2>${title}</h2>
      ${player && html`<${Figures} figures=${{ owes: sum("from"), is_owed: sum("to") }} />`}
      <ul class="lines owed">${lines}</ul>
      ${lines.length < totals.length && html`<${Button} class="quiet" onPress=${() => setWhole(true)}>${t("show_more")}<//>`}
    </section>
  `;
}

/** @param {{ debt: Api["Debt"], pay: false | (() => void) }} props */
function Line({ debt, pay }) {
  const unsaved = useSignal(outbox).find(
    (write) =>
      isTap(write) &&
      gameOf(write) === debt.game &&
      write.body.events.some(
        (each) => each.type === "pay" && each.from === debt.recorded_from && each.to === debt.recorded_to,
      ),
  );
  const [who, night] = [whoPays(debt), formatDate(debt.night)];
  const note = unsaved && html`<small class="lose">${t(unsaved.refused ? "debts.refused" : "debts.waiting")}</small>`;
  return html`
    <li>
      <a class="grow" href="#/games/${debt.game}">${who}<small>${night}</small>${note}</a>
      <b>${number(debt.chips)}</b>
      ${pay && html`<${Button} aria-label=${t("debts.pay_line", { debt: who, night })} onPress=${pay}>${t("debts.pay")}<//>`}
    </li>
  `;
}
