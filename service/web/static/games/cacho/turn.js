import { html } from "../../vendor/htm-preact.js";
import { t } from "../../lib/i18n.js";
import { toggled, useDraft } from "../../lib/ui.js";
import { Die, Keypad } from "./dice.js";

/** The dice on the table, to pick for holding or flipping, and the next throw as it is tapped in. */
export function Turn({ table }) {
  const { turn } = table.game.state;
  const [roll, hold, flip] = ["roll", "hold", "flip"].map(table.offer);
  const [{ picked, thrown }, setDraft] = useDraft(table.game.version, { picked: placesOf(turn), thrown: [] });
  const faces = picked.map((place) => turn.dice[place]);
  const mayThrow = roll && (!hold || hold.counts.includes(faces.length));
  const due = hold ? hold.among.length - faces.length : roll?.count;

  function press(face) {
    if (thrown.length === due) return;
    const dice = [...thrown, face];
    setDraft({ picked, thrown: dice });
    if (dice.length < due) return;
    const holds = String([...faces].sort()) === String(turn.held) ? [] : [{ type: "hold", dice: faces }];
    table.act(...[...holds, { type: "roll", dice }].map((move) => ({ ...move, player: turn.player })));
  }

  return html`
    ${
      turn.dice.length > 0 &&
      html`
        ${
          table.mayRecord &&
          html`
            <p class="hint">${t(`cacho.pick.${hold && flip ? "both" : hold ? "hold" : flip ? "flip" : "none"}`)}</p>
          `
        }
        <div class="tray" role="group" aria-label=${t("cacho.on_table")}>
          ${turn.dice.map(
            (face, place) => html`
              <button
                class="bare"
                aria-pressed=${String(picked.includes(place))}
                disabled=${!hold && !flip}
                onClick=${() => setDraft({ picked: toggled(picked, place), thrown: [] })}
              >
                <${Die} face=${face} />
              </button>
            `,
          )}
        </div>
      `
    }
    ${
      flip &&
      html`
        <button
          disabled=${!flip.counts.includes(faces.length)}
          onClick=${() => table.act({ type: "flip", player: turn.player, dice: faces })}
        >
          ${t("cacho.flip", { counts: flip.counts.join(" / ") })}
        </button>
      `
    }
    ${
      mayThrow &&
      html`
        <div class="throw">
          <span class="hint">${t("cacho.throw", { number: turn.throws + 1 })}</span>
          <span class="slots">
            ${Array.from(
              { length: due },
              (_, slot) => html`
                <${Die} face=${thrown[slot]} />
              `,
            )}
          </span>
          <button
            class="quiet"
            aria-label=${t("cacho.erase_die")}
            disabled=${!thrown.length}
            onClick=${() => setDraft({ picked, thrown: thrown.slice(0, -1) })}
          >
            ←
          </button>
        </div>
        <${Keypad} press=${press} />
      `
    }
  `;
}

/** Both lists are in order, so equal faces lie side by side. */
function placesOf({ dice, held }) {
  return held.map((face, index) => dice.indexOf(face) + index - held.indexOf(face));
}
