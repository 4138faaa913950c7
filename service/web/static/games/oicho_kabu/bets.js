// @ts-check
/** A round's bets as a form: a row for each, and a blank one for everyone else. */

import { FIELDS } from "../../forecast/round.js";
import { sum } from "../../forecast/shared.js";
import { number, t, term } from "../../lib/i18n.js";
import { replaced } from "../../lib/lists.js";
import { nameIn } from "../../lib/names.js";
import { NumberField, Select } from "../../ui/controls.js";
import { Invalid } from "../../ui/form.js";
import { html } from "../../vendor/htm-preact.js";

/**
 * @typedef {Api["OichoKabuStake"]["hand"]} FieldName
 * @typedef {{ player: string, hand?: FieldName | null, chips?: number, sign?: number, times?: number }} Row
 * @typedef {{ dealer: string, rows: Row[] }} Stakes
 */

/** @type {(bets: { player: string, hand?: FieldName | null, chips: number, net?: number }[], seated: string[]) => Row[]} */
export function rowsOf(bets, seated) {
  const placed = bets.map(({ player, hand, chips, net }) => {
    return {
      player,
      hand,
      chips,
      sign: net === undefined ? net : Math.sign(net),
      times: Math.abs(net ?? 0) / chips || 1,
    };
  });
  return [
    ...placed,
    ...seated.filter((each) => !bets.some((bet) => bet.player === each)).map((player) => ({ player, times: 1 })),
  ];
}

/** @param {Stakes} stakes */
export function betsOf({ dealer, rows }) {
  return rows.flatMap(({ player, hand, chips, sign = 0, times = 1 }) =>
    chips && player !== dealer ? [{ player, hand: hand ?? undefined, chips, net: chips * sign * times || 0 }] : [],
  );
}

/**
 * @param {{ game: Api["OichoKabuGame"], stakes: Stakes, set: (stakes: Stakes) => void, isWritten: boolean, mayBeEmpty?: boolean }} props
 *   A round that is written without its cards asks how each bet came out.
 */
export function Bets({ game, stakes, set, isWritten, mayBeEmpty }) {
  const { dealer, rows } = stakes;
  const people = [...new Set(rows.map((row) => row.player))].map((each) => [each, nameIn(game, each)]);
  const bets = betsOf(stakes);
  const staked = sum(bets.map((bet) => bet.chips));
  const total = { total: number(staked), limit: number(game.rules.limit) };
  const isOver = staked > game.rules.limit;
  const isRepeated = isWritten && new Set(bets.map((bet) => `${bet.player} ${bet.hand}`)).size < bets.length;
  const error =
    (isOver && "kabu.over") || (isRepeated && "kabu.repeated") || (!bets.length && !mayBeEmpty && "refused.no_bets");

  /** @type {(row: Row, index: number) => unknown} */
  function fields(row, index) {
    const fieldProps = (/** @type {keyof Row} */ name) => ({
      value: row[name] ?? undefined,
      set: (/** @type {unknown} */ value) => set({ dealer, rows: replaced(rows, index, { ...row, [name]: value }) }),
    });
    const isBet = Boolean(row.chips);
    const outcomes = [
      [undefined, "—"],
      [1, t("kabu.won")],
      [0, t("kabu.pushed")],
      [-1, t("kabu.lost")],
    ];
    const hands = [[undefined, "—"], ...FIELDS.map((each) => [each, term(each)])];
    const hasTwo = rows.filter((each) => each.player === row.player).length > 1;
    return html`
      <fieldset class="row boxed">
        <legend><bdi>${nameIn(game, row.player)}</bdi></legend>
        <${NumberField} label=${term("chips")} min="0" required=${isWritten && row.sign !== undefined} ...${fieldProps("chips")} />
        ${(!isWritten || hasTwo) && html`<${Select} label=${term("hand")} required=${isBet && !isWritten} options=${hands} ...${fieldProps("hand")} />`}
        ${isWritten && html`<${Select} label=${term("net")} required=${isBet} options=${outcomes} ...${fieldProps("sign")} />`}
        ${isWritten && html`<${NumberField} label=${t("kabu.times")} min="1" max="100" required ...${fieldProps("times")} />`}
      </fieldset>
    `;
  }

  const setDealer = (/** @type {string} */ chosen) => set({ rows, dealer: chosen });
  const addRow = (/** @type {string} */ player) => set({ dealer, rows: [...rows, { player, times: 1 }] });
  return html`
    <${Select} label=${term("dealer")} options=${people} value=${dealer} set=${setDealer} />
    ${rows.map((row, index) => row.player !== dealer && fields(row, index))}
    <${Select} key=${rows.length} label=${t("kabu.second_bet")} options=${[[undefined, "—"], ...people.filter(([each]) => each !== dealer)]} set=${addRow} />
    <p class=${isOver ? "warning" : "hint"} role="status">${t("kabu.staked", total)}</p>
    ${error && html`<${Invalid} text=${t(error, total)} />`}
  `;
}
