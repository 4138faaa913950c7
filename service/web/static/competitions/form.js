// @ts-check
/** The form that creates or edits a competition. */

import { ChosenPlayers } from "../components/chosen-players.js";
import { NightRange } from "../components/night-range.js";
import { PlayerPicker } from "../components/player-picker.js";
import { RulesForm } from "../components/rules-form.js";
import { SaveBar } from "../components/save-bar.js";
import { TeamPicker } from "../components/team-picker.js";
import { gameOptions } from "../games/index.js";
import { newId, now, request } from "../lib/api.js";
import { currentSession, nightOf, playedGames } from "../lib/club.js";
import { number, t, term } from "../lib/i18n.js";
import { isEqual, replaced, toggled } from "../lib/lists.js";
import { peopleOf } from "../lib/names.js";
import { useUnsaved } from "../lib/unsaved.js";
import { waitForNewPlayers } from "../recording/create.js";
import { allPlayers } from "../recording/game-cache.js";
import { Button, Choices, Field, NumberField, Select } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { PLANS, PlanPreview, StageFields } from "./plan.js";
import { kindOf } from "./titles.js";

/** @typedef {{ values: Record<string, any>, change: (changes: Record<string, any>) => void }} SectionProps */

const CRITERIA = ["points", "wins", "score", "average_points", "average_score", "head_to_head"];
const PLACES = 6;
const FORMATS = ["league", ...Object.keys(PLANS)];
/** The fields of each kind of `plan`, in a tournament that is drawn by hand. @type {Record<string, string[]>} */
const PLAN_FIELDS = { qualifying: ["table_size", "rounds", "finalists"], swiss: ["table_size", "rounds"] };

/** @param {{ competition?: Api["Competition"], from?: string }} props `from` is the first night of a new league. */
export function CompetitionForm({ competition, from = nightOf(now()) }) {
  const [before] = useState(competition);
  const [initial] = useState(
    /** @returns {Record<string, any>} */ () =>
      before ?? {
        id: newId(),
        game_type: playedGames()[0],
        teams: false,
        entrants: [],
        rank_by: CRITERIA.slice(0, 3),
        from,
        ...defaultsFor("league"),
      },
  );
  const { changes, setChanges } = useUnsaved();
  /** @type {Record<string, any>} */
  const values = { ...initial, ...changes };
  // A form that an earlier release left unsaved names its format in `plan`.
  const kind = before ? kindOf(before) : (values.plan?.kind ?? values.kind);
  // Until they are changed, a format's stages follow the number of entrants.
  if (!before) values.stages ??= PLANS[kind]?.(values.entrants.length);
  // The id is kept too, so that saving again after a lost reply makes no second competition.
  const change = (/** @type {object} */ more) => setChanges({ id: values.id, ...changes, ...more });
  const isLeague = values.format === "league";
  const type = /** @type {Game["game_type"]} */ (values.game_type);

  /** @type {(values: Record<string, any>, dry_run?: boolean) => Promise<Api["Competition"]>} */
  async function send(values, dry_run) {
    const own = isLeague
      ? ["from", "to", "best", "min_games"]
      : ["entrants", "rules", values.stages ? "stages" : "plan"];
    const names = ["name", "points", "rank_by", ...own, ...(before ? [] : ["id", "game_type", "format", "teams"])];
    /** @type {Record<string, unknown>} */
    const complete = {
      ...values,
      points: values.points.map((/** @type {number} */ each) => each ?? 0),
      rank_by: [...new Set(values.rank_by)].filter(Boolean),
    };
    // Only what was changed here is sent, so that it never takes back what was saved on another device.
    const changed = names.filter((name) => !isEqual(complete[name], before && Reflect.get(before, name)));
    const body = Object.fromEntries(
      changed.map((name) => [name, complete[name] === "" ? null : (complete[name] ?? null)]),
    );
    await waitForNewPlayers();
    return before
      ? request("PATCH", `/competitions/${before.id}`, body, { query: { dry_run } })
      : request("POST", "/competitions", /** @type {Api["NewCompetition"]} */ (body), { query: { dry_run } });
  }

  async function save() {
    await send(values);
    setChanges({});
    location.replace(`#/competitions/${values.id}`);
  }

  const { stages, entrants, game_type, format, teams } = values;
  const tryPlan = () =>
    send({ ...initial, name: before?.name ?? "–", game_type, format, teams, stages, entrants }, true);
  return html`
    <main class="stack narrow">
      <h1>${before ? html`<bdi>${before.name}</bdi>` : t("cup.new")}</h1>
      ${
        !before &&
        html`
          <section class="panel stack">
            <${Choices} class="row fill" label=${term("format")} options=${FORMATS.map((each) => [each, term(each)])} value=${kind} choose=${(/** @type {string} */ chosen) => change(defaultsFor(chosen))} />
            <p class="hint about">${t(`format.${kind}`)}</p>
            <${Choices} class="tabs" label=${t("new.game")} options=${gameOptions(type)} value=${type} choose=${(/** @type {string} */ game_type) => change({ game_type, rules: undefined })} />
            <${Choices} class="tabs" label=${t("new.sides")} options=${[[false, t("new.people")], [true, t("new.teams")]]} value=${values.teams} choose=${(/** @type {boolean} */ teams) => teams !== values.teams && change({ teams, entrants: [] })} />
          </section>
        `
      }
      ${!isLeague && html`<${Entrants} values=${values} change=${change} />`}
      <${Form} submit=${save}>
        <section class="panel stack">
          <${Field} label=${term("name")} required maxlength="80" value=${values.name} set=${(/** @type {string} */ name) => change({ name })} />
          ${stages ? html`<${StageFields} stages=${stages} drawn=${before?.draws ? before.stage : 0} set=${(/** @type {object} */ chosen) => change({ stages: chosen })} />` : html`<${isLeague ? SeasonFields : PlanFields} values=${values} change=${change} />`}
          ${stages && html`<${PlanPreview} stages=${stages} entrants=${entrants} dryRun=${tryPlan} />`}
          <${Scoring} values=${values} change=${change} />
        </section>
        ${!isLeague && html`<section class="panel stack"><h2>${term("rules")}</h2><${RulesForm} key=${type} type=${type} rules=${values.rules ?? currentSession().club.rules[type]} set=${(/** @type {object} */ rules) => change({ rules })} /></section>`}
        <${SaveBar} />
      <//>
    </main>
  `;
}

