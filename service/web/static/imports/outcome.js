// @ts-check
/** What storing a file will do, and the button that does it. */

import { GAMES } from "../games/index.js";
import { formatDate, list, number, t, term } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { Button, Choices } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Progress } from "./progress.js";

const INITIAL_GAMES = 10;

/** @param {import("./upload.js").Props & { outcome: Api["Import"], isCurrent: boolean, store: () => Promise<void> }} props */
export function Outcome({ upload, outcome, isCurrent, choose, store }) {
  const [shown, setShown] = useState(INITIAL_GAMES);
  const { edited } = upload.choices;
  const fresh = outcome.games.length - (edited === "skip" ? 0 : outcome.edited);
  const counts = { count: number(fresh), known: number(outcome.already_there), edited: number(outcome.edited) };
  const ways = ["replace", "add", "skip"].map((way) => [way, t(`import.edited_${way}`)]);
  const notYet = [
    !isCurrent && t("loading"),
    upload.doubts.length > 0 && t("import.answer_first"),
    outcome.edited > 0 && !edited && t("import.edited_how"),
    !outcome.games.length && t("import.nothing_new"),
  ];
  const games = outcome.games.slice(0, shown).map(
    (game) => html`
      <li class="entry-row">
        <time>${formatDate(game.night)}</time>
        <span><bdi>${list(game.scores.map(({ name, score }) => `${playerName(name)} ${GAMES[game.game_type].formatScore(score)}`))}</bdi><small>${term(game.game_type)}</small></span>
      </li>
    `,
  );
  return html`
    <h3>${t("import.outcome")}</h3>
    <p><b>${t("import.counts", counts)}</b></p>
    ${outcome.new_players.length > 0 && html`<p>${t("import.new_players", { count: outcome.new_players.length })}${" "}<bdi>${list(outcome.new_players.map(playerName))}</bdi></p>`}
    ${outcome.edited > 0 && html`<p>${t("import.edited_how")}</p><${Choices} class="row fill" label=${t("import.edited_how")} options=${ways} value=${edited} choose=${(/** @type {"add"} */ way) => choose({ edited: way })} />`}
    <${Form} submit=${store}>
      <${Button} class="primary start" disabledReason=${notYet.find(Boolean)}>${t("import.store")}<//>
      <${Progress} id=${upload.id} />
    <//>
    <ol>${games}</ol>
    ${outcome.games.length > shown && html`<${Button} onPress=${() => setShown(shown * 5)}>${t("show_more")}<//>`}
  `;
}
