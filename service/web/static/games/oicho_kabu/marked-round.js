import { html, useState } from "../../vendor/htm-preact.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Choices, Dialog, Field, Form, Select, replaced } from "../../lib/ui.js";

const OUTCOMES = [
  [1, "kabu.won"],
  [0, "kabu.pushed"],
  [-1, "kabu.lost"],
];

/** A round written down without its cards. The open round's bets, if there are any, are filled in. */
export function MarkedRound({ table, offer, close }) {
  const { game } = table;
  const placed = game.state.round?.bets ?? [];
  const others = offer.dealers.filter((player) => !placed.some((bet) => bet.player === player));
  const [dealer, setDealer] = useState(offer.usual_dealer);
  const [rows, setRows] = useState(
    [...placed, ...others.map((player) => ({ player }))].map((bet) => ({ ...bet, times: 1 })),
  );
  const bets = rows
    .filter((row) => row.chips && row.player !== dealer)
    .map(({ player, hand, chips, sign, times }) => ({ player, hand, chips, net: chips * sign * times }));

  return html`
    <${Dialog} title=${t("kabu.write_round")} close=${close}>
      <${Form} submit=${() => table.record({ type: "mark_round", dealer, bets })}>
        <${Select}
          label=${term("dealer")}
          options=${offer.dealers.map((each) => [each, nameIn(game, each)])}
          value=${dealer}
          set=${setDealer}
        />
        ${rows.map((row, index) => {
          const set = (name) => (value) => setRows(replaced(rows, index, { ...row, [name]: value }));
          return (
            row.player !== dealer &&
            html`
              <fieldset class="row boxed">
                <legend>
                  <bdi>${nameIn(game, row.player)}</bdi>
                  ${row.hand && ` · ${term(row.hand)}`}
                </legend>
                <${Field}
                  label=${term("chips")}
                  type="number"
                  inputmode="numeric"
                  min="0"
                  required=${"sign" in row}
                  value=${row.chips}
                  set=${set("chips")}
                />
                <${Choices}
                  label=${term("net")}
                  options=${OUTCOMES.map(([sign, name]) => [sign, t(name)])}
                  value=${row.sign}
                  choose=${set("sign")}
                />
                <${Field}
                  label=${t("kabu.times")}
                  type="number"
                  inputmode="numeric"
                  min="1"
                  required
                  value=${row.times}
                  set=${set("times")}
                />
              </fieldset>
            `
          );
        })}
        <button class="primary" disabled=${!bets.length || bets.some((bet) => Number.isNaN(bet.net))}>
          ${t("save")}
        </button>
      <//>
    <//>
  `;
}
