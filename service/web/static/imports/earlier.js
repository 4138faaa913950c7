// @ts-check
/** The imports that stand, and taking one back. */

import { getAll, request } from "../lib/api.js";
import { refreshRoster } from "../lib/club.js";
import { formatDate, formatTime, number, t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Progress } from "./progress.js";
import { TIMEOUT_MS } from "./upload.js";

/** @param {{ stored: Api["StoredImport"] }} props */
function Summary({ stored: { file_name, games, first_night, last_night, recorded_at } }) {
  const nights = [...new Set([first_night, last_night])].map((night) => night && formatDate(night)).join(" – ");
  return html`
    <span>
      <bdi>${file_name ?? t("import.unnamed")}</bdi>${" "}<small>${t("import.summary", { games: number(games), nights })}</small>
      <small>${t("import.stored_at", { time: formatTime(recorded_at, { dateStyle: "medium", timeStyle: "short" }) })}</small>
    </span>
  `;
}

export function EarlierImports() {
  const [chosen, choose] = useState(/** @type {string | null} */ (null));
  const { value = [], refresh } = useFetch(() => getAll("/imports"), []);
  const rows = value
    .filter(({ games, taken_back }) => games && !taken_back)
    .map(
      (stored) =>
        html`<li key=${stored.id}><${Summary} stored=${stored} /><${Button} class="danger" onPress=${() => choose(stored.id)}>${t("import.take_back")}<//></li>`,
    );
  return html`
    ${rows.length > 0 && html`<section class="panel stack"><h2>${t("import.earlier")}</h2><ul class="lines imports">${rows}</ul></section>`}
    ${chosen && html`<${TakeBack} id=${chosen} close=${() => [choose(null), refresh()]} />`}
  `;
}

/** @param {{ id: string, close: () => void }} props */
export function TakeBack({ id, close }) {
  const { value, problem } = useFetch(async () => (await getAll("/imports")).find((each) => each.id === id), [id]);
  async function takeBack() {
    await request("DELETE", `/imports/${id}`, undefined, { timeout: TIMEOUT_MS });
    refreshRoster();
    close();
  }
  return html`
    <${Dialog} title=${t("import.take_back")} close=${close}>
      <${Form} submit=${takeBack}>
        ${value ? html`<p class="imports"><${Summary} stored=${value} /></p>` : html`<${Loading} problem=${problem} />`}
        <p>${t("import.take_back_how")}</p>
        ${value && html`<${Button} class="danger">${t("import.take_back")}<//>`}
        <${Progress} id=${id} />
      <//>
    <//>
  `;
}
