// @ts-check
/** The club's settings as fields, for the first run and for Manage. */

import { GAMES } from "../games/index.js";
import { now } from "../lib/api.js";
import { playedGames } from "../lib/club.js";
import { formatTime, t, term } from "../lib/i18n.js";
import { isEqual, toggled } from "../lib/lists.js";
import { Checkbox, Field, Select } from "../ui/controls.js";
import { Invalid } from "../ui/form.js";
import { html } from "../vendor/htm-preact.js";
import { RulesForm } from "./rules-form.js";

/** @typedef {Record<string, any>} Changes */

/** Returns this browser's time zone, unless it is one of those that say nothing of a place. */
export function ownZone() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return /^(?!Etc)\w+\//.test(timeZone) ? timeZone : undefined;
}

/** Returns the changes with this value, or without it if it is as saved. @type {(changes: Changes, name: string, value: unknown, saved: unknown) => Changes} */
export const withChange = (changes, name, value, saved) => withEntry(changes, name, value, !isEqual(value, saved));

/** An option that can't be read is undefined, and still counts as changed. @type {(changes: Changes, name: string, group: Changes) => Changes} */
const withGroup = (changes, name, group) => withEntry(changes, name, group, Object.keys(group).length > 0);

/** @type {(changes: Changes, name: string, value: unknown, isKept: boolean) => Changes} */
function withEntry(changes, name, value, isKept) {
  const { [name]: _, ...others } = changes;
  return isKept ? { ...others, [name]: value } : others;
}

/**
 * Edits `changes`, which holds only what differs from `club`. Its children are more fields for the first panel.
 * @param {{ club: Api["Club"], changes: Changes, setChanges: (changes: Changes) => void, children?: unknown }} props
 */
export function ClubFields({ club, changes, setChanges, children }) {
  /** @param {"name" | "timezone" | "night_ends_at"} name */
  const fieldProps = (name) => {
    const set = (/** @type {string} */ value) => setChanges(withChange(changes, name, value, club[name]));
    return { label: term(name), value: changes[name] ?? club[name], set, required: true };
  };

  /** @type {Game["game_type"][]} */
  const played = changes.game_types ?? playedGames();
  const games = Object.keys(GAMES).map((type) => {
    const next = Object.keys(GAMES).filter((each) => toggled(played, type).includes(each));
    const toggle = () => setChanges(withChange(changes, "game_types", next, playedGames()));
    return html`<${Checkbox} label=${term(type)} value=${!next.includes(type)} set=${toggle} />`;
  });

  const rules = played.map((type) => {
    /** @param {object} chosen */
    function set(chosen) {
      const differing = Object.entries(chosen).filter(
        ([name, value]) => !isEqual(value, Reflect.get(club.rules[type], name)),
      );
      setChanges(withGroup(changes, "rules", withGroup(changes.rules ?? {}, type, Object.fromEntries(differing))));
    }
    return html`
      <section class="panel stack" key=${type} aria-label=${term(type)}>
        <h2>${term("rules")} · ${term(type)}</h2>
        <${RulesForm} type=${type} rules=${{ ...club.rules[type], ...changes.rules?.[type] }} set=${set} />
      </section>
    `;
  });

  const zone = fieldProps("timezone");
  const zones = zonesWith(club.timezone);
  return html`
    <section class="panel stack">
      <div class="options">
        <${Field} ...${fieldProps("name")} maxlength="80" placeholder=${t("settings.name")} />
        <${zones ? Select : Field} ...${zone} options=${zones?.map((each) => [each, each.replaceAll("_", " ")])} />
        <${Field} ...${fieldProps("night_ends_at")} type="time" />
        ${children}
      </div>
      <p class="hint">${t("settings.night")}</p>
      ${zones?.includes(zone.value) && html`<p class="hint">${t("settings.clock", { time: formatTime(now().toISOString(), { timeStyle: "short", timeZone: zone.value }) })}</p>`}
      <fieldset class="boxed row">
        <legend>${term("game_types")}</legend>
        ${games}
        ${!played.length && html`<${Invalid} text=${t("invalid.too_few", { low: 1 })} />`}
      </fieldset>
    </section>
    ${rules}
  `;
}

/** Lists the time zones, with this browser's first. Older browsers can't, and there the name is typed. @param {string} saved */
function zonesWith(saved) {
  /** @type {string[] | undefined} */
  const all = Reflect.get(Intl, "supportedValuesOf")?.("timeZone");
  return all && [...new Set([ownZone() ?? saved, saved, ...all, "UTC"])];
}
