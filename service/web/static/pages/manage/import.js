// @ts-check
/** Imports a spreadsheet, with the file and our reading of it side by side. */

import { download } from "../../components/downloads.js";
import { EarlierImports } from "../../imports/earlier.js";
import { Findings, Sentence } from "../../imports/findings.js";
import { Grid, Options } from "../../imports/grid.js";
import { Outcome } from "../../imports/outcome.js";
import { begin, firstChoices, MAX_BYTES, preview, remember, send } from "../../imports/upload.js";
import { WhoIsWho } from "../../imports/who.js";
import { newId } from "../../lib/api.js";
import { refreshRoster } from "../../lib/club.js";
import { errorMessage } from "../../lib/error-messages.js";
import { number, t } from "../../lib/i18n.js";
import { Signal, useSignal } from "../../lib/signal.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button } from "../../ui/controls.js";
import { html, useEffect, useRef, useState } from "../../vendor/htm-preact.js";

/**
 * @typedef {import("../../imports/upload.js").Upload} Upload
 * @typedef {import("../../imports/upload.js").Reading} Reading
 */

/** Outlives the page, so that a look at the players costs no choices. */
const current = new Signal(/** @type {[Upload | null, Reading?]} */ ([null]));

export function Import() {
  const [upload, firstReading] = useSignal(current);
  useEffect(() => () => current.set([current.value[0]]), []); // the reading would be outdated on return
  const [isStoring, setStoring] = useState(false);
  const [status, setStatus] = useState(/** @type {unknown} */ (null));
  const latest = useRef(/** @type {File | null} */ (null));

  /** @param {{ target: HTMLInputElement }} event */
  async function chooseFile({ target }) {
    const [chosen] = target.files ?? [];
    if (!chosen) return;
    latest.current = chosen;
    const tooLarge = { code: "too_large", value: "bytes" };
    if (chosen.size > MAX_BYTES)
      return setStatus(html`<p class="error" role="alert"><${Sentence} found=${tooLarge} /></p>`);
    setStatus(html`<p class="loading" role="status">${t("loading")}</p>`);
    try {
      const file = new File([await chosen.arrayBuffer()], chosen.name); // a snapshot, in case the file is saved again
      const begun = await begin(file, upload);
      if (latest.current !== chosen) return;
      current.set([begun[0], target.isConnected ? begun[1] : undefined]);
      setStatus(null);
    } catch (/** @type {any} */ problem) {
      setStatus(html`<p class="error" role="alert">${errorMessage(problem)}</p>`);
    }
    target.value = ""; // so that the same one can be chosen once it is put right
  }

  /** @param {Upload} sent */
  async function store(sent) {
    setStoring(true);
    const { games } = await send(sent).finally(() => setStoring(false));
    const [first] = games.map((game) => game.night).sort();
    remember(sent);
    refreshRoster();
    if (current.value[0] === sent) current.set([null]);
    setStatus(
      html`<p role="status">${t("import.stored", { count: number(games.length) })}</p><a class="button primary" href="#/competitions/new/${first}">${t("cup.new")}</a>`,
    );
    scrollTo(0, 0);
  }

  const exports = /** @type {const} */ (["xlsx", "csv"]).map(
    (format) =>
      html`<${Button} onPress=${() => download("/results", { format, complete: true }, "results")}>${t(`export.${format}`)}<//>`,
  );
  return html`
    <fieldset class="panel stack import" disabled=${isStoring}>
      <h2>${t("import")}</h2>
      <p class="hint" hidden=${Boolean(upload)}>${t("import.how")}</p>
      <label class="button file">${t(upload ? "import.choose_another" : "import.choose")}<input class="visually-hidden" type="file" accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods" onChange=${chooseFile} /></label>
      ${status}
      ${upload && html`<${Preview} key=${upload.file} upload=${upload} firstReading=${firstReading} set=${(/** @type {Upload} */ next) => current.set([next])} store=${() => store(upload)} />`}
    </fieldset>
    <section class="panel stack" aria-label=${t("import.out")}>
      <h2>${t("import.out")}</h2>
      <p class="hint">${t("import.out_how")}</p>
      <div class="row">${exports}</div>
    </section>
    <${EarlierImports} />
  `;
}

/** @param {{ upload: Upload, firstReading?: Reading, set: (upload: Upload) => void, store: () => Promise<void> }} props */
function Preview({ upload, firstReading, set, store }) {
  const unused = useRef(firstReading);
  /** The first reading serves only once, since the club may change after it. */
  async function load() {
    const known = unused.current;
    unused.current = undefined;
    return known ?? preview(upload);
  }
  const { value, problem } = useFetch(load, [upload]);
  // The last reading stays while the next one loads, so that nothing jumps.
  const last = useRef(value);
  last.current = value ?? last.current;
  const reading = last.current;

  const change = (/** @type {Partial<Upload>} */ changes) => set({ ...upload, ...changes, id: newId() });
  const choose = (/** @type {object} */ choices) => change({ choices: { ...upload.choices, ...choices } });
  const startOver = () => change({ choices: firstChoices(), names: {}, doubts: [], isRemembered: false });
  const isWaiting = reading && problem?.isRetryable; // said in the verdict's place, so that nothing moves
  const props = { upload, reading, change, choose };
  return html`
    <h3><bdi>${upload.file.name}</bdi></h3>
    ${upload.isRemembered && html`<p class="hint">${t("import.remembered")}</p>`}
    ${(upload.isRemembered || problem?.isRetryable === false) && html`<div class="row"><${Button} onPress=${startOver}>${t("import.start_over")}<//></div>`}
    ${problem && !isWaiting && html`<p class="error" role="alert">${errorMessage(problem)}</p>`}
    ${
      reading
        ? html`
            <div class="stack reading" aria-busy=${String(!value)}>
              <p class="hint" role="status">${isWaiting ? errorMessage(problem) : t(reading.problems.length + upload.doubts.length ? "import.not_ready" : "import.ready")}</p>
              <${Grid} ...${props} />
              <${Options} ...${props} />
              <${Findings} ...${props} />
              <${WhoIsWho} ...${props} />
              ${reading.outcome && html`<${Outcome} ...${props} outcome=${reading.outcome} isCurrent=${Boolean(value)} store=${store} />`}
            </div>
          `
        : !problem && html`<p class="empty loading">${t("loading")}</p>`
    }
  `;
}
