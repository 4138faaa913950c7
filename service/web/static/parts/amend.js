import { html, useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { newId } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { Check, Choices, Field, Form, Select, replaced } from "../lib/ui.js";

/**
 * Corrects the first of the `following` moves. If a later one then no longer fits, it is offered for
 * correction too, so that a throw and the box scored from it can be put right together.
 */
export function Amend({ table, following, done }) {
  const { game } = table;
  const { formsOf, inWords } = GAMES[game.game_type];
  const draftOf = ({ id, version, ...old }) => ({
    forms: formsOf(old, game),
    move: formsOf(old, game)[0],
    was: inWords(old, game),
  });
  const [drafts, setDrafts] = useState([{ ...draftOf(following[0]), open: true }]);

  async function save() {
    const replace = following.slice(0, drafts.length).map((move) => move.id);
    const kept = drafts.filter((draft) => !draft.removed);
    const moves = kept.map((draft) => ({ ...draft.move, id: newId() }));
    try {
      await table.record({ type: "amend", replace, with: moves });
      done();
    } catch (problem) {
      const inner = drafts.indexOf(kept[moves.findIndex((move) => move.id === problem.event)]);
      const misfit = Math.max(
        inner,
        following.findIndex((move) => move.id === problem.event),
      );
      const widened = [...drafts, ...following.slice(drafts.length, misfit + 1).map(draftOf)];
      setDrafts(
        widened.map((draft, index) => ({ ...draft, open: draft.open || index === misfit, misfit: index === misfit })),
      );
      throw problem;
    }
  }

  return html`
    <${Form} submit=${save}>
      ${drafts.map((draft, index) => {
        const set = (changes) => setDrafts(replaced(drafts, index, { ...draft, ...changes }));
        return (
          draft.open &&
          html`
            <fieldset class="stack boxed" key=${index}>
              <legend>${draft.was}</legend>
              ${
                draft.misfit &&
                index > 0 &&
                html`
                  <p class="refused">${t("timeline.misfit")}</p>
                `
              }
              ${
                draft.forms.length > 1 &&
                html`
                  <${Choices}
                    label=${t("timeline.correct")}
                    value=${draft.move.type}
                    options=${draft.forms.map(({ type }) => [type, term(type)])}
                    choose=${(type) => set({ move: draft.forms.find((form) => form.type === type) })}
                  />
                `
              }
              ${
                !draft.removed &&
                html`
                  <${Fields} game=${game} fields=${draft.move} set=${(move) => set({ move })} />
                `
              }
              <${Check} label=${t("timeline.remove")} value=${draft.removed} set=${(removed) => set({ removed })} />
            </fieldset>
          `
        );
      })}
      <div class="row fill">
        <button type="button" onClick=${done}>${t("cancel")}</button>
        <button class="primary">${t("save")}</button>
      </div>
    <//>
  `;
}

/** An input for each field that the move has. Whether the result is lawful is for the service to say. */
function Fields({ game, fields, set }) {
  const players = game.players.map(({ id, name }) => [id, name]);
  const options = { player: players, dealer: players };
  for (const [field, names] of Object.entries(GAMES[game.game_type].choicesToCorrect(game))) {
    options[field] = names.map((name) => [name, term(name)]);
  }
  return html`
    <div class="row">
      ${Object.entries(fields).map(([name, value]) => {
        const shared = { label: term(name), value, set: (changed) => set({ ...fields, [name]: changed }) };
        if (name in options)
          return html`
            <${Select} ...${shared} options=${options[name]} />
          `;
        if (name === "bright")
          return html`
            <${Check} ...${shared} />
          `;
        if (name === "dice") {
          return html`
            <${Field}
              ...${shared}
              inputmode="numeric"
              value=${value.join("")}
              set=${(typed) => shared.set((typed.normalize("NFKC").match(/\d/g) ?? []).map(Number))}
            />
          `;
        }
        if (name === "bets") {
          return value.map(
            (bet, index) => html`
              <${Fields} game=${game} fields=${bet} set=${(changed) => shared.set(replaced(value, index, changed))} />
            `,
          );
        }
        return (
          (value === null || typeof value === "number") &&
          html`
            <${Field} ...${shared} type="number" set=${(typed) => shared.set(typed === "" ? null : typed)} />
          `
        );
      })}
    </div>
  `;
}
