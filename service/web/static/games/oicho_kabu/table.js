import { html, useState } from "../../vendor/htm-preact.js";
import { getAll } from "../../lib/api.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { nameIn, winnersOf } from "../../lib/names.js";
import { useRead } from "../../lib/reading.js";
import { Dialog, Waiting, useDraft } from "../../lib/ui.js";
import { Cushion } from "./cushion.js";
import { MarkedRound } from "./marked-round.js";
import { Cards, Round } from "./round.js";

export function Table({ table }) {
  const { game } = table;
  const { round, last_settlement: settled } = game.state;
  const [writing, setWriting] = useDraft(game.version, false); // so it closes if another tablet writes the round
  const mark = table.offer("mark_round");
  const write =
    mark &&
    html`
      <button class="quiet" onClick=${() => setWriting(true)}>${t("kabu.write_round")}</button>
    `;
  const winners = winnersOf(game);
  return html`
    ${
      game.status === "finished" &&
      html`
        <section class="ending" role="status">
          <h2>${winners ? t("winner", { name: winners }) : term("finished")}</h2>
        </section>
      `
    }
    ${
      game.status === "playing" &&
      html`
        <div class="play">
          ${
            round
              ? html`
                  <${Round} table=${table}>${write}<//>
                `
              : html`
                  ${
                    settled?.hands.length > 0 &&
                    html`
                      <${Cushion} game=${game} round=${settled} />
                    `
                  }
                  <${BetweenRounds} table=${table}>${write}<//>
                `
          }
        </div>
      `
    }
    <${Accounts} game=${game} />
    ${
      writing &&
      mark &&
      html`
        <${MarkedRound} table=${table} offer=${mark} close=${() => setWriting(false)} />
      `
    }
  `;
}

function BetweenRounds({ table, children }) {
  const { game } = table;
  const { lot, last_settlement: settled } = game.state;
  const [drawing, setDrawing] = useDraft(game.version, false);
  const [open, draw] = ["open_round", "lot"].map(table.offer);
  if (draw && (lot.begun || drawing)) {
    return html`
      <section class="panel stack lot">
        <h2 aria-live="polite">${t("kabu.lot", { name: nameIn(game, draw.player) })}</h2>
        <${Cards} table=${table} offer=${draw} />
        ${
          !lot.begun &&
          html`
            <button onClick=${() => setDrawing(false)}>${t("cancel")}</button>
          `
        }
      </section>
    `;
  }
  if (!settled && !table.mayRecord) return null;
  return html`
    <section class="panel stack">
      ${
        settled &&
        html`
          <${Payouts} game=${game} settlement=${settled} />
        `
      }
      ${
        table.mayRecord &&
        html`
          <h2 aria-live="polite">${t(open ? "kabu.who_deals" : "refused.too_few_players")}</h2>
        `
      }
      <div class="row fill">
        ${open?.dealers.map(
          (dealer) => html`
            <button
              class=${dealer === open.usual_dealer ? "primary" : ""}
              onClick=${() => table.act({ type: "open_round", dealer })}
            >
              <bdi>${nameIn(game, dealer)}</bdi>
            </button>
          `,
        )}
      </div>
      <div class="row">
        ${
          draw &&
          html`
            <button class="quiet" onClick=${() => setDrawing(true)}>${t("draw_lot")}</button>
          `
        }${children}
      </div>
    </section>
  `;
}

function chipsLine(game, player, note, chips) {
  return html`
    <li>
      <span>
        <bdi>${nameIn(game, player)}</bdi>
        <small>${note}</small>
      </span>
      <b class=${chips > 0 ? "win" : chips < 0 ? "lose" : ""}>${signed(chips)}</b>
    </li>
  `;
}

function Payouts({ game, settlement: { number: count, dealer, bets } }) {
  return html`
    <div>
      <h3>${t("kabu.round", { number: count })}</h3>
      <ul class="lines">
        ${bets.map((bet) => chipsLine(game, bet.player, bet.hand && term(bet.hand), bet.net))}
        ${chipsLine(game, dealer, term("dealer"), -bets.reduce((sum, bet) => sum + bet.net, 0))}
      </ul>
    </div>
  `;
}

function Accounts({ game }) {
  const { balances, settle_up: payments, seated, last_settlement: settled } = game.state;
  const [showing, setShowing] = useState(false);
  return html`
    <div class="columns">
      <section class="panel stack" aria-label=${term("chips")}>
        <h2>${term("chips")}</h2>
        <ul class="lines">
          ${balances.map(({ player, chips }) => chipsLine(game, player, !seated.includes(player) && t("left"), chips))}
        </ul>
        ${
          settled &&
          html`
            <button class="quiet" onClick=${() => setShowing(true)}>${t("kabu.all_rounds")}</button>
          `
        }
      </section>
      <section class="panel stack" aria-label=${t("kabu.settle_up")}>
        <h2>${t("kabu.settle_up")}</h2>
        <ul class="lines">
          ${payments.map(
            ({ from, to, chips }) => html`
              <li>
                <span>${t("kabu.pays", { from: nameIn(game, from), to: nameIn(game, to) })}</span>
                <b>${number(chips)}</b>
              </li>
            `,
          )}
        </ul>
        ${
          !payments.length &&
          html`
            <p class="hint">${t("kabu.square")}</p>
          `
        }
      </section>
      ${
        showing &&
        html`
          <${Dialog} title=${t("kabu.all_rounds")} close=${() => setShowing(false)}><${Rounds} game=${game} /><//>
        `
      }
    </div>
  `;
}

function Rounds({ game }) {
  const rounds = useRead(() => getAll(`/games/${game.id}/settlements`), [game.version]);
  if (!rounds.value)
    return html`
      <${Waiting} ...${rounds} />
    `;
  return [...rounds.value].reverse().map(
    (settlement) => html`
      <${Payouts} game=${game} settlement=${settlement} />
    `,
  );
}
