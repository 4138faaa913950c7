import { html } from "../../vendor/htm-preact.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn, namesIn, winnersOf } from "../../lib/names.js";
import { Dialog, useDraft } from "../../lib/ui.js";
import { Keypad } from "./dice.js";
import { Review } from "./review.js";
import { Sheet } from "./sheet.js";
import { Turn } from "./turn.js";

export function Table({ table }) {
  const { game } = table;
  const { turn, sheets } = game.state;
  const playing = game.status === "playing";
  return html`
    ${
      playing &&
      html`
        <${Play} table=${table} />
      `
    }
    ${
      game.status === "finished" &&
      html`
        <${Ending} game=${game} />
      `
    }
    <div class="sheets">
      ${sheets.map(
        (sheet) => html`
          <${Sheet}
            sheet=${sheet}
            name=${nameIn(game, sheet.player)}
            active=${playing && sheet.player === turn.player}
          />
        `,
      )}
    </div>
    ${
      game.status === "finished" &&
      html`
        <${Review} game=${game} />
      `
    }
  `;
}

function Play({ table }) {
  const { game } = table;
  const { turn, sheets, lot } = game.state;
  const [draft, setDraft] = useDraft(game.version, {});
  const [score, mark, skip, draw] = ["score", "mark", "skip", "lot"].map(table.offer);
  const { player } = turn;

  if (draw && (lot.begun || draft.drawing)) {
    return html`
      <section class="panel stack lot">
        <h2 aria-live="polite">${t("cacho.lot", { name: nameIn(game, draw.player) })}</h2>
        <${Keypad} press=${(die) => table.act({ type: "lot", player: draw.player, die })} />
        ${
          !lot.begun &&
          html`
            <button onClick=${() => setDraft({})}>${t("cancel")}</button>
          `
        }
      </section>
    `;
  }

  const byHand = turn.throws === 0 || draft.byHand;
  const choices = new Map((byHand ? mark : score)?.choices.map(({ box, points }) => [box, byHand ? null : points]));
  const choose = (box) => (byHand ? setDraft({ ...draft, box }) : table.act({ type: "score", player, box }));
  return html`
    <div class="play">
      <section class="panel stack">
        <h2 aria-live="polite">${t("cacho.turn", { name: nameIn(game, player) })}</h2>
        <${Turn} table=${table} />
        ${
          mark &&
          turn.throws === 0 &&
          html`
            <p class="hint">${t("cacho.or_write")}</p>
          `
        }
        <div class="row">
          ${
            skip &&
            html`
              <button class="quiet" onClick=${() => table.act(skip)}>${t("cacho.skip")}</button>
            `
          }
          ${
            draw &&
            html`
              <button class="quiet" onClick=${() => setDraft({ drawing: true })}>${t("draw_lot")}</button>
            `
          }
          ${
            mark &&
            turn.throws > 0 &&
            html`
              <button
                class="quiet"
                aria-pressed=${String(Boolean(draft.byHand))}
                onClick=${() => setDraft({ byHand: !draft.byHand })}
              >
                ${t("cacho.by_hand")}
              </button>
            `
          }
        </div>
      </section>
      <${Sheet}
        sheet=${sheets.find((sheet) => sheet.player === player)}
        name=${nameIn(game, player)}
        choices=${choices}
        choose=${choose}
      />
      ${
        draft.box &&
        html`
          <${Dialog}
            title="${nameIn(game, player)} · ${term(draft.box)}"
            close=${() => setDraft({ ...draft, box: null })}
          >
            <div class="keypad points">
              ${mark.choices
                .filter((choice) => choice.box === draft.box)
                .map(
                  (choice) => html`
                    <button onClick=${() => (table.act({ type: "mark", player, ...choice }), setDraft({}))}>
                      ${choice.points}
                    </button>
                  `,
                )}
            </div>
          <//>
        `
      }
    </div>
  `;
}

function Ending({ game }) {
  const others = game.results.filter((result) => result.rank > 1);
  const lowest = Math.min(...others.map((result) => result.score));
  const { ended_by: ending } = game.state;
  const sudden = ending === "dormida" || ending === "panza_de_oro";
  return html`
    <section class="ending ${sudden ? "celebration" : ""}" role="status">
      <p class="how">${t(`cacho.ended.${ending}`)}</p>
      <h2>${t("winner", { name: winnersOf(game) })}</h2>
      ${
        others.length > 0 &&
        html`
          <p>
            ${t("cacho.chuflay", {
              name: namesIn(
                game,
                others.filter((each) => each.score === lowest),
              ),
            })}
          </p>
        `
      }
    </section>
  `;
}
