// @ts-check

import { range } from "../../forecast/shared.js";
import { currentSession } from "../../lib/club.js";
import { t, term } from "../../lib/i18n.js";
import { Button } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/** @typedef {{ card: number, bright?: boolean }} Face */

/** Returns every card in this game's deck. @type {(game: Api["OichoKabuGame"]) => Face[]} */
export function facesIn({ rules }) {
  const { highest, brights } = currentSession().catalogue.decks[rules.deck];
  return [...range(1, highest).map((card) => ({ card })), ...brights.map((card) => ({ card, bright: true }))];
}

/**
 * Shows a button for each card. Impossible cards are disabled, not removed, so that the others stay where they are.
 * @param {{ game: Api["OichoKabuGame"], offer?: { cards: number[], brights?: number[] }, disabledReason: string, series: string, onPress: (face: Face) => void }} props
 *   Quick taps all count for as long as `series` stays the same.
 */
export function Cards({ game, offer, disabledReason, series, onPress }) {
  const seen = game.state.round?.hands.flatMap((hand) => hand.cards) ?? [];
  const faces = facesIn(game);
  const buttons = faces.map((face) => {
    const { card, bright } = face;
    const isOut = seen.filter((each) => each === card).length >= 4 || (bright && offer?.cards.includes(card));
    const isPossible = offer?.[bright ? "brights" : "cards"]?.includes(card);
    return html`
      <${Button}
        data-repeatable=${series}
        class=${bright ? "bright" : ""}
        aria-label=${bright ? `${term("bright")} ${card}` : null}
        disabledReason=${!isPossible && (isOut && offer?.brights ? t("refused.card_exhausted") : disabledReason)}
        onPress=${() => onPress(face)}
      >${card}${bright && "★"}<//>
    `;
  });
  return html`<div class="keypad cards-${faces.length}" role="group" aria-label=${t("kabu.keypad")}>${buttons}</div>`;
}
