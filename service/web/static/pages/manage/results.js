import { html, useState } from "../../vendor/htm-preact.js";
import { get, request, withQuery } from "../../lib/api.js";
import { night, t } from "../../lib/i18n.js";
import { anyGame, useRead } from "../../lib/reading.js";
import { Choices, Waiting, complain } from "../../lib/ui.js";
import { GameCard } from "../../parts/game-card.js";
import { NightRange } from "../../parts/night-range.js";
import { Standings } from "../../parts/standings.js";

export function Results() {
  const [period, setPeriod] = useState("latest");
  const [range, setRange] = useState({});
  const [path, query] = period === "range" ? ["/standings", range] : [`/nights/${period}/standings`, {}];
  const read = useRead(() => get(path, query), [period, range], anyGame);
  const unfinished = useRead(() => get("/games", { status: "playing" }), [], anyGame).value?.items ?? [];
  const standings = read.value;
  const dates = standings && (standings.night ? [standings.night] : [standings.from, standings.to]);

  async function download(format) {
    const file = await request("GET", withQuery(path, { ...query, format }), undefined, (response) => response.blob());
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file) });
    link.download = `${["standings", ...dates].join("-")}.${format}`;
    link.click();
  }

  return html`
    <section class="panel stack">
      <${Choices}
        label=${t("manage.period")}
        value=${period}
        choose=${setPeriod}
        options=${["latest", "tonight", "last", "range"].map((name) => [name, t(`period.${name}`)])}
      />
      ${
        period === "range" &&
        html`
          <${NightRange} range=${range} set=${setRange} />
        `
      }
      ${
        !standings
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <header class="heading">
                <h2>${dates.map((date) => night(date, "long")).join(" – ")}</h2>
                <div class="row">
                  ${["xlsx", "csv", "html"].map(
                    (format) => html`
                      <button
                        class=${format === "xlsx" ? "primary" : ""}
                        onClick=${() => download(format).catch(complain)}
                      >
                        ${t(`export.${format}`)}
                      </button>
                    `,
                  )}
                </div>
              </header>
              ${
                standings.open_games > 0 &&
                html`
                  <p class="unsaved">${t("manage.open_games", { count: standings.open_games })}</p>
                `
              }
              <div class="columns"><${Standings} items=${standings.items} /></div>
              ${
                !standings.items.length &&
                html`
                  <p class="empty">${t("nothing_yet")}</p>
                `
              }
            `
      }
    </section>
    ${
      unfinished.length > 0 &&
      html`
        <h2>${t("manage.unfinished")}</h2>
        <div class="cards-grid">
          ${unfinished.map(
            (game) => html`
              <${GameCard} key=${game.id} game=${game} />
            `,
          )}
        </div>
      `
    }
  `;
}
