// @ts-check

import { draw, MAX_SEATED, range, ranked, resultsOf, sum } from "./shared.js";

/**
 * @typedef {Api["CachoRules"]} Rules
 * @typedef {Api["CachoScorecard"]} State
 * @typedef {Api["CachoTurn"]} Turn
 * @typedef {Api["CachoChoice"]["box"]} Box
 */

/** @type {Box[]} */
const BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes", "escalera", "full", "poker", "grande", "grande_2"];
const DE_MANO_BOXES = BOXES.slice(6, 9);

/** @type {(rules: Rules, players: string[]) => import("./index.js").Prediction} */
export function begin(rules, players) {
  const boxes = Object.fromEntries(BOXES.slice(0, 9 + rules.grandes).map((box) => [box, null]));
  const sheets = players.map((player) => ({ player, total: 0, boxes, left: false }));
  const lot = { waiting: players, drawn: [], begun: false };
  return prediction(rules, { turn: newTurn(players[0]), ended_by: null, sheets, lot });
}

/** @type {(game: Api["CachoGame"], move: Api["CachoMove"]) => import("./index.js").Prediction} */
export function after({ rules, state }, move) {
  const holder = /** @type {Turn} */ (state.turn);
  const beginsTurn = move.type === "roll" || move.type === "mark" || move.type === "dormida";
  const turn = beginsTurn && move.player !== holder.player ? newTurn(move.player) : holder;
  const next = apply(rules, state, turn, move);
  const isSudden = next.ended_by === "dormida" || next.ended_by === "panza_de_oro";
  const seen = prediction(rules, next, isSudden ? turn.player : undefined);
  return move.type === "result" ? { ...seen, results: resultsOf(move.scores, seen.players) } : seen;
}

/** @type {(rules: Rules, before: State, turn: Turn, move: Api["CachoMove"]) => State} */
function apply(rules, before, turn, move) {
  const state = { ...before, lot: null };
  switch (move.type) {
    case "lot": {
      const lot = draw(before.lot, { player: move.player, number: move.die }, Math.max);
      return typeof lot === "string" ? { ...state, turn: newTurn(lot) } : { ...state, lot };
    }
    case "roll": {
      const dice = [...turn.held, ...move.dice].sort();
      if (rules.dormida && !turn.throws && dice[0] === dice[4]) return end(state, "dormida");
      const natural = !turn.throws || (rules.de_mano === "all_five" && !turn.held.length);
      return { ...state, turn: { ...turn, throws: turn.throws + 1, dice, held: [], natural } };
    }
    case "hold":
      return { ...state, turn: { ...turn, held: [...move.dice].sort() } };
    case "flip": {
      const dice = [...turn.dice];
      for (const face of move.dice) dice.splice(dice.indexOf(face), 1);
      dice.push(...move.dice.map((face) => 7 - face));
      return { ...state, turn: { ...turn, dice: dice.sort(), held: [], flipped: true, natural: false } };
    }
    case "score":
      return fill(rules, state, move.player, move.box, worth(rules, turn, move.box));
    case "mark": {
      const de_mano = DE_MANO_BOXES.includes(move.box) && move.points > prize(rules, move.box);
      return fill(rules, state, move.player, move.box, { points: move.points, de_mano });
    }
    case "skip":
      return passCup(state, move.player);
    case "leave": {
      if (!openBoxes(state, move.player).length) return state;
      const sheets = state.sheets.map((sheet) => (sheet.player === move.player ? { ...sheet, left: true } : sheet));
      if (sheets.filter((sheet) => !sheet.left).length === 1) return end({ ...state, sheets }, "walkover");
      return move.player === turn.player ? passCup({ ...state, sheets }, move.player) : { ...state, sheets };
    }
    case "dormida":
      return end(state, "dormida");
    case "join": {
      const boxes = Object.fromEntries(Object.keys(state.sheets[0].boxes).map((box) => [box, null]));
      const sheets = state.sheets.map((sheet) => (sheet.player === move.player ? { ...sheet, left: false } : sheet));
      const isNew = !sheets.some((sheet) => sheet.player === move.player);
      return { ...state, sheets: isNew ? [...sheets, { player: move.player, total: 0, boxes, left: false }] : sheets };
    }
    case "result": {
      const totalOf = (/** @type {string} */ player) => move.scores.find((each) => each.player === player)?.score ?? 0;
      return end(
        { ...state, sheets: state.sheets.map((sheet) => ({ ...sheet, total: totalOf(sheet.player) })) },
        "called",
      );
    }
    case "finish":
      return end(state, "called");
  }
}

