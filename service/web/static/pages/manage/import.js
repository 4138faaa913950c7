// @ts-check
/** A spreadsheet is previewed by the very request that then stores it. */

import { download } from "../../components/downloads.js";
import { GAMES } from "../../games/index.js";
import { getAll, newId, request, withQuery } from "../../lib/api.js";
import { current } from "../../lib/club.js";
import { clock, hasWords, list, night, number, t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/use-fetch.js";
import { Key, Select } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, Refused } from "../../ui/form.js";
import { Waiting } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/** @typedef {{ file: File, id: string } & Record<string, any>} Asked */

const PATIENCE_MS = 600_000;
const MOST_BYTES = 20 * 2 ** 20;
const AT_FIRST = 20;

/** @type {(asked: Asked, dry_run: boolean) => Promise<Api["Import"]>} */
const send = ({ file, ...choices }, dry_run) =>
  request("POST", withQuery("/imports", { ...choices, dry_run }), file, { patience: PATIENCE_MS });

export function Import() {
  const [asked, setAsked] = useState(/** @type {Asked | null} */ (null));
  const [stored, setStored] = useState(/** @type {Api["Import"] | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  async function choose({ target }) {
    const [chosen] = target.files ?? [];
    if (!chosen) return;
    const file = new File([await chosen.slice(0, MOST_BYTES + 1).arrayBuffer()], chosen.name); // as it is now, even if it is saved again
    target.value = ""; // so that the same one can be chosen once it is put right
    setStored(null);
    setAsked({ ...(asked?.file.name === file.name && asked), file, id: newId() });
  }
  const exports = ["xlsx", "csv"].map(
    (format) => html`<${Key} press=${() => download("/results", { format }, "results")}>${t(`export.${format}`)}<//>`,
  );
  return html`
    <section class="panel stack">
      <h2>${t("import")}</h2>
      <p class="hint" hidden=${Boolean(asked)}>${t("import.how")}</p>
      <label class="button file">${t("import.choose")}<input class="unseen" type="file" accept=".csv,.tsv,.txt,.xlsx" onChange=${choose} /></label>
      ${stored && html`<p role="status">${t("import.stored", { count: number(stored.games.length) })}</p><a class="button primary" href="#/competitions/new/${stored.games.map((game) => game.night).sort()[0]}">${t("cup.new")}</a>`}
      ${asked && html`<${Preview} asked=${asked} change=${(/** @type {object} */ changes) => setAsked({ ...asked, ...changes, id: newId() })} done=${(/** @type {Api["Import"]} */ outcome) => [setAsked(null), setStored(outcome)]} />`}
    </section>
    <${Earlier} />
    <section class="panel stack" aria-label=${t("import.out")}>
      <h2>${t("import.out")}</h2>
      <p class="hint">${t("import.out_how")}</p>
      <div class="row">${exports}</div>
    </section>
  `;
}

