// @ts-check
/** The club's log in plain words, newest first. */

import { getAll } from "../../lib/api.js";
import { roster } from "../../lib/club.js";
import { formatTime, hasTranslation, list, signed, t, term } from "../../lib/i18n.js";
import { keyName, nameOf, playerName } from "../../lib/names.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button } from "../../ui/controls.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

const INITIAL_ROWS = 50;

const loadLog = () => Promise.all([getAll("/club/events"), getAll("/competitions")]);

export function Log() {
  const [shown, setShown] = useState(INITIAL_ROWS);
  const { value, problem } = useFetch(loadLog, []);
  if (!value) return html`<${Loading} problem=${problem} />`;
  const [entries, competitions] = value;
  const lines = entries.slice(-shown).map(
    (entry) => html`
      <li key=${entry.id} class="entry-row">
        <span><bdi>${describeEntry(entry, competitions)}</bdi>${" "}<small><bdi>${keyName(entry.recorded_by.name)}</bdi> · ${formatTime(entry.recorded_at, { dateStyle: "medium", timeStyle: "short" })}</small></span>
      </li>
    `,
  );
  return html`
    <section class="panel stack">
      <${StaleWarning} problem=${problem} />
      ${lines.length ? html`<ol>${lines.reverse()}</ol>` : html`<p class="empty">${t("nothing_yet")}</p>`}
      ${entries.length > shown && html`<${Button} onPress=${() => setShown(shown * 3)}>${t("show_more")}<//>`}
    </section>
  `;
}

/** @type {(entry: Api["ClubEntry"], competitions: Api["Competition"][]) => string} */
function describeEntry(entry, competitions) {
  if (!hasTranslation(`log.${entry.type}`)) return term(entry.type);
  const duplicate = roster.value?.find(({ id, merged_into, erased }) => id === entry.player && merged_into && !erased);
  return t(`log.${entry.type}`, {
    ...entry,
    name: duplicate ? playerName(duplicate.name) : entry.player && nameOf(entry.player),
    into: entry.into && nameOf(entry.into),
    competition: competitions.find(({ id }) => id === entry.competition)?.name ?? t("log.removed"),
    players: list(entry.players?.map((each) => nameOf(each)) ?? []),
    kind: term(entry.kind),
    settings: list(
      entry.settings?.map((path) =>
        path
          .split(".")
          .map((part) => term(part, "league"))
          .join(" › "),
      ) ?? [],
    ),
    points: signed(entry.points ?? 0),
  });
}
