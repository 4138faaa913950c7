// @ts-check
/** A tournament's stages as fields of its form, and how long they take. */

import { errorMessage } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { replaced } from "../lib/lists.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button, Checkbox, NumberField, Select } from "../ui/controls.js";
import { html, useRef } from "../vendor/htm-preact.js";
import { isFinalTable, stageName } from "./titles.js";

/** @typedef {Api["Stage"]} Stage */

const MOST_STAGES = 10;
const MOST_AT_TABLE = 10;
/** What a stage of each kind starts with. @type {Record<string, Omit<Stage, "kind">>} */
const KINDS = {
  tables: { table_size: 4, rounds: 3 },
  swiss: { table_size: 2, rounds: 5 },
  groups: { groups: 1 },
  knockout: { third_place: false },
};
const BOUNDS = { table_size: [2, MOST_AT_TABLE], rounds: [1, 100], groups: [1, 250] };

/** @type {(kind: string, own?: Partial<Stage>) => Stage} */
const stageOf = (kind, own) => ({ kind, ...KINDS[kind], ...own });

/** The stages of each ready-made format, for so many entrants. @type {Record<string, (entrants: number) => Stage[]>} */
export const PLANS = {
  qualifying: () => [stageOf("tables", { advance: 4 }), stageOf("tables", { rounds: 1 })],
  round_robin: () => [stageOf("groups")],
  swiss: () => [stageOf("swiss")],
  knockout: () => [stageOf("knockout")],
  championship: (entrants) => [
    stageOf("groups", { groups: Math.max(1, Math.round(entrants / 4)), advance: 2 }),
    stageOf("knockout"),
  ],
};

/**
 * @param {{ stages: Stage[], drawn: number, set: (stages: Stage[]) => void }} props The first `drawn` can't change.
 */
