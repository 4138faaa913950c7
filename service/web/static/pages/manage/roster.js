import { html, useState } from "../../vendor/htm-preact.js";
import { getAll, request } from "../../lib/api.js";
import { t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/reading.js";
import { Dialog, Field, Form, Refused, Waiting } from "../../lib/ui.js";
import { PlayerPicker } from "../../parts/player-picker.js";

export function Roster() {
  const [typed, setTyped] = useState("");
  const [open, setOpen] = useState(null);
  const read = useRead(() => getAll("/players", { all: true, q: typed.trim() }), [typed]);
  const survivor = (player) => read.value.find((each) => each.id === player.counts_as)?.name ?? t("someone");
  return html`
    <section class="panel stack">
      <${Field} label=${t("players.find")} type="search" maxlength="80" value=${typed} set=${setTyped} />
      ${
        !read.value
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <ul class="lines roomy">
                ${read.value
                  .filter((player) => !player.erased)
                  .map(
                    (player) => html`
                      <li key=${player.id}>
                        <span>
                          <a href="#/player/${player.id}"><bdi>${player.name}</bdi></a>
                          ${" "}
                          <small>
                            ${player.merged_into ? t("roster.merged", { name: survivor(player) }) : player.id.slice(0, 4)}
                          </small>
                        </span>
                        <button aria-label="${t("roster.edit")}: ${player.name}" onClick=${() => setOpen(player)}>
                          ${t("roster.edit")}
                        </button>
                      </li>
                    `,
                  )}
              </ul>
            `
      }
      ${
        open &&
        html`
          <${Edit} player=${open} close=${() => (setOpen(null), read.refresh())} />
        `
      }
    </section>
  `;
}

function Edit({ player, close }) {
  const [name, setName] = useState(player.name);
  const [step, setStep] = useState(null);
  const [problem, setProblem] = useState(null);
  const change = (method, suffix, body) =>
    request(method, `/players/${player.id}${suffix}`, body).then(close, setProblem);
  return html`
    <${Dialog} title=${player.name} close=${close}>
      ${
        !step &&
        html`
          <${Form} submit=${() => change("PATCH", "", { name })}>
            <div class="row">
              <${Field} label=${term("name")} maxlength="80" required value=${name} set=${setName} />
              <button class="primary">${t("roster.rename")}</button>
            </div>
          <//>
          <div class="row fill">
            ${
              player.merged_into
                ? html`
                    <button onClick=${() => change("DELETE", "/merge")}>${t("roster.unmerge")}</button>
                  `
                : html`
                    <button onClick=${() => setStep("merge")}>${t("roster.merge")}</button>
                  `
            }
            <button class="danger" onClick=${() => setStep("erase")}>${t("roster.erase")}</button>
          </div>
        `
      }
      ${
        step === "merge" &&
        html`
          <p>${t("roster.merge_how", player)}</p>
          <${PlayerPicker} except=${[player.id]} pick=${(into) => change("POST", "/merge", { into: into.id })} />
        `
      }
      ${
        step === "erase" &&
        html`
          <p>${t("roster.erase_how", player)}</p>
          <div class="row fill">
            <button onClick=${close}>${t("cancel")}</button>
            <button class="danger" onClick=${() => change("DELETE", "")}>${t("roster.erase_now")}</button>
          </div>
        `
      }
      <${Refused} problem=${problem} />
    <//>
  `;
}
