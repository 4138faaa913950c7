// @ts-check

import { hasTranslation, list, number, signed, t, term } from "./i18n.js";
import { nameIn } from "./names.js";

/**
 * Describes an event or a log entry in the user's language.
 * @param {Record<string, any>} entry
 * @param {Game} [game]
 * @param {{ id?: string }[]} [others] Lets an undo say what it took back.
 * @returns {string}
 */
export function describeEvent(entry, game, others = []) {
  const all = (/** @type {object[]} */ entries = []) => list(entries.map((each) => describeEvent(each, game))) || "—";
  const undone = others.filter((each) => each.id === entry.event);
  const variants = {
    by: entry.dealer,
    exchange: entry.exchange,
    shown: entry.replaced ?? undone[0],
    down: entry.card === null,
  };
  const phrases = Object.entries(variants).flatMap(([name, applies]) =>
    applies ? [`event.${entry.type}_${name}`] : [],
  );
  return t([...phrases, `event.${entry.type}`].find(hasTranslation) ?? "event.something", {
    ...entry,
    name: nameIn(game, entry.dealer ?? entry.player ?? entry.from),
    to: nameIn(game, entry.to),
    dice: entry.dice?.join("-") || t("cacho.nothing"),
    card: `${entry.card ?? entry.die}${entry.bright ? " ★" : ""}`,
    box: term(entry.box),
    hand: term(entry.hand),
    reason: term(entry.reason),
    nets: list(entry.bets?.map((/** @type {any} */ bet) => `${nameIn(game, bet.player)} ${signed(bet.net)}`) ?? []),
    scores: list(
      entry.scores?.map((/** @type {any} */ each) => `${nameIn(game, each.player)} ${number(each.score)}`) ?? [],
    ),
    options: list(
      Object.entries(entry.rules ?? {}).map(([name, value]) =>
        typeof value === "object" ? term(name) : `${term(name)} ${term(value, name)}`,
      ),
    ),
    old: all(undone),
    new: all(entry.with),
    ...(entry.replaced && describeDifference(entry.replaced, entry.with, game)),
  });
}

/**
 * Describes the moves that a correction took out and put in. A round has dozens, most of which stay as they were.
 * @type {(replaced: object[], added: object[], game?: Game) => { old: string, now: string }}
 */
export function describeDifference(replaced, added, game) {
  const [old, now] = [replaced, added].map((moves) => moves.map((move) => describeEvent(move, game)));
  for (const text of [...now]) {
    if (old.includes(text)) for (const side of [old, now]) side.splice(side.indexOf(text), 1);
  }
  return { old: list(old) || "—", now: list(now) || "—" };
}

/**
 * Describes what a tap recorded, leaving out the moves that merely went with it.
 * @type {(events: Record<string, any>[], game?: Game, others?: { id?: string }[]) => string}
 */
export function describeTap(events, game, others) {
  const main = events.find(({ type }) => type !== "hold" && type !== "open_round") ?? events[0];
  return describeEvent(main, game, others);
}
