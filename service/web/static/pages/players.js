// @ts-check

import { PlayerPicker } from "../components/player-picker.js";
import { RankingLinks } from "../components/ranking-links.js";
import { t } from "../lib/i18n.js";
import { useHistoryState } from "../lib/navigation.js";
import { memberPage } from "../lib/pairing.js";
import { html } from "../vendor/htm-preact.js";

/** Lists the players. On a member's phone, `#/players/me` asks whose phone it is. @param {{ id?: string }} props */
export function Players({ id }) {
  const search = useHistoryState("search", "");
  /** @param {Api["Named"]} player */
  function open(player) {
    if (id) memberPage.set(`player/${player.id}`);
    location.hash = `#/player/${player.id}`;
  }
  return html`
    <main class="stack narrow">
      <h1>${t(id ? "member.who" : "nav.players")}</h1>
      ${!id && html`<${RankingLinks} />`}
      <${PlayerPicker} teams=${!id && "too"} pick=${open} search=${search} />
    </main>
  `;
}
