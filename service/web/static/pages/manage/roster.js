// @ts-check

import { PlayerPicker } from "../../components/player-picker.js";
import { getAll, request } from "../../lib/api.js";
import { refreshRoster, roster } from "../../lib/club.js";
import { list, t, term } from "../../lib/i18n.js";
import { nameOf, playerName } from "../../lib/names.js";
import { useHistoryState } from "../../lib/navigation.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button, Choices, Field } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/**
 * Returns a player's name for the roster, the one place where a merged duplicate isn't shown as its survivor.
 * @param {Api["Player"]} player
 */
const ownName = ({ id, name, merged_into }) => (merged_into ? playerName(name) : nameOf(id, name));

export function Roster() {
  const [typed, setTyped] = useHistoryState("search", "");
  const [open, setOpen] = useState(/** @type {Api["Player"] | null} */ (null));
  const { value, problem, refresh } = useFetch(
    () => getAll("/players", { all: true, q: typed.trim() }),
    [typed.trim()],
  );
  const rows = value
    ?.filter((player) => !player.hidden && (!player.erased || player.merged_into))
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
  const [typed, setTyped] = useState(playerName(player.name));
  const name = typed === playerName(player.name) ? player.name : typed; // a translation is never stored
  const [step, setStep] = useState(/** @type {"edit" | "merge" | "erase"} */ ("edit"));
  const [into, setInto] = useState(/** @type {Api["Player"] | null} */ (null));
  const names = { name: ownName(player), survivor: nameOf(player.counts_as) };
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
              <${Field} label=${term("name")} maxlength="80" required value=${typed} set=${setTyped} />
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
        ? html`<${Merge} pair=${[player, into]} close=${close} />`
        : html`<p>${t("roster.merge_how", names)}</p><${PlayerPicker} teams=${Boolean(player.members)} except=${[player.id]} pick=${(/** @type {Api["Named"]} */ { id }) => setInto(roster.value?.find((each) => each.id === id) ?? null)} />`,
    erase: () =>
      confirm(
        `${t(player.merged_into ? "roster.erase_merged" : "roster.erase_how", names)} ${t("roster.erase_rest")}`,
        t("roster.erase_now"),
        () => request("DELETE", path).then(close),
      ),
  };
  return html`<${Dialog} title=${names.name} close=${close}>${steps[step]()}<//>`;
}

/**
 * Asks which of two names stays, and says what the merge will do.
 * @param {{ pair: Api["Player"][], close: () => void }} props The second stays, unless only the first is a member.
 */
function Merge({ pair, close }) {
  const [survivor, setSurvivor] = useState(pair[pair[1].guest && !pair[0].guest ? 0 : 1]);
  const [duplicate] = pair.filter((each) => each !== survivor);
  const names = { name: ownName(duplicate), survivor: ownName(survivor) };
  /** @type {(flag: "guest" | "retired", phrase: string) => unknown} It keeps its room, so that the buttons stay put. */
  function warning(flag, phrase) {
    const [flagged, both] = pair.filter((each) => each[flag]);
    const kind = flagged === survivor ? "warning" : "warning invisible";
    return flagged && !both && html`<p class=${kind}>${t(phrase, { survivor: ownName(flagged) })}</p>`;
  }
  const merge = () => request("POST", `/players/${duplicate.id}/merge`, { into: survivor.id }).then(close);
  return html`
    <${Form} submit=${merge}>
      <h3>${t("roster.merge_keep")}</h3>
      <${Choices} class="row fill" label=${t("roster.merge_keep")} options=${pair.map((each) => [each, html`<bdi>${ownName(each)}</bdi>`])} value=${survivor} choose=${setSurvivor} />
      <p>${t("roster.merge_into", names)}</p>
      ${warning("guest", "roster.merge_member")}${warning("retired", "roster.merge_hidden")}
      <div class="row fill"><${Button} onPress=${close}>${t("cancel")}<//><${Button} class="danger">${t("roster.merge_now")}<//></div>
    <//>
  `;
}
