// @ts-check
/** The dice on the felt, the next throw as it is tapped in, and the keys. All are always there, so none moves. */

import { range } from "../../forecast/shared.js";
import { t } from "../../lib/i18n.js";
import { toggled } from "../../lib/lists.js";
import { nameIn } from "../../lib/names.js";
import { Key } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";
import { Die, Keypad } from "./dice.js";
import { afterTapOn, cupOf, shortcutIn, throwOf, turnOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").Table} Table
 * @typedef {import("./draft.js").Cup} Cup
 */

/** Changes the cup, and records the throw if that completes it. @type {(table: Table, changes: Partial<Cup>, said: string) => void} */
function enter(table, changes, said) {
  const cup = { ...cupOf(table).cup, ...changes };
  const events = throwOf(turnOf(table), cup);
  table.tap(events.length ? { events, draft: {} } : { draft: cup, said });
}

/** @param {{ table: Table }} props */
export function Pad({ table }) {
  const { cup, stranded } = cupOf(table);
  const draw = table.offer("lot");
  if (draw && (table.game.state.lot?.begun || cup.isDrawing))
    return html`<${Lot} table=${table} player=${draw.player} />`;

  /** @param {number} face */
  function press(face) {
    const said = t("cacho.tap.die", { face });
    if (stranded.length) table.tap({ draft: { ...table.draft, thrown: [...stranded, face] }, said });
    else enter(table, { thrown: [...cup.thrown, face], isByHand: false }, said);
  }

  const thrown = stranded.length ? stranded : cup.thrown;
  const due = stranded.length || table.offer("roll") ? Math.max(thrown.length, 5 - cup.held.length) : 0;
  const why = stranded.length ? stranded.length >= 5 && t("cacho.stranded") : whyNoThrow(table, cup);
  return html`
    <section class="pad">
      <${Felt} table=${table} cup=${cup} isStranded=${stranded.length > 0} />
      <div class="throw ${stranded.length ? "stranded" : ""}">
        <p aria-live="polite">${prompt(table, cup, stranded)}</p>
        <span class="slots" role="group" aria-label=${t("cacho.entered")}>
          ${cup.flips && !stranded.length ? null : range(1, due).map((slot) => html`<${Die} face=${thrown[slot - 1]} />`)}
        </span>
      </div>
      <${Keypad} press=${press} why=${why} />
      <div class="actions">
        <${stranded.length ? Stranded : Actions} table=${table} cup=${cup} stranded=${stranded} />
      </div>
    </section>
  `;
}

/** @type {(table: Table, cup: Cup, stranded: number[]) => string} */
function prompt(table, cup, stranded) {
  const { throws } = turnOf(table);
  if (stranded.length) return t("cacho.stranded");
  if (cup.flips) return t(table.offer("score") ? "cacho.pick.flip_or_box" : "cacho.pick.flip");
  if (!table.offer("roll")) return t("cacho.pick.box");
  return t(throws ? "cacho.throw_again" : "cacho.first_throw", { number: throws + 1 });
}

/** @type {(table: Table, cup: Cup) => string | false} */
function whyNoThrow(table, cup) {
  if (table.offer("roll")) return Boolean(cup.flips) && t("cacho.why.flipping");
  return t(table.offer("score") ? "cacho.why.no_throws" : "refused.flip_required");
}

/** @param {{ table: Table, cup: Cup, isStranded: boolean }} props */
function Felt({ table, cup, isStranded }) {
  const { dice, throws } = turnOf(table);
  const picked = cup.flips ?? cup.held;
  const whyNot = (/** @type {number[]} */ held) =>
    (isStranded && t("cacho.stranded")) ||
    (!throws && t("refused.no_dice")) ||
    (!cup.flips && !table.offer("hold") && t("cacho.why.no_throws")) ||
    (!cup.flips && held.length + Math.max(1, cup.thrown.length) > 5 && t("cacho.why.too_many_held"));

  /** @type {(places: number[], label: unknown, more: object) => unknown} */
  function key(places, label, more) {
    const said = t("cacho.tap.picked", { dice: places.map((place) => dice[place]).join("-") || t("cacho.nothing") });
    const press = () => enter(table, cup.flips ? { flips: places } : { held: places }, said);
    return html`<${Key} repeats why=${whyNot(places)} press=${press} ...${more}>${label}<//>`;
  }

  const shortcut = table.offer("hold") && !cup.flips && shortcutIn(dice);
  const faces = shortcut ? shortcut.map((place) => dice[place]) : [];
  return html`
    <div class="felt" role="group" aria-label=${t("cacho.on_table")}>
      ${range(0, 4).map((place) =>
        key(
          cup.flips ? toggled(cup.flips, place) : afterTapOn(dice, cup.held, place),
          html`<${Die} face=${dice[place]} />`,
          {
            class: `bare ${cup.flips ? "flipping" : ""}`,
            "aria-pressed": String(picked.includes(place)),
          },
        ),
      )}
      ${
        shortcut && key(shortcut, html`<small>${t("cacho.hold")}</small>${" "}${faces.join("")}`, { class: "shortcut" })
      }
    </div>
  `;
}

/** @param {{ table: Table, cup: Cup }} props */
function Actions({ table, cup }) {
  const { player, throws, dice, flipped } = turnOf(table);
  const [skip, draw, flip] = [table.offer("skip"), table.offer("lot"), table.offer("flip")];
  const midThrow = cup.thrown.length > 0 && t("cacho.why.mid_throw");
  /** @type {(label: string, changes: Partial<Cup>, more?: object) => unknown} */
  const mode = (label, changes, more) =>
    html`<${Key} why=${midThrow} press=${() => enter(table, changes, label)} ...${more}>${label}<//>`;

  /** @type {(label: string, move: Move | undefined, draft?: Partial<Cup>) => unknown} */
  const key = (label, move, draft = {}) =>
    move && html`<${Key} why=${midThrow} press=${() => table.tap({ events: [move], draft })}>${label}<//>`;

  function first() {
    if (cup.flips && table.offer("hold")) return mode(t("cancel"), { flips: null });
    return mode(t("cacho.by_hand"), { isByHand: !cup.isByHand }, { "aria-pressed": String(cup.isByHand) });
  }

  function flipping() {
    if (!table.game.rules.flips.some(Boolean)) return null;
    const noFlip = flipped ? "cacho.why.flipped" : "cacho.why.flip_first";
    if (!flip || !cup.flips) return mode(t("cacho.choose_flip"), { flips: [] }, flip ? {} : { why: t(noFlip) });
    const [faces, counts] = [cup.flips.map((place) => dice[place]), flip.counts.join(" / ")];
    const press = () => table.tap({ events: [{ type: "flip", player, dice: faces }], draft: {} });
    const why = !flip.counts.includes(faces.length) && t("cacho.why.flip_count", { counts });
    return html`<${Key} class="primary" why=${why} press=${press}>${t("cacho.flip", { counts })}<//>`;
  }

  const keys = throws
    ? [first(), key(t("cacho.second_attempt"), skip, { player }), flipping()]
    : [
        key(t("cacho.skip"), skip),
        draw && mode(t("draw_lot"), { isDrawing: true }),
        key(t("cacho.dormida"), table.offer("dormida")),
      ];
  return keys.map((each) => each || html`<span class="no-key"></span>`);
}

/** @param {{ table: Table, cup: Cup, stranded: number[] }} props */
function Stranded({ table, cup, stranded }) {
  const why = whyNoThrow(table, cup) || (stranded.length + cup.held.length > 5 && t("refused.wrong_dice_count"));
  return html`
    <${Key} press=${() => table.tap({ draft: {}, said: t("cacho.clear") })}>${t("cacho.clear")}<//>
    <${Key} class="primary" why=${why} press=${() => enter(table, { thrown: stranded }, t("cacho.use"))}>${t("cacho.use")}<//>
  `;
}

/** @param {{ table: Table, player: string }} props */
function Lot({ table, player }) {
  const press = (/** @type {number} */ die) => table.tap({ events: [{ type: "lot", player, die }], draft: {} });
  const why = table.game.state.lot?.begun && t("refused.lot_unfinished");
  return html`
    <section class="pad">
      <h2 aria-live="polite">${t("cacho.lot", { name: nameIn(table.game, player) })}</h2>
      <${Keypad} press=${press} />
      <div class="actions">
        <${Key} why=${why} press=${() => table.tap({ draft: {}, said: t("cancel") })}>${t("cancel")}<//>
      </div>
    </section>
  `;
}
