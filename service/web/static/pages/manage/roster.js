// @ts-check

import { PlayerPicker } from "../../components/player-picker.js";
import { getAll, request } from "../../lib/api.js";
import { refreshRoster } from "../../lib/club.js";
import { list, t, term } from "../../lib/i18n.js";
import { nameOf } from "../../lib/names.js";
import { useHistoryState } from "../../lib/navigation.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button, Field } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/**
 * Returns a player's name for the roster, the one place where a merged duplicate isn't shown as its survivor.
 * @param {Api["Player"]} player
 */
const ownName = ({ id, name, erased, merged_into }) => (merged_into ? (erased ? t("erased") : name) : nameOf(id, name));

export function Roster() {
  const [typed, setTyped] = useHistoryState("search", "");
  const [open, setOpen] = useState(/** @type {Api["Player"] | null} */ (null));
  const { value, problem, refresh } = useFetch(
    () => getAll("/players", { all: true, q: typed.trim() }),
    [typed.trim()],
  );
  const rows = value
    ?.filter((player) => !player.erased || player.merged_into)
    .map(
      (player) => html`
        <li key=${player.id}>
          <span>
            <a href="#/player/${player.id}"><bdi>${ownName(player)}</bdi></a>${" "}
            ${player.merged_into && html`<small>${t("roster.merged", { name: nameOf(player.counts_as) })}</small>`}
            <small>${list([player.members && t("team"), player.guest && term("guest"), player.retired && term("retired")].filter(Boolean))}</small>
          </span>
          <${Button} aria-label="${t("roster.edit")}: ${ownName(player)}" onPress=${() => setOpen(player)}>${t("roster.edit")}<//>
        </li>
      `,
    );
  const nobody = t(typed.trim() ? "players.nobody" : "players.none_yet", { name: typed.trim() });
  return html`
    <section class="panel stack">
      <${Field} label=${t("players.find")} type="search" maxlength="80" value=${typed} set=${setTyped} />
      ${rows ? html`<${StaleWarning} problem=${problem} /><ul class="lines roomy">${rows}</ul>` : html`<${Loading} problem=${problem} />`}
      ${rows?.length === 0 && html`<p class="empty">${nobody}</p>`}
      ${open && html`<${Edit} player=${open} close=${() => [setOpen(null), refresh(), refreshRoster()]} />`}
    </section>
  `;
}

/** @param {{ player: Api["Player"], close: () => void }} props */
function Edit({ player, close }) {
  const [name, setName] = useState(player.name);
  const [step, setStep] = useState(/** @type {"edit" | "merge" | "erase"} */ ("edit"));
  const [into, setInto] = useState(/** @type {Api["Named"] | null} */ (null));
  const names = { name: ownName(player), survivor: nameOf(into?.id ?? player.counts_as, into?.name) };
  const path = /** @type {const} */ (`/players/${player.id}`);
  const change = (/** @type {RequestBody<"PATCH", typeof path>} */ changes) =>
    request("PATCH", path, changes).then(close);

  /** @type {(text: string, label: string, submit: () => unknown) => unknown} */
  const confirm = (text, label, submit) => html`
    <${Form} submit=${submit}>
      <p>${text}</p>
      <div class="row fill"><${Button} onPress=${close}>${t("cancel")}<//><${Button} class="danger">${label}<//></div>
    <//>
  `;

  const steps = {
    edit: () => html`
      ${
        !player.erased &&
        html`
          <${Form} submit=${() => change({ name })}>
            <div class="row">
              <${Field} label=${term("name")} maxlength="80" required value=${name} set=${setName} />
              <${Button} class="primary">${t("roster.rename")}<//>
            </div>
          <//>
        `
      }
      <div class="row fill">
        ${player.guest && !player.erased && html`<${Button} class="primary" onPress=${() => change({ name, guest: false })}>${t("roster.make_member")}<//>`}
        ${!player.erased && html`<${Button} onPress=${() => change({ retired: !player.retired })}>${t(player.retired ? "roster.bring_back" : "roster.retire")}<//>`}
        <${Button} onPress=${() => (player.merged_into ? request("DELETE", `${path}/merge`).then(close) : setStep("merge"))}>
          ${t(player.merged_into ? "roster.unmerge" : "roster.merge")}
        <//>
        ${!player.erased && html`<${Button} class="danger" onPress=${() => setStep("erase")}>${t("roster.erase")}<//>`}
      </div>
    `,
    merge: () =>
      into
        ? confirm(t("roster.merge_into", names), t("roster.merge_now"), () =>
            request("POST", `${path}/merge`, { into: into.id }).then(close),
          )
        : html`<p>${t("roster.merge_how", names)}</p><${PlayerPicker} teams=${Boolean(player.members)} except=${[player.id]} pick=${setInto} />`,
    erase: () =>
      confirm(
        `${t(player.merged_into ? "roster.erase_merged" : "roster.erase_how", names)} ${t("roster.erase_rest")}`,
        t("roster.erase_now"),
        () => request("DELETE", path).then(close),
      ),
  };
  return html`<${Dialog} title=${names.name} close=${close}>${steps[step]()}<//>`;
}
