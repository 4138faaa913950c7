// @ts-check

import { LinkDialog } from "../../components/share.js";
import { get, getAll } from "../../lib/api.js";
import { roster } from "../../lib/club.js";
import { formatDate, formatTime, list, t } from "../../lib/i18n.js";
import { nameIn, nameOf, titleOf } from "../../lib/names.js";
import { seasonName } from "../../lib/seasons.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button } from "../../ui/controls.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

async function loadLinks() {
  const [links, competitions] = await Promise.all([getAll("/links"), getAll("/competitions")]);
  const toGames = links.filter(({ shows }) => shows === "game");
  const games = await Promise.all(toGames.map(({ subject }) => get(`/games/${subject}`)));
  const names = [...competitions, ...games.map((game) => ({ id: game.id, name: describeGame(game) }))];
  return /** @type {const} */ ([links, names]);
}

/** @param {Game} game */
const describeGame = (game) =>
  [titleOf(game), formatDate(game.night), list(game.players.map(({ id }) => nameIn(game, id)))].join(" · ");

export function Links() {
  const [open, setOpen] = useState(/** @type {Api["Link"] | null} */ (null));
  const { value, problem, refresh } = useFetch(loadLinks, []);
  if (!value) return html`<${Loading} problem=${problem} />`;
  const [links, names] = value;
  const rows = links.map((link) => {
    const name = ["player", "summary"].includes(link.shows)
      ? nameOf(link.subject)
      : (names.find(({ id }) => id === link.subject)?.name ?? t("period.latest"));
    const person = roster.value?.find(({ id }) => id === link.subject)?.counts_as;
    const isDead = roster.value?.some(({ id, erased }) => id === person && erased);
    const season = link.shows === "summary" && seasonName(link);
    return html`
      <li key=${link.id}>
        <span><bdi>${name}</bdi>${season && ` · ${season}`}<small>${isDead ? t("share.erased") : formatTime(link.created_at, { dateStyle: "medium" })}</small></span>
        <${Button} aria-label="${t("outbox.look")}: ${name}" onPress=${() => setOpen(link)}>${t("outbox.look")}<//>
      </li>
    `;
  });
  return html`
    <section class="panel stack">
      <p class="hint">${t("share.where")}</p>
      <${StaleWarning} problem=${problem} />
      ${rows.length ? html`<ul class="lines">${rows}</ul>` : html`<p class="empty">${t("nothing_yet")}</p>`}
      ${open && html`<${LinkDialog} link=${open} close=${() => [setOpen(null), refresh()]} />`}
    </section>
  `;
}