/** @type {(player: string) => Turn} */
const newTurn = (player) => ({ player, throws: 0, dice: [], held: [], flipped: false, natural: false });

/** @type {(state: State, ending: State["ended_by"]) => State} */
const end = (state, ending) => ({ ...state, turn: null, ended_by: ending });

/** @type {(state: State, player: string) => Box[]} */
function openBoxes({ sheets }, player) {
  return BOXES.filter((box) => sheets.some((sheet) => sheet.player === player && sheet.boxes[box] === null));
}

/** @type {(rules: Rules, state: State, player: string, box: Box, filled: Api["CachoFilled"]) => State} */
function fill(rules, state, player, box, filled) {
  const sheets = state.sheets.map((sheet) =>
    sheet.player === player
      ? { ...sheet, total: sheet.total + filled.points, boxes: { ...sheet.boxes, [box]: filled } }
      : sheet,
  );
  const isPanza = rules.panza_de_oro && sheets.some(({ boxes }) => DE_MANO_BOXES.every((each) => boxes[each]?.de_mano));
  return isPanza ? end({ ...state, sheets }, "panza_de_oro") : passCup({ ...state, sheets }, player);
}

/** @type {(state: State, holder: string) => State} */
function passCup(state, holder) {
  const following = state.sheets.findIndex((sheet) => sheet.player === holder) + 1;
  const round = [...state.sheets.slice(following), ...state.sheets.slice(0, following)];
  const next = round.find((sheet) => !sheet.left && openBoxes(state, sheet.player).length);
  return next ? { ...state, turn: newTurn(next.player) } : end(state, "full_sheets");
}

/** Returns the face that a box counts, or 0 for a combination. @param {Box} box */
const faceOf = (box) => BOXES.slice(0, 6).indexOf(box) + 1;

/** @type {(rules: Rules, box: Box) => number} */
function prize(rules, box) {
  return box === "escalera" || box === "full" || box === "poker" ? rules[`${box}_points`] : rules.grande_points;
}

/** @type {(rules: Rules, dice: number[], box: Box) => boolean} */
function makes(rules, dice, box) {
  const alike = dice.map((face) => dice.filter((each) => each === face).length);
  const most = Math.max(...alike);
  if (box === "escalera") return ["12345", "23456", rules.escalera_34561 && "13456"].includes(dice.join(""));
  if (box !== "full" && box !== "poker") return !faceOf(box) && most === 5;
  if (most === 5) return rules.grande_as.includes(box);
  return box === "poker" ? most === 4 : most === 3 && alike.includes(2);
}

/** @type {(rules: Rules, turn: Turn, box: Box) => Api["CachoFilled"]} */
function worth(rules, { dice, natural }, box) {
  if (!makes(rules, dice, box)) return { points: sum(dice.filter((face) => face === faceOf(box))), de_mano: false };
  const de_mano = natural && DE_MANO_BOXES.includes(box);
  return { points: prize(rules, box) + (de_mano ? rules.de_mano_bonus : 0), de_mano };
}

/** Returns the points that may be written in a box without its dice. @type {(rules: Rules, box: Box) => number[]} */
export function markable(rules, box) {
  if (faceOf(box)) return range(0, 5).map((count) => count * faceOf(box));
  const bonuses = DE_MANO_BOXES.includes(box) && rules.de_mano_bonus ? [0, rules.de_mano_bonus] : [0];
  return [0, ...bonuses.map((bonus) => prize(rules, box) + bonus)];
}