/** @param {string} kind */
function defaultsFor(kind) {
  const points = ["league", "qualifying"].includes(kind) ? [3, 2, 1] : [1];
  return { kind, points, format: kind === "league" ? "league" : "tournament", stages: undefined, plan: undefined };
}

/** @param {SectionProps} props */
function Entrants({ values: { entrants, teams }, change }) {
  const toggle = (/** @type {{ id: string }} */ { id }) => change({ entrants: toggled(entrants, id) });
  /** Adds all the club's people, or all its teams but those that share a member with one that is already in. */
  function addEveryone() {
    const chosen = [...entrants];
    const taken = new Set(chosen.flatMap((id) => [id, ...peopleOf(id)]));
    for (const { id, members, guest, retired, erased, merged_into } of allPlayers()) {
      const people = [id, ...peopleOf(id)];
      if (
        Boolean(members) !== teams ||
        guest ||
        retired ||
        erased ||
        merged_into ||
        people.some((each) => taken.has(each))
      )
        continue;
      chosen.push(id);
      for (const each of people) taken.add(each);
    }
    change({ entrants: chosen });
  }

  return html`
    <section class="panel stack">
      <div class="heading">
        <h2>${t("cup.who", { count: entrants.length })}</h2>
        <${Button} onPress=${addEveryone}>${t("cup.everyone")}<//>
      </div>
      <p class="hint">${t("cup.who_how")}</p>
      <${teams ? TeamPicker : PlayerPicker} mayAdd chosen=${entrants} pick=${toggle} />
      <${ChosenPlayers} players=${entrants.map((/** @type {string} */ id) => ({ id }))} remove=${toggle} />
    </section>
  `;
}

/** @param {SectionProps} props */
function SeasonFields({ values, change }) {
  const counts = ["best", "min_games"].map(
    (name) =>
      html`<${NumberField} label=${term(name, "league")} min="1" value=${values[name]} set=${(/** @type {number} */ value) => change({ [name]: value })} />`,
  );
  return html`<${NightRange} range=${values} set=${change} /><div class="options">${counts}</div>`;
}

/** @param {SectionProps} props */
function PlanFields({ values: { plan }, change }) {
  const counts = (PLAN_FIELDS[plan?.kind] ?? []).map((name) => {
    const [min, max] = name === "rounds" ? [1, 100] : [2, 10];
    return html`<${NumberField} label=${term(name)} required min=${min} max=${max} value=${plan[name]} set=${(/** @type {number} */ value) => change({ plan: { ...plan, [name]: value } })} />`;
  });
  return counts.length > 0 && html`<div class="options">${counts}</div>`;
}

/** @param {SectionProps} props */
function Scoring({ values, change }) {
  /** @type {(items: unknown[], minLength: number) => unknown[]} Pads a list with blanks, leaving room for one more item. */
  const padded = (items, minLength) =>
    Array.from({ length: Math.max(minLength, items.length + 1) }, (_, index) => items[index]);
  const points = padded(values.points, PLACES).map((value, index, all) => {
    const set = (/** @type {number} */ typed) =>
      change({ points: replaced(all, index, typed).slice(0, Math.max(index + 1, values.points.length)) });
    return html`<${NumberField} label=${t("cup.place", { place: index + 1 })} step="any" placeholder="0" value=${value} set=${set} />`;
  });
  const options = [[undefined, "–"], ...CRITERIA.map((each) => [each, term(each, "league")])];
  const criteria = padded(values.rank_by.filter(Boolean), 1)
    .slice(0, CRITERIA.length)
    .map((value, index, all) => {
      const set = (/** @type {string} */ chosen) => change({ rank_by: replaced(all, index, chosen) });
      return html`<${Select} label=${t(index ? "cup.then_by" : "term.rank_by")} required=${!index} options=${options} value=${value} set=${set} />`;
    });
  return html`
    <details>
      <summary>${t("cup.scoring", { points: values.points.map((/** @type {number} */ each) => number(each ?? 0)).join(" · ") })}</summary>
      <div class="stack"><div class="row">${points}</div><div class="options">${criteria}</div></div>
    </details>
  `;
}
