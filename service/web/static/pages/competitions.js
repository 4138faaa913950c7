// @ts-check

import { CompetitionForm } from "../competitions/form.js";
import { getAll } from "../lib/api.js";
import { current } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { useRead } from "../lib/use-fetch.js";
import { Forbidden, Outdated, Waiting } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";
import { Competition, summaryOf } from "./competition.js";

/** @param {{ id?: string, opening?: string }} props */
export function Competitions({ id, opening }) {
  if (id === "new") return html`<${current().me.role === "manager" ? CompetitionForm : Forbidden} from=${opening} />`;
  return id ? html`<${Competition} id=${id} opening=${opening} />` : html`<${Listing} />`;
}

function Listing() {
  const { value, problem } = useRead(() => /** @type {Promise<Api["Competition"][]>} */ (getAll("/competitions")), []);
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
        ${current().me.role === "manager" && html`<a class="button primary" href="#/competitions/new">${t("cup.new")}</a>`}
      </div>
      ${cards ? html`<${Outdated} problem=${problem} /><div class="cards-grid">${cards}</div>` : html`<${Waiting} problem=${problem} />`}
      ${cards?.length === 0 && html`<p class="empty">${t("nothing_yet")}</p>`}
      <a class="button" href="#/ratings">${t("ratings")}</a>
    </main>
  `;
}
