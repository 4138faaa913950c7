// @ts-check
/** Compares the entries that the service refused with those that it stored meanwhile. Both began at one version. */

/**
 * @typedef {object} Comparison
 * @property {Stamped[]} theirs What the service stored, less what was undone again.
 * @property {Set<string>} common The ids of the entries, on either side, that the other side has too.
 * @property {Stamped[]} onlyMine
 * @property {boolean} areUnrelated Neither side can be another version of the other, so both should stay.
 * @property {GameEvent[] | null} replacement The events that put mine in place of theirs, if any can.
 */

const CORRECTIONS = ["undo", "amend", "amend_start", "reassign", "void"];
const LEAVE_TURN_OPEN = ["roll", "hold", "flip", "open_round", "deal", "bet", "stand", "escape", "reveal"];
const CONTINUE_TURN = ["roll", "hold", "flip", "score", "deal", "bet", "stand", "escape", "reveal", "redeal"];
const NOT_CONTENT = ["id", "at", "version", "recorded_at", "recorded_by", "note", "replaced", "previous", "night"];
const UNORDERED = ["dice", "bets", "scores"];

/** @type {(refused: Stamped[], stored: Stamped[]) => Comparison} */
export function compare(refused, stored) {
  const [mine, theirs] = [withoutUndone(refused), withoutUndone(stored)];
  const shared = commonStart(mine, theirs);
  const common = new Set([mine, theirs].flatMap((side) => side.slice(0, shared).map(({ id }) => id)));
  const [myRest, theirRest] = [mine.slice(shared), theirs.slice(shared)];

  // After the two part ways, a single card or hold that they share means nothing. Only whole turns do.
  const unmatched = turnsIn(theirRest);
  for (const turn of turnsIn(myRest)) {
    const index = unmatched.findIndex((each) => commonStart(turn, each) === Math.min(turn.length, each.length));
    if (index < 0) continue;
    const [twin] = unmatched.splice(index, 1);
    for (const side of [turn, twin]) for (const { id } of side.slice(0, commonStart(turn, twin))) common.add(id);
  }
  const onlyMine = mine.filter(({ id }) => !common.has(id));
  const areUnrelated = areOtherPayments(myRest, theirRest) || areOtherPayments(theirRest, myRest);
  return {
    theirs,
    common,
    onlyMine,
    areUnrelated,
    replacement: areUnrelated ? null : replacementOf(theirRest, myRest),
  };
}

/** Returns whether these are all payments, by people who pay nothing in the others. @type {(entries: Stamped[], others: Stamped[]) => boolean} */
function areOtherPayments(entries, others) {
  const payers = others.flatMap((entry) => (entry.type === "pay" ? entry.from : []));
  const isOther = (/** @type {Stamped} */ entry) => entry.type === "pay" && !payers.includes(entry.from);
  const isPlain = !others.some(({ type }) => CORRECTIONS.includes(type));
  return entries.length > 0 && others.length > 0 && isPlain && entries.every(isOther);
}

/** @type {(theirs: Stamped[], mine: Stamped[]) => GameEvent[] | null} */
function replacementOf(theirs, mine) {
  if (!theirs.length || theirs.some(({ type }) => type === "undo")) return null;
  if ([...theirs, ...mine].some(({ type }) => CORRECTIONS.includes(type)))
    return [...theirs.map(({ id }) => ({ type: /** @type {const} */ ("undo"), event: id })).reverse(), ...mine];
  return [/** @type {GameEvent} */ ({ type: "amend", replace: theirs.map(({ id }) => id), with: mine })];
}

/** Drops each undo together with the entry that it cancels. An undo of something earlier stays. @param {Stamped[]} entries */
function withoutUndone(entries) {
  /** @type {Stamped[]} */
  const kept = [];
  for (const entry of entries) {
    if (entry.type === "undo" && entry.event === kept[kept.length - 1]?.id) kept.pop();
    else kept.push(entry);
  }
  return kept;
}

/** Splits entries into turns and rounds. Anything else, such as a payment, stands alone. @param {Stamped[]} entries */
function turnsIn(entries) {
  /** @type {Stamped[][]} */
  const turns = [];
  /** @type {Stamped[] | null} */
  let open = null;
  for (const entry of entries) {
    /** @type {Stamped[]} */
    const turn = open && CONTINUE_TURN.includes(entry.type) ? open : [];
    if (turn.push(entry) === 1) turns.push(turn);
    if (entry.type !== "pay") open = LEAVE_TURN_OPEN.includes(entry.type) ? turn : null;
  }
  return turns;
}

/** Counts the entries at the start that say the same. @type {(one: Stamped[], other: Stamped[]) => number} */
function commonStart(one, other) {
  const differs = one.findIndex((entry, index) => contentOf(entry) !== contentOf(other[index]));
  return differs < 0 ? one.length : differs;
}

/**
 * Returns text that is the same for two entries that say the same, whoever made them and when.
 * @type {(value: unknown, name?: string) => string}
 */
export function contentOf(value, name = "") {
  if (Array.isArray(value)) {
    const items = value.map((item) => contentOf(item));
    return `[${UNORDERED.includes(name) ? items.sort() : items}]`;
  }
  if (!value || typeof value !== "object") return String(value);
  const fields = Object.entries(value).filter(([key, each]) => !NOT_CONTENT.includes(key) && (each || each === 0));
  return `{${fields.map(([key, each]) => `${key}:${contentOf(each, key)}`).sort()}}`;
}
