// @ts-check
/**
 * The dice on the table, the next throw as it is tapped in, and the buttons. All are always rendered, so none moves.
 */

import { CancelLot } from "../../components/cancel-lot.js";
import { RecordDialog } from "../../components/record-dialog.js";
import { isOffered } from "../../forecast/index.js";
import { range } from "../../forecast/shared.js";
import { t } from "../../lib/i18n.js";
import { toggled } from "../../lib/lists.js";
import { nameIn } from "../../lib/names.js";
import { wasMovedElsewhere } from "../../recording/taps.js";
import { Button } from "../../ui/controls.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { Die, Keypad } from "./dice.js";
import { draftOf, heldAfterTap, shortcutIn, throwOf, turnOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").GameStore} GameStore
 * @typedef {import("./draft.js").TurnDraft} TurnDraft
 * @typedef {{ name: string, move: Move, draft: Partial<TurnDraft> }} Question
 */

/**
 * Changes the draft, and records the throw if that completes it.
 * @type {(store: GameStore, changes: Partial<TurnDraft>, said: string) => void}
 */
function updateDraft(store, changes, said) {
  const turnDraft = { ...draftOf(store).turnDraft, ...changes };
  const events = throwOf(turnOf(store), turnDraft);
  const undoesTo = { ...draftOf(store).turnDraft, thrown: [] };
  store.tap(events.length ? { events, draft: {}, undoesTo } : { draft: turnDraft, said });
}

/** @param {{ store: GameStore }} props */
export function Pad({ store }) {
  const { turnDraft, orphaned } = draftOf(store);
  const draw = store.offer("lot");
  if (draw && (store.game.state.lot?.begun || turnDraft.isDrawing))
    return html`<${Lot} store=${store} player=${draw.player} />`;

  /** @param {number} face */
  function onPress(face) {
    const said = t("cacho.tap.die", { face });
    if (orphaned.length) store.tap({ draft: { ...store.draft, thrown: [...orphaned, face] }, said });
    else updateDraft(store, { thrown: [...turnDraft.thrown, face], isByHand: false }, said);
  }

  const thrown = orphaned.length ? orphaned : turnDraft.thrown;
  const due = orphaned.length || store.offer("roll") ? Math.max(thrown.length, 5 - turnDraft.held.length) : 0;
  const disabledReason = orphaned.length
    ? orphaned.length >= 5 && whyOrphaned(store)
    : throwDisabledReason(store, turnDraft);
  return html`
    <section class="pad">
      <${TableDice} store=${store} turnDraft=${turnDraft} isOrphaned=${orphaned.length > 0} />
      <div class="throw ${orphaned.length ? "orphaned" : ""}">
        <p aria-live="polite">${prompt(store, turnDraft, orphaned)}</p>
        <span class="slots" role="group" aria-label=${t("cacho.entered")}>
          ${turnDraft.flips && !orphaned.length ? null : range(1, due).map((slot) => html`<${Die} face=${thrown[slot - 1]} />`)}
        </span>
      </div>
      <${Keypad} onPress=${onPress} disabledReason=${disabledReason} />
      <div class="actions">
        <${orphaned.length ? OrphanedActions : Actions} store=${store} turnDraft=${turnDraft} orphaned=${orphaned} />
      </div>
    </section>
  `;
}

/** A correction or a refusal on this very device can orphan dice too. @param {GameStore} store */
const whyOrphaned = ({ game }) => t(wasMovedElsewhere(game) ? "cacho.orphaned" : "cacho.orphaned_here");

/** @type {(store: GameStore, turnDraft: TurnDraft, orphaned: number[]) => string} */
function prompt(store, turnDraft, orphaned) {
  const { throws } = turnOf(store);
  if (orphaned.length) return whyOrphaned(store);
  if (turnDraft.flips) return t(store.offer("score") ? "cacho.pick.flip_or_box" : "cacho.pick.flip");
  if (!store.offer("roll")) return t("cacho.pick.box");
  return t(throws ? "cacho.throw_again" : "cacho.first_throw", { number: throws + 1 });
}

/** @type {(store: GameStore, turnDraft: TurnDraft) => string | false} */
function throwDisabledReason(store, turnDraft) {
  if (store.offer("roll")) return Boolean(turnDraft.flips) && t("cacho.disabled.flipping");
  return t(store.offer("score") ? "cacho.disabled.no_throws" : "refused.flip_required");
}

/** @param {{ store: GameStore, turnDraft: TurnDraft, isOrphaned: boolean }} props */
function TableDice({ store, turnDraft, isOrphaned }) {
  const { dice, throws } = turnOf(store);
  const picked = turnDraft.flips ?? turnDraft.held;
  const reasonAgainst = (/** @type {number[]} */ held) =>
    (isOrphaned && whyOrphaned(store)) ||
    (!throws && t("refused.no_dice")) ||
    (!turnDraft.flips && !store.offer("hold") && t("cacho.disabled.no_throws")) ||
    (!turnDraft.flips && held.length + Math.max(1, turnDraft.thrown.length) > 5 && t("cacho.disabled.too_many_held"));

  /** @type {(indexes: number[], label: unknown, more: object) => unknown} */
  function button(indexes, label, more) {
    const said = t("cacho.tap.picked", { dice: indexes.map((index) => dice[index]).join("-") || t("cacho.nothing") });
    const onPress = () => updateDraft(store, turnDraft.flips ? { flips: indexes } : { held: indexes }, said);
    return html`<${Button} repeatable disabledReason=${reasonAgainst(indexes)} onPress=${onPress} ...${more}>${label}<//>`;
  }

  const shortcut = store.offer("hold") && !turnDraft.flips && shortcutIn(dice);
  const faces = shortcut ? shortcut.map((index) => dice[index]) : [];
  return html`
    <div class="table-dice" role="group" aria-label=${t("cacho.on_table")}>
      ${range(0, 4).map((index) =>
        button(
          turnDraft.flips ? toggled(turnDraft.flips, index) : heldAfterTap(dice, turnDraft.held, index),
          html`<${Die} face=${dice[index]} />`,
          {
            class: `bare ${turnDraft.flips ? "flipping" : ""}`,
            "aria-pressed": String(picked.includes(index)),
          },
        ),
      )}
      ${
        shortcut &&
        button(shortcut, html`<small>${t("cacho.hold")}</small>${" "}${faces.join("")}`, { class: "shortcut" })
      }
    </div>
  `;
}

/** @param {{ store: GameStore, turnDraft: TurnDraft }} props */
function Actions({ store, turnDraft }) {
  const { player, throws, dice, flipped } = turnOf(store);
  const [skip, draw, flip] = [store.offer("skip"), store.offer("lot"), store.offer("flip")];
  const midThrow = turnDraft.thrown.length > 0 && t("cacho.disabled.mid_throw");
  /** @type {(label: string, changes: Partial<TurnDraft>, more?: object) => unknown} */
  const draftButton = (label, changes, more) =>
    html`<${Button} disabledReason=${midThrow} onPress=${() => updateDraft(store, changes, label)} ...${more}>${label}<//>`;

  const [asked, ask] = useState(/** @type {Question | null} */ (null));
  /** @type {(name: string, move: Move | undefined, draft?: Partial<TurnDraft>) => unknown} */
  const button = (name, move, draft = {}) =>
    move &&
    html`<${Button} disabledReason=${midThrow} onPress=${() => ask({ name, move, draft })}>${t(`cacho.${name}`)}<//>`;

  function first() {
    if (turnDraft.flips && store.offer("hold")) return draftButton(t("cancel"), { flips: null });
    return draftButton(
      t("cacho.by_hand"),
      { isByHand: !turnDraft.isByHand },
      { "aria-pressed": String(turnDraft.isByHand) },
    );
  }

  function flipping() {
    if (!store.game.rules.flips.some(Boolean)) return null;
    const noFlip = flipped ? "cacho.disabled.flipped" : "cacho.disabled.flip_first";
    if (!flip || !turnDraft.flips)
      return draftButton(t("cacho.choose_flip"), { flips: [] }, flip ? {} : { disabledReason: t(noFlip) });
    const [faces, counts] = [turnDraft.flips.map((index) => dice[index]), flip.counts.join(" / ")];
    const onPress = () => store.tap({ events: [{ type: "flip", player, dice: faces }], draft: {} });
    const disabledReason = !flip.counts.includes(faces.length) && t("cacho.disabled.flip_count", { counts });
    return html`<${Button} class="primary" disabledReason=${disabledReason} onPress=${onPress}>${t("cacho.flip", { counts })}<//>`;
  }

  const buttons = throws
    ? [first(), button("second_attempt", skip, { player }), flipping()]
    : [
        button("skip", skip),
        draw && draftButton(t("draw_lot"), { isDrawing: true }),
        button("dormida", store.offer("dormida")),
      ];
  return [
    ...buttons.map((each) => each || html`<span class="no-button"></span>`),
    asked && html`<${Confirmation} store=${store} ...${asked} close=${() => ask(null)} />`,
  ];
}

/**
 * Asks before a move whose button lies just under the dice, where a finger can slip.
 * @param {Question & { store: GameStore, close: () => void }} props
 */
function Confirmation({ store, name, move, draft, close }) {
  return html`
    <${RecordDialog}
      store=${store}
      title=${t(`cacho.ask.${name}`, { name: nameIn(store.game, "player" in move ? move.player : "") })}
      label=${t(`cacho.confirm.${name}`)}
      disabledReason=${!isOffered(store.game, move) && t("refused.out_of_turn")}
      record=${() => store.tap({ events: [move], draft })}
      close=${close}
    />
  `;
}

/** @param {{ store: GameStore, turnDraft: TurnDraft, orphaned: number[] }} props */
function OrphanedActions({ store, turnDraft, orphaned }) {
  const disabledReason =
    throwDisabledReason(store, turnDraft) ||
    (orphaned.length + turnDraft.held.length > 5 && t("refused.wrong_dice_count"));
  return html`
    <${Button} onPress=${() => store.tap({ draft: {}, said: t("cacho.clear") })}>${t("cacho.clear")}<//>
    <${Button} class="primary" disabledReason=${disabledReason} onPress=${() => updateDraft(store, { thrown: orphaned }, t("cacho.use"))}>${t("cacho.use")}<//>
  `;
}

/** @param {{ store: GameStore, player: string }} props */
function Lot({ store, player }) {
  const onPress = (/** @type {number} */ die) => store.tap({ events: [{ type: "lot", player, die }], draft: {} });
  return html`
    <section class="pad">
      <h2 aria-live="polite">${t("cacho.lot", { name: nameIn(store.game, player) })}</h2>
      <${Keypad} onPress=${onPress} />
      <${CancelLot} store=${store} />
    </section>
  `;
}
