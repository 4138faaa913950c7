// @ts-check
/** Each of a file's names with its figures, and whom it is taken for. */

import { PlayerPicker } from "../components/player-picker.js";
import { number, t } from "../lib/i18n.js";
import { nameOf, playerName } from "../lib/names.js";
import { Button, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/htm-preact.js";

const INITIAL_NAMES = 60;

/** @param {import("./upload.js").Props} props */
export function WhoIsWho({ upload, reading, change }) {
  const [shown, setShown] = useState(INITIAL_NAMES);
  const [asked, ask] = useState(/** @type {string | null} */ (null));
  if (!reading.names.length) return null;

  /** @type {(name: string, target?: string) => void} */
  function join(name, target) {
    const { [name]: _, ...others } = upload.names;
    if (target && others[target] === name) delete others[target];
    change({ names: target ? { ...others, [name]: target } : others });
    ask(null);
  }
  const unsure = reading.problems.flatMap(({ code, value }) => (code === "two_matches" ? value : []));
  const lines = reading.names.slice(0, shown).map(({ name, games, wins, score, player, same_as, similar }) => {
    const figures = t("import.figures", { games: number(games), wins: number(wins), score: number(score) });
    const fate = player
      ? "import.is_member"
      : same_as
        ? "import.is_joined"
        : unsure.includes(name)
          ? "import.is_unsure"
          : "import.is_new";
    const twins = similar.map(
      (other) =>
        html`<${Button} onPress=${() => join(name, other)}><bdi>${t("import.same_as", { name: playerName(other) })}</bdi><//>`,
    );
    return html`
      <div role="group" aria-label=${name}>
        <span>
          <b><bdi>${name}</bdi></b>${" "}<small>${figures}</small>
          <small class=${player ? "" : "new"}><bdi>${t(fate, { name: player ? nameOf(player) : same_as })}</bdi></small>
        </span>
        <div class="row">
          ${name in upload.names ? html`<${Button} onPress=${() => join(name)}>${t("import.unjoin")}<//>` : twins}
          <${Button} class="quiet" onPress=${() => ask(name)}>${t("import.someone_else")}<//>
        </div>
      </div>
    `;
  });
  const others = reading.names.flatMap(({ name }) => (name === asked ? [] : [[name, name]]));
  return html`
    <h3>${t("import.who")}</h3>
    <p class="hint">${t("import.who_how")}</p>
    <div class="who">${lines}</div>
    ${reading.names.length > shown && html`<${Button} onPress=${() => setShown(shown * 5)}>${t("show_more")}<//>`}
    ${
      asked &&
      html`
        <${Dialog} title=${t("import.who_is", { name: asked })} close=${() => ask(null)}>
          <${Select} label=${t("import.another_name")} options=${[[undefined, "…"], ...others]} set=${(/** @type {string} */ other) => join(asked, other)} />
          <${PlayerPicker} pick=${(/** @type {Api["Named"]} */ { id }) => join(asked, id)} />
        <//>
      `
    }
  `;
}
