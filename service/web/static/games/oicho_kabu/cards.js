// @ts-check

import { range } from "../../forecast/shared.js";
import { current } from "../../lib/club.js";
import { t, term } from "../../lib/i18n.js";
import { Key } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/** @typedef {{ card: number, bright?: boolean }} Face */

/** Every card that this game's deck has. @type {(game: Api["OichoKabuGame"]) => Face[]} */
export function facesIn({ rules }) {
  const { highest, brights } = current().catalogue.decks[rules.deck];
  return [...range(1, highest).map((card) => ({ card })), ...brights.map((card) => ({ card, bright: true }))];
}

/**
 * Cards that can't come keep their place, so that a thumb finds the others where it expects.
 * @param {{ game: Api["OichoKabuGame"], offer?: { cards: number[], brights?: number[] }, why: string, press: (face: Face) => void }} props
 */
export function Cards({ game, offer, why, press }) {
  const seen = game.state.round?.hands.flatMap((hand) => hand.cards) ?? [];
  const faces = facesIn(game);
  const keys = faces.map((face) => {
    const { card, bright } = face;
    const isOut = seen.filter((each) => each === card).length >= 4 || (bright && offer?.cards.includes(card));
    const isPossible = offer?.[bright ? "brights" : "cards"]?.includes(card);
    return html`
      <${Key}
        repeats
        class=${bright ? "bright" : ""}
        aria-label=${bright ? `${term("bright")} ${card}` : null}
        why=${!isPossible && (isOut && offer?.brights ? t("refused.card_exhausted") : why)}
        press=${() => press(face)}
      >${card}${bright && "★"}<//>
    `;
  });
  return html`<div class="keypad cards-${faces.length}" role="group" aria-label=${t("kabu.keypad")}>${keys}</div>`;
}