/** @type {(rules: Rules, state: State, instantWinner?: string) => import("./index.js").Prediction} */
function prediction(rules, state, instantWinner) {
  const strengths = state.sheets.map(({ player, total, left }) => {
    return { player, score: total, strength: [Number(player === instantWinner), Number(!left), total] };
  });
  const [players, isOver] = [state.sheets.map((sheet) => sheet.player), !state.turn];
  const isBlank = state.ended_by === "called" && !state.sheets.some(({ boxes }) => Object.values(boxes).some(Boolean));
  const results = isOver && !isBlank ? ranked(strengths) : [];
  return { state, players, isOver, results, next: [...offers(rules, state)], also: [...also(rules, state)] };
}

/**
 * Returns who else may start a turn, besides the player whose turn it is.
 * @type {(rules: Rules, state: State) => string[]}
 */
function othersWhoMayBegin(rules, state) {
  if (rules.turns !== "free" || state.turn?.throws) return [];
  const waiting = state.sheets.filter(({ player, left }) => !left && openBoxes(state, player).length);
  return waiting.map(({ player }) => player).filter((player) => player !== state.turn?.player);
}

/** @type {(rules: Rules, state: State) => Generator<Api["CachoAlso"]>} */
function* also(rules, state) {
  if (!state.turn || state.turn.throws || state.lot?.begun) return;
  for (const player of rules.dormida ? [state.turn.player, ...othersWhoMayBegin(rules, state)] : [])
    yield { type: "dormida", player };
  const seated = state.sheets.filter(({ left }) => !left).map(({ player }) => player);
  if (seated.length < MAX_SEATED) yield { type: "join", seated };
  if (!state.lot) return;
  const highest = sum(openBoxes(state, seated[0]).map((box) => Math.max(...markable(rules, box))));
  yield { type: "result", players: seated, highest };
}

/** @type {(rules: Rules, state: State) => Generator<Api["CachoOffer"]>} */
function* offers(rules, state) {
  if (!state.turn) return;
  for (const player of state.lot?.waiting ?? []) yield { type: "lot", player };
  if (state.lot?.begun) return;
  yield* turnOffers(rules, state.turn, openBoxes(state, state.turn.player));
  for (const player of othersWhoMayBegin(rules, state)) {
    yield* [...turnOffers(rules, newTurn(player), openBoxes(state, player))].filter(({ type }) => type !== "skip");
  }
  for (const { player, left } of state.sheets) if (!left) yield { type: "leave", player };
  yield { type: "finish" };
}

/** @type {(rules: Rules, turn: Turn, open: Box[]) => Generator<Api["CachoOffer"]>} */
function* turnOffers(rules, turn, open) {
  const { player, throws, dice, flipped } = turn;
  const flipsFirst = rules.flip_when === "first_throw";
  const owesFlip = !rules.flips.includes(0) && throws > 0 && !flipped;
  if (throws < rules.throws && !(flipsFirst ? owesFlip : flipped)) {
    yield { type: "roll", player, count: 5 - turn.held.length };
    if (throws) yield { type: "hold", player, among: dice, counts: range(0, 4) };
  }
  const counts = rules.flips.filter(Boolean).sort();
  if (counts.length && throws && !flipped && !(flipsFirst && throws > 1)) {
    yield { type: "flip", player, among: dice, counts };
  }
  let choices = throws ? open.map((box) => ({ box, points: worth(rules, turn, box).points })) : [];
  if (owesFlip) choices = choices.filter(({ box }) => turn.natural && makes(rules, dice, box));
  if (rules.zero === "when_forced" && choices.some(({ points }) => points)) {
    choices = choices.filter(({ points }) => points);
  }
  if (choices.length) yield { type: "score", player, choices };
  yield {
    type: "mark",
    player,
    choices: open.flatMap((box) => markable(rules, box).map((points) => ({ box, points }))),
  };
  if (!throws || rules.turns === "free") yield { type: "skip", player };
}
