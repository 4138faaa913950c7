// @ts-check

import { get } from "../lib/api.js";
import { refreshRoster, roster } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { foldName, nameOf, normalizeName, playerName } from "../lib/names.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { addPlayer } from "../recording/create.js";
import { allPlayers, cachedGame, recentGameIds } from "../recording/game-cache.js";
import { outbox } from "../recording/outbox.js";
import { Button, Field } from "../ui/controls.js";
import { showError, showHint } from "../ui/notices.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

const SHOWN = 30;

/**
 * Lets the user search for a player, or add one. Showing the matches first keeps duplicates out. They come at once from
 * the cached roster, and the service adds the similar spellings that only it recognises.
 * @param {object} props
 * @param {(player: Api["Named"]) => void} props.pick
 * @param {string[]} [props.except] Shown, but not to be picked.
 * @param {string[]} [props.chosen] Shown as pressed. The caller decides what picking one again does.
 * @param {boolean} [props.mayAdd]
 * @param {boolean | "too"} [props.teams] Lists teams instead of people, or as well.
 * @param {[string, (typed: string) => void]} [props.search] The search text and its setter, if the caller holds that state.
 */
export function PlayerPicker({ pick, except = [], chosen, mayAdd, teams, search }) {
  const own = useState("");
  const [typed, setTyped] = search ?? own;
  const [duplicateName, setDuplicateName] = useState("");
  const [regulars] = useState(() =>
    (recentGameIds.value ?? []).flatMap((id) => cachedGame(id).value?.game.players.map((each) => each.id) ?? []),
  );
  const name = typed.trim();
  const isLoaded = useSignal(roster) !== null;
  useSignal(outbox);
  useEffect(() => void refreshRoster(), []);
  const fromService =
    useFetch(async () => (name ? (await get("/players", { q: name, all: true, limit: 5 * SHOWN })).items : []), [name])
      .value ?? [];

  const [words, folded] = [name.split(/\s+/).map(normalizeName), foldName(name)];
  const matching = allPlayers().filter(
    (each) =>
      words.every((word) => normalizeName(playerName(each.name)).includes(word)) || foldName(each.name) === folded,
  );
  // Guests and the retired come up when they are looked for, so that nobody adds them again.
  const isListed = (/** @type {Api["Player"]} */ { id, guest, retired }) =>
    name || !(guest || retired) || chosen?.includes(id) || (guest && regulars.includes(id));
  const found = [...matching, ...fromService.filter(({ id }) => !matching.some((each) => each.id === id))].filter(
    (each) =>
      !each.merged_into &&
      !each.erased &&
      (teams === "too" || Boolean(each.members) === Boolean(teams)) &&
      isListed(each),
  );
  if (found.length > SHOWN)
    found.sort((one, other) => Number(regulars.includes(other.id)) - Number(regulars.includes(one.id)));
  const exact = found.filter((each) => foldName(each.name) === folded);

  /** @param {Api["Named"]} player */
  function choose({ id, name }) {
    if (!search) setTyped("");
    pick({ id, name });
  }

  const objection = reasonAgainst(name);
  const add = () => (exact.length && duplicateName !== name ? setDuplicateName(name) : choose(addPlayer({ name })));

  /**
   * Picks an exact match on Enter, or adds a name that matches nobody. It never picks a partial match.
   * @param {KeyboardEvent} event
   */
  function onKeyDown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const isTaken = exact.some(({ id }) => except.includes(id) || chosen?.includes(id));
    try {
      if (exact.length === 1 && !isTaken) choose(exact[0]);
      else if (mayAdd && name && isLoaded && !found.length) objection ? showHint(objection) : add();
      else if (found.length) showHint(t(isTaken ? "players.taken" : "players.tap_one"));
    } catch (problem) {
      showError(problem);
    }
  }

  const buttons = found.slice(0, SHOWN).map((player) => {
    const state = {
      disabledReason: except.includes(player.id) && t("players.taken"),
      "aria-pressed": chosen && String(chosen.includes(player.id)),
    };
    return html`<${Button} key=${player.id} ...${state} onPress=${() => choose(player)}><bdi>${nameOf(player.id, player.name)}</bdi><//>`;
  });
  const adding = !exact.length
    ? "players.add"
    : duplicateName === name
      ? "players.really_another"
      : "players.add_another";
  const hint = !isLoaded
    ? "loading"
    : found.length > SHOWN
      ? "players.more"
      : !found.length && (name ? "players.nobody" : teams === true ? "team.none_yet" : "players.none_yet");
  return html`
    <div class="stack">
      <${Field}
        label=${t(mayAdd ? "players.find_or_add" : teams === true ? "team.find" : "players.find")}
        type="search"
        maxlength="80"
        autocomplete="off"
        enterkeyhint="search"
        value=${typed}
        set=${setTyped}
        onKeyDown=${onKeyDown}
      />
      <div class="row">
        ${buttons}
        ${mayAdd && !name && html`<${Button} class="add" onPress=${() => pick(addPlayer({ guest: true }))}>${t("players.guest")}<//>`}
        ${mayAdd && name && html`<${Button} class=${exact.length ? "quiet" : "add"} disabledReason=${objection} onPress=${add}>${t(adding, { name })}<//>`}
      </div>
      <p class="hint" role="status">${hint && t(hint, { name })}</p>
    </div>
  `;
}

/**
 * Says why nobody may be added under this name: the service would refuse it, or it is one that the service gives out.
 * @param {string} name
 */
function reasonAgainst(name) {
  if (/^guest\d+$/.test(foldName(name))) return t("players.guest_name");
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return t("invalid.characters");
  return !/[^\p{Cf}\p{Mn}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name) && t("invalid.needed");
}
