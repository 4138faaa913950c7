/** One game at the table: what it offers now, and the way to record into it. */

import { useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { Problem, get, newId } from "./api.js";
import { pending, send } from "./outbox.js";
import { useRead } from "./reading.js";
import { useSignal } from "./signal.js";
import { complain, notice } from "./ui.js";

const TAPS_KEPT = 50;

/** Some taps record several events. These are the ids of each such tap, so that one undo can take it all back. */
const taps = () => JSON.parse(localStorage.getItem("taps") ?? "[]");

export function useTable(id, me) {
  const path = `/games/${id}/events`;
  const read = useRead(
    () => get(`/games/${id}`),
    [id],
    (change) => change.id === id,
  );
  const [answered, setAnswered] = useState(null);
  const unsaved = useSignal(pending).filter((item) => item.path === path);
  const game = read.value && answered?.version > read.value.version ? answered : read.value;
  if (!game) return read;

  const isSaving = () => pending.value.some((item) => item.path === path);

  async function post(moves, version, earlier = []) {
    const events = moves.map((move) => ({ id: newId(), at: new Date().toISOString(), ...move }));
    const tap = [...earlier, ...events.map((event) => event.id)];
    if (tap.length > 1) localStorage.setItem("taps", JSON.stringify([...taps(), tap].slice(-TAPS_KEPT)));
    notice.set(null);
    try {
      const after = await send(path, { expected_version: version, events });
      setAnswered(after);
      const overtaken = after.version !== version + events.length || isSaving();
      const forced = !overtaken && moves[0].type !== "undo" && GAMES[game.game_type].forcedMove?.(after.next);
      if (forced) await post([forced], after.version, tap);
    } catch (problem) {
      setAnswered(null);
      read.refresh();
      throw problem;
    }
  }

  const next = me.role === "viewer" ? [] : game.next;
  const last = unsaved.at(-1)?.body;
  const lastEvent = last?.events.at(-1);
  const undoable = last
    ? lastEvent.type !== "undo" && lastEvent.id
    : next.find((offer) => offer.type === "undo")?.event;

  async function record(...moves) {
    if (isSaving()) throw new Problem({ code: "still_saving" });
    await post(moves, game.version);
  }

  function undo() {
    const undos = (taps().find((tap) => tap.at(-1) === undoable) ?? [undoable])
      .reverse()
      .map((event) => ({ type: "undo", event }));
    post(undos, last ? last.expected_version + last.events.length : game.version).catch(complain);
  }

  return {
    game,
    mayRecord: me.role !== "viewer",
    unsaved: unsaved.flatMap((item) => item.body.events),
    offers: (type) => next.filter((offer) => offer.type === type),
    offer: (type) => next.find((offer) => offer.type === type),
    record,
    act: (...moves) => record(...moves).catch(complain),
    undo: undoable ? undo : null,
  };
}
