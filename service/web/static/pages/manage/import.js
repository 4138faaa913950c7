// @ts-check
/** Imports a spreadsheet. The preview is the same request as the import, with `dry_run`. */

import { download } from "../../components/downloads.js";
import { GAMES } from "../../games/index.js";
import { getAll, newId, request } from "../../lib/api.js";
import { presetNames } from "../../lib/club.js";
import { formatDate, formatTime, hasTranslation, list, number, t, term } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button, Select } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, FormError } from "../../ui/form.js";
import { Loading } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/** @typedef {{ file: File, id: string } & Query<"POST", "/imports">} Upload */

const TIMEOUT_MS = 600_000;
const MAX_BYTES = 20 * 2 ** 20;
const INITIAL_ROWS = 20;

/** @type {(upload: Upload, dry_run: boolean) => Promise<Api["Import"]>} */
const send = ({ file, ...choices }, dry_run) =>
  request("POST", "/imports", file, { query: { ...choices, dry_run }, timeout: TIMEOUT_MS });

export function Import() {
  const [upload, setUpload] = useState(/** @type {Upload | null} */ (null));
  const [stored, setStored] = useState(/** @type {Api["Import"] | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  async function choose({ target }) {
    const [chosen] = target.files ?? [];
    if (!chosen) return;
    const file = new File([await chosen.slice(0, MAX_BYTES + 1).arrayBuffer()], chosen.name); // a snapshot, in case the file is saved again
    target.value = ""; // so that the same one can be chosen once it is put right
    setStored(null);
    setUpload({ ...(upload?.file.name === file.name && upload), file, id: newId() });
  }
  const exports = /** @type {const} */ (["xlsx", "csv"]).map(
    (format) =>
      html`<${Button} onPress=${() => download("/results", { format }, "results")}>${t(`export.${format}`)}<//>`,
  );
  return html`
    <section class="panel stack">
      <h2>${t("import")}</h2>
      <p class="hint" hidden=${Boolean(upload)}>${t("import.how")}</p>
      <label class="button file">${t("import.choose")}<input class="visually-hidden" type="file" accept=".csv,.tsv,.txt,.xlsx" onChange=${choose} /></label>
      ${stored && html`<p role="status">${t("import.stored", { count: number(stored.games.length) })}</p><a class="button primary" href="#/competitions/new/${stored.games.map((game) => game.night).sort()[0]}">${t("cup.new")}</a>`}
      ${upload && html`<${Preview} upload=${upload} change=${(/** @type {object} */ changes) => setUpload({ ...upload, ...changes, id: newId() })} done=${(/** @type {Api["Import"]} */ outcome) => [setUpload(null), setStored(outcome)]} />`}
    </section>
    <section class="panel stack" aria-label=${t("import.out")}>
      <h2>${t("import.out")}</h2>
      <p class="hint">${t("import.out_how")}</p>
      <div class="row">${exports}</div>
    </section>
    <${EarlierImports} />
  `;
}

/** @param {{ upload: Upload, change: (changes: object) => void, done: (outcome: Api["Import"]) => void }} props */
function Preview({ upload, change, done }) {
  const [shown, setShown] = useState(INITIAL_ROWS);
  const isTooLarge = upload.file.size > MAX_BYTES;
  const { value, problem } = useFetch(async () => (isTooLarge ? undefined : send(upload, true)), [upload]);
  /** @type {(name: keyof Upload, first: string, values: string[]) => unknown} */
  const select = (name, first, values) => html`
    <${Select} label=${term(name)} options=${[[undefined, first], ...values.map((each) => [each, term(each)])]} value=${upload[name]} set=${(/** @type {string} */ chosen) => change({ [name]: chosen })} />
  `;
  const choices = html`
    <details open=${problem?.problems?.some(({ code }) => code.endsWith("order") || code === "encoding") || undefined}>
    <summary>${t("import.choices")}</summary>
    <div class="options">
      ${select("game_type", term("cacho"), Object.keys(GAMES).slice(1))}
      ${select("preset", t("rules.club"), presetNames())}
      ${select("date_order", t("import.by_itself"), ["dmy", "mdy", "ymd"])}
      ${select("encoding", t("import.by_itself"), ["utf-8", "cp1252", "cp932", "mac_roman"])}
    </div>
    </details>
  `;
  if (isTooLarge) return html`<p class="error" role="alert">${t("sheet.too_large")}</p>`;
  if (problem?.problems)
    return html`<${FormError} text=${t("refused.bad_file")} /><${Findings} found=${problem.problems} />${choices}`;
  if (!value) return html`<${Loading} problem=${problem} />`;

  const games = value.games.slice(0, shown).map(
    (game) => html`
      <li class="entry-row">
        <time>${formatDate(game.night)}</time>
        <span><bdi>${list(game.scores.map(({ name, score }) => `${playerName(name)} ${GAMES[game.game_type].formatScore(score)}`))}</bdi><small>${term(game.game_type)}</small></span>
      </li>
    `,
  );
  const counts = { count: number(value.games.length), known: number(value.already_there) };
  return html`
    <p><bdi>${upload.file.name}</bdi></p>
    <p><b>${t("import.counts", counts)}</b></p>
    ${value.new_players.length > 0 && html`<p>${t("import.new_players", { count: value.new_players.length })}${" "}<bdi>${list(value.new_players.map(playerName))}</bdi></p><p class="hint">${t("import.check_names")}</p>`}
    <${Findings} found=${value.warnings} />
    ${choices}
    <${Form} submit=${() => send(upload, false).then(done)}>
      <${Button} class="primary start" disabledReason=${!value.games.length && t("import.nothing_new")}>${t("import.store")}<//>
      <progress aria-label=${t("import")} />
    <//>
    <ol>${games}</ol>
    ${value.games.length > shown && html`<${Button} onPress=${() => setShown(shown * 5)}>${t("show_more")}<//>`}
  `;
}

/** @param {{ found: Api["Finding"][] }} props */
function Findings({ found }) {
  const lines = found.map((each) => {
    const cell = [each.sheet, each.row && t("import.row", each), each.column].filter(Boolean).join(" · ");
    const message = hasTranslation(`sheet.${each.code}`) ? t(`sheet.${each.code}`, each) : each.detail;
    return html`<li><span>${cell && html`<b><bdi>${cell}</bdi></b>${": "}`}<bdi>${message}</bdi></span></li>`;
  });
  return lines.length > 0 && html`<ul class="lines findings">${lines}</ul>`;
}

function EarlierImports() {
  const [deleting, setDeleting] = useState(/** @type {Api["ClubEntry"] | null} */ (null));
  const { value = [], refresh } = useFetch(() => getAll("/club/events"), []);
  const deleted = value.filter(({ type }) => type === "import_deleted").map((entry) => entry.import);
  const rows = value
    .filter((entry) => entry.games && !deleted.includes(entry.import))
    .map(
      (entry) => html`
        <li key=${entry.id}>
          <span>${t("log.games_imported", entry)}<small>${formatTime(entry.recorded_at, { dateStyle: "medium", timeStyle: "short" })}</small></span>
          <${Button} class="danger" onPress=${() => setDeleting(entry)}>${t("import.take_back")}<//>
        </li>
      `,
    );
  async function takeBack() {
    await request("DELETE", `/imports/${deleting?.import}`, undefined, { timeout: TIMEOUT_MS });
    setDeleting(null);
    refresh();
  }
  const dialog = html`
    <${Dialog} title=${t("import.take_back")} close=${() => setDeleting(null)}>
      <${Form} submit=${takeBack}>
        <p>${t("import.take_back_how", { games: deleting?.games })}</p>
        <${Button} class="danger">${t("import.take_back")}<//>
        <progress aria-label=${t("import.take_back")} />
      <//>
    <//>
  `;
  return (
    rows.length > 0 &&
    html`<section class="panel stack"><h2>${t("import.earlier")}</h2><ul class="lines">${rows.reverse()}</ul>${deleting && dialog}</section>`
  );
}
