// @ts-check
/** Setting up a new club. Each step has its own address and stores its own result, so a reload loses nothing. */

import { ClubFields, ownZone } from "../components/club-fields.js";
import { LoadClubFile } from "../components/club-file.js";
import { RecoverySheet } from "../devices/recovery-sheet.js";
import { currentSession, refreshSession, roster, saveClub } from "../lib/club.js";
import { chooseLanguage, LANGUAGES, language, t } from "../lib/i18n.js";
import { useUnsaved } from "../lib/unsaved.js";
import { Button, Choices } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { Forbidden } from "../ui/notices.js";
import { html, useLayoutEffect } from "../vendor/htm-preact.js";
import { Devices } from "./manage/devices.js";

const STEPS = Object.entries({ club: ClubStep, recovery: RecoveryStep, devices: DevicesStep });

/** @param {{ id?: string }} props */
export function FirstRun({ id }) {
  if (currentSession().me.role !== "manager") return html`<${Forbidden} />`;
  const index = Math.max(
    0,
    STEPS.findIndex(([name]) => name === id),
  );
  const [name, Step] = STEPS[index];
  // Only a club that was loaded from its file has players this early.
  const isLoaded = index > 0 && Boolean(roster.value?.length);
  return html`
    <main class="stack narrow first-run">
      <p class="hint">${t("first_run.step", { number: index + 1, count: STEPS.length })}</p>
      <h1>${t(`first_run.${name}`)}</h1>
      ${isLoaded && html`<p>${t("first_run.loaded", { name: currentSession().club.name })}</p><a class="button" href="#/nights">${t("first_run.standings")}</a>`}
      <${Step} />
    </main>
  `;
}

function ClubStep() {
  const { club } = currentSession();
  const { changes, setChanges } = useUnsaved();
  // This step ends when the service says so: it may be another manager who saves, or loads a file.
  useLayoutEffect(() => {
    if (club.needs_setup) return;
    setChanges({});
    location.replace("#/welcome/recovery");
  }, [club.needs_setup]);
  if (!club.needs_setup) return null;

  const offered = { name: "", timezone: ownZone() ?? club.timezone, language };
  return html`
    <${Choices} class="row fill" label=${t("first_run.language")} options=${Object.entries(LANGUAGES)} value=${language} choose=${chooseLanguage} />
    <section class="panel stack">
      <p>${t("first_run.file")}</p>
      <${LoadClubFile} onLoaded=${refreshSession} />
    </section>
    <h2>${t("first_run.new")}</h2>
    <p class="hint">${t("first_run.later")}</p>
    <${Form} submit=${() => saveClub({ ...offered, ...changes })}>
      <${ClubFields} club=${{ ...club, ...offered }} changes=${changes} setChanges=${setChanges} />
      <${Button} class="primary start">${t("first_run.save")}<//>
    <//>
  `;
}

function RecoveryStep() {
  const hasSheet = Boolean(currentSession().spare);
  return html`
    <${RecoverySheet} />
    <a class="button ${hasSheet ? "primary start" : "quiet"}" href="#/welcome/devices">${t(hasSheet ? "first_run.next" : "first_run.skip")}</a>
  `;
}

function DevicesStep() {
  return html`
    <${Devices}>
      <section class="panel stack">
        <h2>${t("first_run.last")}</h2>
        <p class="hint">${t("first_run.import_how")}</p>
        <a class="button" href="#/manage/import">${t("first_run.import")}</a>
        <a class="button primary start" href="#/">${t("first_run.finish")}</a>
      </section>
    <//>
  `;
}
