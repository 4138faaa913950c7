// @ts-check

import { CompetitionForm } from "../competitions/form.js";
import { summaryOf } from "../competitions/titles.js";
import { RankingLinks } from "../components/ranking-links.js";
import { getAll } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Forbidden, Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";
import { Competition } from "./competition.js";

/** @param {{ id?: string, subpage?: string }} props */
export function Competitions({ id, subpage }) {
  if (id === "new")
    return html`<${currentSession().me.role === "manager" ? CompetitionForm : Forbidden} from=${subpage} />`;
  return id ? html`<${Competition} id=${id} subpage=${subpage} />` : html`<${Listing} />`;
}

function Listing() {
  const { value, problem } = useFetch(() => getAll("/competitions"), []);
  const cards = value?.map(
    (each) => html`
      <a key=${each.id} class="game-card ${each.closed ? "" : "playing"}" href="#/competitions/${each.id}">
        <p class="title"><bdi>${each.name}</bdi></p>
        <p class="hint">${summaryOf(each)}</p>
      </a>
    `,
  );
  return html`
    <main class="stack">
      <div class="heading">
        <h1>${t("cup.all")}</h1>
        ${currentSession().me.role === "manager" && html`<a class="button primary" href="#/competitions/new">${t("cup.new")}</a>`}
      </div>
      ${cards ? html`<${StaleWarning} problem=${problem} /><div class="cards-grid">${cards}</div>` : html`<${Loading} problem=${problem} />`}
      ${cards?.length === 0 && html`<p class="empty">${t("nothing_yet")}</p>`}
      <${RankingLinks} />
    </main>
  `;
}
