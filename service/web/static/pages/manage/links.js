// @ts-check

import { Link } from "../../components/share.js";
import { getAll } from "../../lib/api.js";
import { clock, t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/names.js";
import { useRead } from "../../lib/use-fetch.js";
import { Key } from "../../ui/controls.js";
import { Outdated, Waiting } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/** @type {() => Promise<[Api["Link"][], Api["Competition"][]]>} */
const readLinks = () => Promise.all([getAll("/links"), getAll("/competitions")]);

export function Links() {
  const [open, setOpen] = useState(/** @type {Api["Link"] | null} */ (null));
  const { value, problem, refresh } = useRead(readLinks, []);
  if (!value) return html`<${Waiting} problem=${problem} />`;
  const [links, competitions] = value;
  const rows = links.map((link) => {
    const name =
      link.shows === "player"
        ? nameOf(link.subject)
        : (competitions.find(({ id }) => id === link.subject)?.name ?? t("period.latest"));
    return html`
      <li key=${link.id}>
        <span><bdi>${name}</bdi><small>${clock(link.created_at, { dateStyle: "medium" })}</small></span>
        <${Key} aria-label="${t("kept.look")}: ${name}" press=${() => setOpen(link)}>${t("kept.look")}<//>
      </li>
    `;
  });
  return html`
    <section class="panel stack">
      <p class="hint">${t("share.where")}</p>
      <${Outdated} problem=${problem} />
      ${rows.length ? html`<ul class="lines">${rows}</ul>` : html`<p class="empty">${t("nothing_yet")}</p>`}
      ${open && html`<${Link} link=${open} close=${() => [setOpen(null), refresh()]} />`}
    </section>
  `;
}
