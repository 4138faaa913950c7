// @ts-check

import { RecordDialog } from "../../components/record-dialog.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { Bets, betsOf, rowsOf } from "./bets.js";
import { proposedDealer } from "./deal.js";

/**
 * Asks for a round that is written down without its cards. The open round's bets, if there are any, are filled in.
 * @param {{ store: import("./draft.js").GameStore, close: () => void }} props
 */
export function WrittenRound({ store, close }) {
  const { game } = store;
  const { round, seated } = game.state;
  const [stakes, setStakes] = useState(() => {
    const offer = store.offer("mark_round");
    return {
      dealer: round?.dealer ?? (offer ? proposedDealer(offer) : seated[0]),
      rows: rowsOf(round?.bets ?? [], seated),
    };
  });
  function save() {
    store.tap({ events: [{ type: "mark_round", dealer: stakes.dealer, bets: betsOf(stakes) }], draft: {} });
  }
  return html`
    <${RecordDialog} store=${store} title=${t("kabu.write_round")} record=${save} close=${close}>
      <${Bets} game=${game} stakes=${stakes} set=${setStakes} isWritten />
    <//>
  `;
}
