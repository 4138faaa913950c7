// @ts-check
/**
 * Asks before a correction or an early end, and shows what it would do. Nothing is recorded until that is confirmed.
 */

import { GAMES } from "../games/index.js";
import { errorMessage } from "../lib/error-messages.js";
import { formatDate, list, t, term } from "../lib/i18n.js";
import { nameIn, winnersOf } from "../lib/names.js";
import { useFetch } from "../lib/use-fetch.js";
import { outcomeOf, stamped } from "../recording/taps.js";
import { Button, Field } from "../ui/controls.js";
import { FormError } from "../ui/form.js";
import { Loading } from "../ui/notices.js";
import { html, useEffect, useMemo, useState } from "../vendor/htm-preact.js";

/**
 * @typedef {{ title: string, old: string, now: string }} Rewrite One turn or round, before and after.
 *
 * @typedef {object} Proposal
 * @property {GameEvent} event
 * @property {string} [warning] Consequences other than the change in scores.
 * @property {Rewrite[]} [rewrites]
 * @property {string} [label] The label of the button that confirms it.
 */

/**
 * @param {Proposal & { store: import("../recording/game-store.js").GameStore, back: () => void, done: () => void, refused?: (problem: any) => void }} props
 *   `refused` is called if the service refuses the event.
 */
export function Preview({ store, event, warning, rewrites = [], label, back, done, refused }) {
  const { game } = store;
  const events = useMemo(() => [stamped(event)], [event]);
  const { value: outcome, problem } = useFetch(() => outcomeOf(game.id, events), [events, game.version]);
  useEffect(() => void (problem && !problem.isRetryable && refused?.(problem)), [problem]);
  const reason = problem && (problem.isRetryable ? t("preview.offline") : errorMessage(problem));
  const [note, setNote] = useState("");
  const isCorrection = ["amend", "amend_start", "reassign", "void"].includes(event.type);
  function save() {
    const noted = events.map((each) => (note.trim() ? { ...each, note } : each));
    const said = rewrites.length ? t("preview.of", { titles: list(rewrites.map(({ title }) => title)) }) : undefined;
    store.tap({ events: noted, said, outcome: isCorrection && event.type !== "void" ? outcome : undefined });
    done();
  }
  return html`
    ${rewrites.map((rewrite) => html`<h3><bdi>${rewrite.title}</bdi></h3><${BeforeAndAfter} ...${rewrite} />`)}
    ${warning && html`<p>${warning}</p>`}
    ${outcome ? html`<${Changes} before=${game} after=${outcome} />` : !problem && html`<${Loading} />`}
    ${isCorrection && outcome && html`<${Field} label=${term("note")} maxlength="200" value=${note} set=${setNote} />`}
    <${FormError} text=${!outcome && reason} />
    <div class="row fill pinned">
      <${Button} onPress=${back}>${t("back")}<//>
      <${Button} class="primary" disabledReason=${!outcome && (reason || t("loading"))} onPress=${save}>${label ?? t("preview.save")}<//>
    </div>
  `;
}

/** @param {{ old: string, now: string }} props */
export const BeforeAndAfter = ({ old, now }) => html`
  <dl class="before-after"><dt>${t("preview.before")}</dt><dd>${old}</dd><dt>${t("preview.after")}</dt><dd>${now}</dd></dl>
`;

/** @param {{ before: Game, after: Game }} props */
function Changes({ before, after }) {
  const { scores, formatScore } = GAMES[before.game_type];
  const both = [before, after];
  const people = [...new Set(both.flatMap((game) => game.players.map(({ id }) => id)))];
  /** @type {[string, (game: Game) => string][]} */
  const rows = [
    ...people.map((id) => {
      const scoreIn = (/** @type {Game} */ game) =>
        scores(game).flatMap((each) => (each.player === id ? formatScore(each.score) : []))[0] ?? "";
      return /** @type {[string, typeof scoreIn]} */ ([nameIn(scoreIn(after) ? after : before, id), scoreIn]);
    }),
    [t("preview.winner"), winnersOf],
    [t("preview.game"), (game) => term(game.status)],
    [t("preview.night"), (game) => formatDate(game.night)],
  ];
  const lines = rows.flatMap(([label, read]) => {
    const [old, now] = both.map((game) => read(game) || "—");
    return old === now
      ? []
      : [html`<li><bdi>${label}</bdi><span class="change">${`${old} → `}<b>${now}</b></span></li>`];
  });
  return html`
    <section aria-label=${t("preview.changes")}>
      <h3>${t("preview.changes")}</h3>
      ${lines.length ? html`<ul class="lines">${lines}</ul>` : html`<p>${t("preview.no_change")}</p>`}
    </section>
  `;
}
