// @ts-check
/** Naming the house records, and announcing those that fall. */

import { GAMES } from "../games/index.js";
import { get, now } from "../lib/api.js";
import { hasTranslation, number, t, term } from "../lib/i18n.js";
import { nameOf, peopleOf } from "../lib/names.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { useFetchWhenSaved } from "../recording/game-store.js";
import { showHint } from "../ui/notices.js";
import { html, useEffect } from "../vendor/htm-preact.js";

const JUST_FINISHED_MS = 600_000;
const ANNOUNCEMENT_MS = 15_000;
const BOARD_LINES = 2;

/** @param {Api["ClubRecord"]} item */
export function recordName({ game_type, record }) {
  const phrase = [`record.${game_type}.${record}`, `record.${record}`].find(hasTranslation);
  return phrase ? t(phrase) : t("record.most_of", { hand: term(record.replace("most_", "")) });
}

/** @type {(item: Api["ClubRecord"], value: number) => string} */
export const recordValue = ({ game_type, by_rules }, value) =>
  (by_rules ? GAMES[game_type].formatScore : number)(value);

/** @type {(items: Api["ClubRecord"][], isWanted: (holder: Api["RecordHolder"]) => boolean) => string[]} */
function announcements(items, isWanted) {
  return items.flatMap((item) =>
    item.holders
      .filter((holder) => holder.is_news && isWanted(holder))
      .map((holder) =>
        t(holder.game === item.holders[0].game ? "records.set" : "records.equalled", {
          game: term(item.game_type),
          record: recordName(item),
          name: nameOf(holder.player, holder.name),
          value: recordValue(item, holder.value),
        }),
      ),
  );
}

/**
 * Lists the records that a finished game set, and announces them if it has only just ended.
 * @param {{ game: Game }} props
 */
export function RecordsOfGame({ game }) {
  const query = { game_type: game.game_type, teams: peopleOf(game.players[0].id).length > 0 };
  const { value } = useFetchWhenSaved(game, () => get("/records", query));
  const lines = announcements(value?.items ?? [], (holder) => holder.game === game.id);
  useEffect(() => {
    const isFresh = Number(now()) - Date.parse(game.finished_at ?? "") < JUST_FINISHED_MS;
    if (lines.length && isFresh) showHint(lines.join("\n"), ANNOUNCEMENT_MS);
  }, [lines.join()]);
  return lines.map((line) => html`<p class="record-news">${line}</p>`);
}

/**
 * Returns the lines with which the board announces that night's records. If there are many, they take turns.
 * @type {(night: string, turn: number) => string[]}
 */
export function useRecordsOfNight(night, turn) {
  const load = () => Promise.all([get("/records"), get("/records", { teams: true })]);
  const items = useFetch(load, [], resultChanges()).value?.flatMap((each) => each.items) ?? [];
  const lines = announcements(items, (holder) => holder.night === night);
  const first = lines.length > BOARD_LINES ? (turn * BOARD_LINES) % lines.length : 0;
  return [...lines.slice(first), ...lines.slice(0, first)].slice(0, BOARD_LINES);
}
