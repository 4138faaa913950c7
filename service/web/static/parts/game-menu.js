import { html, useState } from "../vendor/htm-preact.js";
import { get } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { useRead } from "../lib/reading.js";
import { Dialog, Field, Form, Waiting } from "../lib/ui.js";
import { PlayerPicker } from "./player-picker.js";
import { RulesForm } from "./rules-form.js";

/** What happens once or twice in a game: people come and go, it ends, or it was set up wrong. */
export function GameMenu({ table, club, close }) {
  const { game } = table;
  const [step, setStep] = useState({});
  const act = (move) => (close(), table.act(move));
  const [join, finish] = ["join", "finish"].map(table.offer);
  const group = (title, buttons) =>
    buttons.length > 0 &&
    html`
      <div role="group" aria-label=${title}>
        <h3>${title}</h3>
        <div class="row">${buttons}</div>
      </div>
    `;

  if (step.move) {
    return html`
      <${Dialog} title=${step.title} close=${close}>
        <${PlayerPicker} mayAdd except=${step.except} pick=${(player) => act(step.move(player.id))} />
      <//>
    `;
  }
  if (step.setup) {
    return html`
      <${Dialog} title=${t("menu.setup")} close=${close}><${Setup} table=${table} club=${club} done=${close} /><//>
    `;
  }
  const seat = () =>
    setStep({ title: t("menu.join"), except: join.seated, move: (player) => ({ type: "join", player }) });
  const reassign = ({ id, name }) =>
    setStep({
      title: t("menu.who_really", { name }),
      except: game.players.map((player) => player.id),
      move: (to) => ({ type: "reassign", player: id, to }),
    });
  return html`
    <${Dialog} title=${t("menu")} close=${close}>
      <div class="row fill">
        ${
          finish &&
          html`
            <button class="primary" onClick=${() => act(finish)}>${t("menu.finish")}</button>
          `
        }
        ${
          join &&
          html`
            <button onClick=${seat}>${t("menu.join")}</button>
          `
        }
        <button onClick=${() => setStep({ setup: true })}>${t("menu.setup")}</button>
      </div>
      ${
        game.status === "playing" &&
        !finish &&
        html`
          <p class="hint">${t("menu.not_now")}</p>
        `
      }
      ${group(
        t("menu.leave"),
        table.offers("leave").map(
          (offer) => html`
            <button onClick=${() => act(offer)}><bdi>${nameIn(game, offer.player)}</bdi></button>
          `,
        ),
      )}
      ${group(
        t("menu.reassign"),
        game.players.map(
          (player) => html`
            <button onClick=${() => reassign(player)}><bdi>${player.name}</bdi></button>
          `,
        ),
      )}
      ${group(
        t("menu.void"),
        ["abandoned", "mistake", "practice"].map(
          (reason) => html`
            <button class="danger" onClick=${() => act({ type: "void", reason })}>${term(reason)}</button>
          `,
        ),
      )}
    <//>
  `;
}

function Setup({ table, club, done }) {
  const { game } = table;
  const [setup, setSetup] = useState({ rules: game.rules, table: game.table });
  const catalogues = useRead(() => get("/rules"), []);
  if (!catalogues.value)
    return html`
      <${Waiting} ...${catalogues} />
    `;
  return html`
    <${Form}
      submit=${() => table.record({ type: "amend_start", ...setup, table: setup.table?.trim() || null }).then(done)}
    >
      <${Field}
        label=${term("table")}
        maxlength="80"
        value=${setup.table}
        set=${(name) => setSetup({ ...setup, table: name })}
      />
      <${RulesForm}
        catalogue=${catalogues.value.items.find((each) => each.game_type === game.game_type)}
        own=${club.rules[game.game_type]}
        rules=${setup.rules}
        set=${(rules) => setSetup({ ...setup, rules })}
      />
      <button class="primary">${t("save")}</button>
    <//>
  `;
}
