// @ts-check
/** Oicho-Kabu's special hands, strongest first: each with its cards, and only the options that apply to it. */

import { withCatalogue, withDefaults } from "../forecast/showdown.js";
import { currentSession } from "../lib/club.js";
import { hasTranslation, list, t, term } from "../lib/i18n.js";
import { movedUp, replaced, toggled, without } from "../lib/lists.js";
import { Button, Checkbox, NumberField, Select } from "../ui/controls.js";
import { Invalid } from "../ui/form.js";
import { html } from "../vendor/htm-preact.js";

/**
 * @typedef {Api["OichoKabuSpecialHand"]} Hand
 * @typedef {Api["OichoKabuRules"]} Rules
 */

/** @param {string} name */
const patternOf = (name) => currentSession().catalogue.special_hands[name];

/** @param {string} name */
function cardsOf(name) {
  const { cards, needs_brights } = patternOf(name);
  const kinds = cards.filter(
    (way, index) => cards.findIndex((each) => String([...each].sort()) === String([...way].sort())) === index,
  );
  const shown = kinds.slice(0, 2).map((way) => way.map((card) => `${card}${needs_brights ? "★" : ""}`).join("-"));
  return list(kinds.length > 2 ? [...shown, "…"] : shown);
}

/** Says which cards make this hand, and what it beats. @param {Hand} hand */
function explain({ name, ordered, beats = [] }) {
  const { spoils, precedence } = patternOf(name);
  const cards = hasTranslation(`kabu.hand.${name}`)
    ? t(`kabu.hand.${name}`)
    : t(ordered ? "kabu.hand.in_order" : "kabu.hand.any_order", { cards: cardsOf(name) });
  if (precedence) return cards;
  const spoilt = list(beats.map((each) => term(each)));
  return `${cards} ${t(spoils ? (spoilt ? "kabu.hand.spoils" : "kabu.hand.spoils_none") : "kabu.hand.wins", { spoilt })}`;
}

/**
 * Returns the names of the stronger hands that together match every deal of this one, or none if it can come up.
 * @type {(rules: Rules, name: string) => string[]}
 */
function hiddenBy(rules, name) {
  const { specials } = withCatalogue(rules, currentSession().catalogue);
  /** @param {import("../forecast/showdown.js").Special} hand */
  const dealsOf = ({ cards, ordered, side }) =>
    ["dealer", "player"].flatMap((each) =>
      side === each || side === "both" ? cards.slice(0, ordered ? 1 : undefined).map((way) => `${each} ${way}`) : [],
    );
  const index = specials.findIndex((each) => each.name === name);
  const stronger = specials.slice(0, index).filter((each) => !each.needs_brights);
  const takers = dealsOf(specials[index]).map((deal) => stronger.find((each) => dealsOf(each).includes(deal))?.name);
  return takers.every(Boolean) ? [...new Set(takers.map((each) => term(each)))] : [];
}

/** @param {{ rules: Rules, set: (hands: Hand[]) => void }} props */
export function SpecialHands({ rules, set }) {
  const hands = rules.special_hands;
  const { decks, special_hands: patterns } = currentSession().catalogue;
  const unused = Object.keys(patterns).filter((name) => !hands.some((hand) => hand.name === name));
  const entries = hands.map((hand, index) => {
    const [name, hiders] = [term(hand.name), hiddenBy(rules, hand.name)];
    const lacksBrights = patternOf(hand.name).needs_brights && !decks[rules.deck].brights.length;
    const error = lacksBrights && t("invalid.in", { field: name, reason: t("invalid.hanafuda") });
    const warning = error || (hiders.length > 0 && t("rules.hidden", { name, stronger: list(hiders) }));
    return html`
      <div class="special" key=${hand.name}>
        <details>
          <summary>${name}${" "}<small>${cardsOf(hand.name)} · ${term(hand.side, "side")}${hand.pays && ` · ×${hand.pays}`}</small></summary>
          <${Options} hands=${hands} hand=${hand} set=${(/** @type {Hand} */ changed) => set(replaced(hands, index, changed))} />
        </details>
        <${Button} class="quiet" disabledReason=${!index && t("rules.strongest")} aria-label=${t("rules.raise", { name })} onPress=${() => set(movedUp(hands, index))}>↑<//>
        <${Button} class="quiet" aria-label=${t("remove_named", { name })} onPress=${() => set(without(hands, index))}>✕<//>
        <p class="hint explained">${explain(hand)}</p>
        ${warning && html`<p class="warning">${warning}</p>`}
        ${error && html`<${Invalid} text=${error} />`}
      </div>
    `;
  });
  return html`
    <fieldset class="boxed wide stack">
      <legend>${term("special_hands")}</legend>
      ${entries}
      <${Select}
        key=${hands.length}
        label=${t("add")}
        options=${[[undefined, "…"], ...unused.map((name) => [name, `${term(name)} (${cardsOf(name)})`])]}
        set=${(/** @type {Hand["name"]} */ name) => set([...hands, withDefaults({ name }, currentSession().catalogue)])}
      />
    </fieldset>
  `;
}

/** @param {{ hands: Hand[], hand: Hand, set: (hand: Hand) => void }} props */
function Options({ hands, hand, set }) {
  const { only_side, pays_middle_card, may_be_ordered, spoils, cards } = patternOf(hand.name);
  const fieldProps = (/** @type {keyof Hand} */ name) => {
    return {
      label: term(name),
      value: hand[name],
      set: (/** @type {unknown} */ value) => set({ ...hand, [name]: value }),
    };
  };
  const beats = hand.beats ?? [];
  const beatable = [...new Set([...(spoils ?? []), ...beats, ...hands.map(({ name }) => name)])].filter(
    (name) => !patternOf(name).spoils && !patternOf(name).precedence,
  );
  const checks = beatable.map((name) => {
    const toggle = () => fieldProps("beats").set(toggled(/** @type {string[]} */ (beats), name));
    return html`<${Checkbox} label=${term(name)} value=${beats.some((each) => each === name)} set=${toggle} />`;
  });
  return html`
    <fieldset class="options">
      <legend class="visually-hidden">${term(hand.name)}</legend>
      ${!only_side && html`<${Select} ...${fieldProps("side")} options=${["both", "dealer", "player"].map((each) => [each, term(each, "side")])} />`}
      ${pays_middle_card ? html`<p class="hint">${t("rules.middle_card")}</p>` : html`<${NumberField} ...${fieldProps("pays")} required min="1" max="100" />`}
      ${may_be_ordered && html`<${Checkbox} ...${fieldProps("ordered")} label=${`${term("ordered")} (${cards[0].join("-")})`} />`}
      ${spoils && html`<fieldset class="boxed wide row"><legend>${term("beats")}</legend>${checks}</fieldset>`}
    </fieldset>
  `;
}