/** @param {{ asked: Asked, change: (changes: object) => void, done: (outcome: Api["Import"]) => void }} props */
function Preview({ asked, change, done }) {
  const [shown, setShown] = useState(AT_FIRST);
  const isTooLarge = asked.file.size > MOST_BYTES;
  const { value, problem } = useRead(async () => (isTooLarge ? undefined : send(asked, true)), [asked]);
  const presets = current().catalogue.items.flatMap((game) => game.presets.map(({ name }) => name));
  /** @type {(name: string, first: string, values: string[]) => unknown} */
  const select = (name, first, values) => html`
    <${Select} label=${term(name)} options=${[[undefined, first], ...values.map((each) => [each, term(each)])]} value=${asked[name]} set=${(/** @type {string} */ chosen) => change({ [name]: chosen })} />
  `;
  const choices = html`
    <details open=${problem?.problems?.some(({ code }) => code.endsWith("order") || code === "encoding") || undefined}>
    <summary>${t("import.choices")}</summary>
    <div class="options">
      ${select("game_type", term("cacho"), Object.keys(GAMES).slice(1))}
      ${select("preset", t("rules.club"), [...new Set(presets)])}
      ${select("date_order", t("import.by_itself"), ["dmy", "mdy", "ymd"])}
      ${select("encoding", t("import.by_itself"), ["utf-8", "cp1252", "cp932", "mac_roman"])}
    </div>
    </details>
  `;
  if (isTooLarge) return html`<p class="refused" role="alert">${t("sheet.too_large")}</p>`;
  if (problem?.problems)
    return html`<${Refused} text=${t("refused.bad_file")} /><${Findings} found=${problem.problems} />${choices}`;
  if (!value) return html`<${Waiting} problem=${problem} />`;

  const games = value.games.slice(0, shown).map(
    (game) => html`
      <li class="entry-row">
        <time>${night(game.night)}</time>
        <span><bdi>${list(game.scores.map(({ name, score }) => `${name} ${GAMES[game.game_type].formatScore(score)}`))}</bdi><small>${term(game.game_type)}</small></span>
      </li>
    `,
  );
  const counts = { count: number(value.games.length), known: number(value.already_there) };
  return html`
    <p><bdi>${asked.file.name}</bdi></p>
    <p><b>${t("import.counts", counts)}</b></p>
    ${value.new_players.length > 0 && html`<p>${t("import.new_players", { count: value.new_players.length })}${" "}<bdi>${list(value.new_players)}</bdi></p><p class="hint">${t("import.check_names")}</p>`}
    <${Findings} found=${value.warnings} />
    ${choices}
    <${Form} submit=${() => send(asked, false).then(done)}>
      <${Key} class="primary start" why=${!value.games.length && t("import.nothing_new")}>${t("import.store")}<//>
      <progress aria-label=${t("import")} />
    <//>
    <ol>${games}</ol>
    ${value.games.length > shown && html`<${Key} press=${() => setShown(shown * 5)}>${t("show_more")}<//>`}
  `;
}

/** @param {{ found: Api["Finding"][] }} props */
function Findings({ found }) {
  const lines = found.map((each) => {
    const place = [each.sheet, each.row && t("import.row", each), each.column].filter(Boolean).join(" · ");
    const said = hasWords(`sheet.${each.code}`) ? t(`sheet.${each.code}`, each) : each.detail;
    return html`<li><span>${place && html`<b><bdi>${place}</bdi></b>${": "}`}<bdi>${said}</bdi></span></li>`;
  });
  return lines.length > 0 && html`<ul class="lines findings">${lines}</ul>`;
}

function Earlier() {
  const [leaving, setLeaving] = useState(/** @type {Api["ClubEntry"] | null} */ (null));
  const { value = [], refresh } = useRead(
    () => /** @type {Promise<Api["ClubEntry"][]>} */ (getAll("/club/events")),
    [],
  );
  const deleted = value.filter(({ type }) => type === "import_deleted").map((entry) => entry.import);
  const rows = value
    .filter((entry) => entry.games && !deleted.includes(entry.import))
    .map(
      (entry) => html`
        <li key=${entry.id}>
          <span>${t("log.games_imported", entry)}<small>${clock(entry.recorded_at, { dateStyle: "medium", timeStyle: "short" })}</small></span>
          <${Key} class="danger" press=${() => setLeaving(entry)}>${t("import.take_back")}<//>
        </li>
      `,
    );
  async function takeBack() {
    await request("DELETE", `/imports/${leaving?.import}`, undefined, { patience: PATIENCE_MS });
    setLeaving(null);
    refresh();
  }
  const dialog = html`
    <${Dialog} title=${t("import.take_back")} close=${() => setLeaving(null)}>
      <${Form} submit=${takeBack}>
        <p>${t("import.take_back_how", { games: leaving?.games })}</p>
        <${Key} class="danger">${t("import.take_back")}<//>
        <progress aria-label=${t("import.take_back")} />
      <//>
    <//>
  `;
  return (
    rows.length > 0 &&
    html`<section class="panel stack"><h2>${t("import.earlier")}</h2><ul class="lines">${rows.reverse()}</ul>${leaving && dialog}</section>`
  );
}
