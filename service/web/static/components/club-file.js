// @ts-check
/** Downloading the club's own file, and loading one into a new club. */

import { get, getFile, now, request } from "../lib/api.js";
import { currentSession, nightOf, refreshRoster, session } from "../lib/club.js";
import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { showHint } from "../ui/notices.js";
import { html, useRef, useState } from "../vendor/htm-preact.js";
import { saveAs } from "./downloads.js";

const TIMEOUT_MS = 3_600_000;
const MAX_BYTES = 100 * 2 ** 20;

export function DownloadClubFile() {
  const [isBusy, setBusy] = useState(false);
  async function download() {
    setBusy(true);
    showHint(t("club_file.preparing"));
    const file = await getFile("/club/file", undefined, { timeout: TIMEOUT_MS }).finally(() => setBusy(false));
    saveAs(file, `${currentSession().club.name}-${nightOf(now())}.club.zip`);
    showHint(t("club_file.downloaded"));
  }
  return html`
    <p class="hint">${t("club_file.why")}</p>
    <div class="row"><${Button} onPress=${download} disabledReason=${isBusy && t("club_file.preparing")}>${t("club_file.download")}<//></div>
  `;
}

/** @param {{ onLoaded: () => void }} props It is called once the session has the file's settings. */
export function LoadClubFile({ onLoaded }) {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const mayBeStored = useRef(false);

  /** @param {File} file */
  async function upload(file) {
    const form = new FormData();
    form.set("file", file);
    try {
      await request("POST", "/club/file", form, { timeout: TIMEOUT_MS });
    } catch (/** @type {any} */ problem) {
      mayBeStored.current ||= problem.isRetryable; // only the reply may have been lost
      if (!(mayBeStored.current && problem.code === "club_not_empty")) throw problem;
    }
    mayBeStored.current = true;
    session.set({ ...currentSession(), club: await get("/club") });
    refreshRoster();
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function choose({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    if (file.size > MAX_BYTES) return setError(t("club_file.too_large"));
    setError("");
    setBusy(true);
    await upload(file).then(onLoaded, (problem) => setError(explain(problem)));
    setBusy(false);
    target.value = ""; // so that the same one can be chosen again
  }

  return html`
    <label class="button file" aria-disabled=${isBusy ? "true" : null}>${t("club_file.load")}<input class="visually-hidden" type="file" accept=".zip,application/zip" disabled=${isBusy} onChange=${choose} /></label>
    ${isBusy && html`<p class="hint" role="status">${t("club_file.loading")}</p>`}
    ${error && html`<p class="error" role="alert">${error}</p>`}
  `;
}

/** @param {import("../lib/api.js").Problem} problem */
function explain(problem) {
  if (problem.isRetryable) return t("club_file.interrupted");
  return problem.rest.cause ? t(`club_file.${problem.rest.cause}`) : errorMessage(problem);
}
