// @ts-check

import { ConcurrentChange } from "../../components/concurrent-change.js";
import { t } from "../../lib/i18n.js";
import { Button } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { Bets, betsOf, rowsOf } from "./bets.js";
import { likelyDealer } from "./draft.js";

/**
 * Asks for a round that is written down without its cards. The open round's bets, if there are any, are filled in.
 * @param {{ store: import("./draft.js").GameStore, close: () => void }} props
 */
export function WrittenRound({ store, close }) {
  const { game } = store;
  const { round, seated, last_dealer } = game.state;
  const [stakes, setStakes] = useState(() => {
    const offer = store.offer("open_round");
    return {
      dealer: round?.dealer ?? (offer ? likelyDealer(store, offer) : seated[0]),
      rows: rowsOf(round?.bets ?? [], seated),
    };
  });
  function save() {
    const dealGoesRound = round ? store.draft.dealGoesRound : last_dealer !== null && stakes.dealer !== last_dealer;
    store.tap({
      events: [{ type: "mark_round", dealer: stakes.dealer, bets: betsOf(stakes) }],
      draft: { dealGoesRound },
    });
    close();
  }
  return html`
    <${Dialog} title=${t("kabu.write_round")} close=${close}>
      <${Form} submit=${save}>
        <${Bets} game=${game} stakes=${stakes} set=${setStakes} isWritten />
        <${ConcurrentChange} store=${store} />
        <${Button} class="primary">${t("save")}<//>
      <//>
    <//>
  `;
}
