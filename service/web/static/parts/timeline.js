import { html, useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { getAll } from "../lib/api.js";
import { clock, list, t, term } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { useRead } from "../lib/reading.js";
import { Choices, Dialog, Waiting } from "../lib/ui.js";
import { Amend } from "./amend.js";

const CORRECTIONS = ["start", "undo", "amend", "amend_start", "reassign", "void"];
const AT_FIRST = 100;

/** Any entry of the log, in plain words. `log` lets an undo say what it took back. */
export function inWords(entry, game, log = []) {
  if (!CORRECTIONS.includes(entry.type)) return GAMES[game.game_type].inWords(entry, game);
  const all = (entries = []) => list(entries.map((each) => inWords(each, game))) || "—";
  return t(`said.${entry.type}`, {
    undone: all(log.filter((each) => each.id === entry.event)),
    old: all(entry.replaced),
    new: all(entry.with),
    name: nameIn(game, entry.to),
    reason: term(entry.reason),
  });
}

export function Timeline({ table, close }) {
  const { game } = table;
  const [view, setView] = useState("moves");
  const [amending, setAmending] = useState(null);
  const [shown, setShown] = useState(AT_FIRST);
  const read = useRead(
    async () => ({ view, entries: await getAll(`/games/${game.id}/${view}`) }),
    [view, game.version],
  );
  const entries = read.value?.view === view && read.value.entries;
  const mayCorrect = view === "moves" && table.mayRecord && game.status !== "void";

  if (amending) {
    return html`
      <${Dialog} key="amend" title=${t("timeline.correct")} close=${close}>
        <${Amend} table=${table} following=${amending} done=${() => setAmending(null)} />
      <//>
    `;
  }
  return html`
    <${Dialog} title=${t("timeline")} close=${close}>
      <${Choices}
        label=${t("timeline")}
        options=${[
          ["moves", t("timeline.moves")],
          ["events", t("timeline.log")],
        ]}
        value=${view}
        choose=${setView}
      />
      ${
        !entries
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <ol class="timeline">
                ${entries
                  .slice(-shown)
                  .reverse()
                  .map(
                    (entry) => html`
                      <li key=${entry.id}>
                        <time>${clock(entry.at)}</time>
                        <span>
                          ${inWords(entry, game, entries)}
                          <small><bdi>${entry.recorded_by?.name}</bdi></small>
                        </span>
                        ${
                          mayCorrect &&
                          html`
                            <button
                              class="quiet"
                              aria-label="${t("timeline.correct")}: ${inWords(entry, game)}"
                              onClick=${() => setAmending(entries.slice(entries.indexOf(entry)))}
                            >
                              ${t("timeline.correct")}
                            </button>
                          `
                        }
                      </li>
                    `,
                  )}
              </ol>
              ${
                !entries.length &&
                html`
                  <p class="empty">${t("nothing_yet")}</p>
                `
              }
              ${
                entries.length > shown &&
                html`
                  <button onClick=${() => setShown(shown * 3)}>${t("show_more")}</button>
                `
              }
            `
      }
    <//>
  `;
}
