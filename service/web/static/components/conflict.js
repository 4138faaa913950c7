// @ts-check
/** Shows a game's refused entries beside what another device recorded, and the scores that each choice would give. */

import { GAMES } from "../games/index.js";
import { getAll } from "../lib/api.js";
import { describeEvent } from "../lib/describe-event.js";
import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { compare } from "../recording/compare.js";
import { useFetchWhenSaved } from "../recording/game-store.js";
import { eventsPath, remove } from "../recording/outbox.js";
import { fetchOutcome, stamped } from "../recording/taps.js";
import { applyMoves } from "../recording/turns.js";
import { Button } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/**
 * @typedef {import("../recording/outbox.js").Write & import("../recording/outbox.js").TapWrite} RefusedTap
 * @typedef {{ name: string, events: Stamped[], outcome?: Game, problem?: string }} Choice
 * @typedef {import("../recording/compare.js").Comparison & { choices: Choice[] }} Conflict
 */

/**
 * Compares the two versions, and has the service try each way of sending mine. So a choice is stored whole, or says
 * beforehand why it can't be.
 * @type {(game: Game, writes: RefusedTap[]) => { value?: Conflict, problem?: import("../lib/api.js").Problem }}
 */
export function useConflict(game, writes) {
  async function load() {
    const after = writes[0].refused?.version ?? writes[0].body.expected_version;
    const log = (await getAll(eventsPath(game.id), { after })).filter(({ version }) => version <= game.version);
    const mine = writes.flatMap(({ body }) => body.events);
    const comparison = compare(mine, /** @type {Stamped[]} */ (log));
    const { theirs, onlyMine, replacement } = comparison;
    const ways = { instead: onlyMine.length ? replacement : null, [theirs.length ? "after" : "again"]: onlyMine };
    const tries = Object.entries(ways).flatMap(([name, events]) =>
      events?.length ? [tryOut(game, name, events.map(stamped))] : [],
    );
    return { ...comparison, choices: await Promise.all(tries) };
  }
  return useFetchWhenSaved(game, load, [String(writes.map(({ slot }) => slot))]);
}

/** @type {(game: Game, name: string, events: Stamped[]) => Promise<Choice>} */
async function tryOut(game, name, events) {
  try {
    return { name, events, outcome: await fetchOutcome(game.id, events) };
  } catch (/** @type {any} */ refusal) {
    if (refusal.isRetryable) throw refusal;
    const misfit = name !== "instead" && events[applyMoves(game, /** @type {Move[]} */ (events)).played];
    const [entry, reason] = [misfit && describeEvent(misfit, game), errorMessage(refusal)];
    return { name, events, problem: entry ? t("conflict.misfit", { entry, reason }) : reason };
  }
}

/** Shows their entries beside mine, which are its children. @param {{ game: Game, conflict: Conflict, children?: unknown }} props */
export function Versions({ game, conflict: { theirs, common, onlyMine, areUnrelated, choices }, children }) {
  const lines = theirs.map(
    (entry) => html`<li><span>${describeEvent(entry, game)}</span>${common.has(entry.id) && html`<${InBoth} />`}</li>`,
  );
  const sides = html`
    <div class="versions">
      <section aria-label=${t("conflict.theirs")}><h3>${t("conflict.theirs")}</h3><ol class="lines">${lines}</ol></section>
      <section aria-label=${t("conflict.mine")}><h3>${t("conflict.mine")}</h3>${children}</section>
    </div>
  `;
  return html`
    ${areUnrelated ? html`<p>${t("conflict.unrelated")}</p>` : html`<${Scores} game=${game} first=${theirs.length ? "theirs" : "now"} choices=${choices.filter(({ outcome }) => outcome)} />`}
    ${common.size > 0 && html`<p>${t(onlyMine.length ? "conflict.some_there" : "conflict.all_there")}</p>`}
    ${theirs.length ? sides : children}
    ${choices.map(({ name, problem }) => problem && html`<p class="warning">${t(`conflict.cannot.${name}`, { problem })}</p>`)}
  `;
}

export const InBoth = () => html`<b role="img" aria-label=${t("conflict.in_both")}>✓</b>`;

/** @param {{ game: Game, first: string, choices: Choice[] }} props */
function Scores({ game, first, choices }) {
  const { scores, formatScore } = GAMES[game.game_type];
  const games = [game, ...choices.flatMap(({ outcome }) => outcome ?? [])];
  const players = [...new Set(games.flatMap((each) => each.players.map(({ id }) => id)))];
  /** @type {(shown: Game, id: string) => string} */
  const scoreOf = (shown, id) =>
    scores(shown).flatMap((each) => (each.player === id ? formatScore(each.score) : []))[0];
  return html`
    <table class="outcomes" aria-label=${t("conflict.scores")}>
      <thead>
        <tr><td></td>${[first, ...choices.map(({ name }) => name)].map((name) => html`<th>${t(`conflict.${name}`)}</th>`)}</tr>
      </thead>
      <tbody>
        ${players.map((id) => html`<tr><th scope="row"><bdi>${nameIn(game, id)}</bdi></th>${games.map((each) => html`<td>${scoreOf(each, id) ?? "—"}</td>`)}</tr>`)}
      </tbody>
    </table>
  `;
}

/** @param {{ store: import("../recording/game-store.js").GameStore, writes: RefusedTap[], conflict: Conflict }} props */
export const SendButtons = ({ store, writes, conflict: { choices, areUnrelated } }) =>
  choices.map(({ name, events, outcome, problem }) => {
    const onPress = () => [store.tap({ events, outcome, said: t(`conflict.did.${name}`) }), remove(writes)];
    return html`<${Button} key=${name} class=${areUnrelated ? "primary" : ""} disabledReason=${problem} onPress=${onPress}>${t(`conflict.send.${name}`)}<//>`;
  });