export function StageFields({ stages, drawn, set }) {
  /** @type {(index: number, stage: Stage) => void} */
  function change(index, stage) {
    const changed = replaced(stages, index, (stage.table_size ?? 2) > 2 ? { ...stage, best_of: undefined } : stage);
    const finalists = (stage.advance ?? 0) * (stage.groups ?? 1);
    // A final is at one table, for as long as they fit.
    if (isFinalTable(stages, index + 2) && finalists >= 2 && finalists <= MOST_AT_TABLE)
      changed[index + 1] = { ...stages[index + 1], table_size: finalists, best_of: undefined };
    set(changed);
  }
  const last = stages[stages.length - 1];
  const add = () =>
    set(
      last.kind === "knockout"
        ? [...stages.slice(0, -1), stageOf("swiss", { advance: 4 }), last]
        : [...stages.slice(0, -1), { ...last, advance: 4 }, stageOf("knockout")],
    );
  /** @param {number} index */
  function drop(index) {
    const kept = stages.filter((_, each) => each !== index);
    const end = kept[kept.length - 1];
    set([...kept.slice(0, -1), { ...end, advance: undefined, ...(end.kind === "groups" && { groups: 1 }) }]);
  }
  const mayDrop = stages.length > drawn + 1;
  const mayRestructure = stages.length > drawn;
  return html`
    ${stages.map((_, index) => index >= drawn && html`<${OneStage} key=${index} stages=${stages} index=${index} set=${(/** @type {Stage} */ next) => change(index, next)} drop=${mayDrop && (() => drop(index))} />`)}
    <div class="row">
      ${mayRestructure && stages.length < MOST_STAGES && html`<${Button} class="add" onPress=${add}>${t("plan.add")}<//>`}
    </div>
  `;
}

/** @param {{ stages: Stage[], index: number, set: (stage: Stage) => void, drop: false | (() => void) }} props */
function OneStage({ stages, index, set, drop }) {
  const [stage, isLast] = [stages[index], index === stages.length - 1];
  /** @param {keyof Stage} name */
  const props = (name) => ({
    label: term(name, stage.kind),
    value: stage[name],
    set: (/** @type {unknown} */ value) => set({ ...stage, [name]: value }),
  });
  const kinds = Object.keys(KINDS).flatMap((kind) =>
    isLast || kind !== "knockout" ? [[kind, term(kind, "stage")]] : [],
  );
  const counts = Object.entries(BOUNDS).map(
    ([name, [min, max]]) =>
      name in KINDS[stage.kind] &&
      !(name === "groups" && isLast) &&
      html`<${NumberField} key=${name} ...${props(/** @type {keyof Stage} */ (name))} required min=${min} max=${max} />`,
  );
  const lengths = [1, 3, 5, 7].map((count) => [count, count > 1 ? t("cup.best_of", { count }) : t("plan.one_game")]);
  return html`
    <fieldset class="options">
      <legend>${t("cup.stage", { stage: index + 1 })}</legend>
      <${Select} label=${t("plan.kind")} options=${kinds} value=${stage.kind} set=${(/** @type {string} */ kind) => set(stageOf(kind, { name: stage.name, advance: stage.advance }))} />
      ${counts}
      ${(stage.table_size ?? 2) === 2 && html`<${Select} ...${props("best_of")} options=${lengths} value=${stage.best_of ?? 1} />`}
      ${!isLast && html`<${NumberField} ...${props("advance")} required min=${(stage.groups ?? 1) > 1 ? 1 : 2} max="500" />`}
      ${stage.kind === "knockout" && html`<${Checkbox} ...${props("third_place")} />`}
      ${drop && html`<${Button} class="add" onPress=${drop}>${t("plan.drop")}<//>`}
    </fieldset>
  `;
}

/**
 * Shows how long the plan in a form would take, as the service works it out.
 * @param {{ stages: Stage[], entrants: string[], dryRun: () => Promise<Api["Competition"]> }} props
 */
export function PlanPreview({ stages, entrants, dryRun }) {
  const { value, problem } = useFetch(dryRun, [JSON.stringify([stages, entrants])]);
  const shown = useRef(value);
  shown.current = value ?? (problem ? undefined : shown.current);
  // The service would take a blank for its default, and give the length of a plan that the form won't save.
  const hasBlank = stages.some((stage, index) =>
    [
      ...Object.keys(BOUNDS).filter((name) => name in KINDS[stage.kind]),
      ...(stages[index + 1] ? ["advance"] : []),
    ].some((name) => typeof Reflect.get(stage, name) !== "number"),
  );
  const hint = hasBlank ? t("plan.blank") : problem && errorMessage(problem);
  return html`
    <div class="outline" role="status" aria-busy=${String(!value && !problem)}>
      ${shown.current && !hasBlank ? html`<${Outline} competition=${shown.current} />` : hint && html`<p class="hint">${hint}</p>`}
    </div>
  `;
}

/** @param {{ competition: Api["Competition"] }} props */
export function Outline({ competition: { stages, outline } }) {
  /** @param {Api["StageOutline"][]} some */
  function length(some) {
    const [rounds, fewest, most] = /** @type {const} */ (["rounds", "fewest_games", "most_games"]).map((name) =>
      some.reduce((sum, each) => sum + each[name], 0),
    );
    return t("plan.length", { rounds, games: fewest < most ? `${fewest}–${most}` : most });
  }
  const lines = outline.map(
    (each, index) => html`
      <li>
        <b><bdi>${stageName(stages, index + 1)}</bdi></b>${" "}
        <span class=${each.problem ? "wrong" : ""}>${each.problem ? t(`plan.${each.problem}`, each) : `${t("plan.players", each)} · ${length([each])}`}</span>
      </li>
    `,
  );
  const hasTotal = outline.length > 1 && !outline.some(({ problem }) => problem);
  return html`<ul class="outline-lines">${lines}${hasTotal && html`<li><b>${t("plan.in_all")}</b>${" "}<span>${length(outline)}</span></li>`}</ul>`;
}
