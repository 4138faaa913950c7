// @ts-check

import { NextMatch } from "../competitions/called.js";
import { useOpenMatches } from "../competitions/load.js";
import { Debts } from "../components/debts.js";
import { HeadToHead } from "../components/head-to-head.js";
import { History } from "../components/history.js";
import { FoldedNightRange } from "../components/night-range.js";
import { Partners } from "../components/partners.js";
import { Share } from "../components/share.js";
import { Rating, Statistics } from "../components/statistics.js";
import { get, getAll } from "../lib/api.js";
import { playedGames, roster } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { nameOf, peopleOf, titleOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { memberPage } from "../lib/pairing.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";
import { Choices } from "../ui/controls.js";
import { Loading } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** @typedef {{ path: `/players/${string}`, range: Pick<Query<"GET", "/results">, "from" | "to" | "preset"> }} Scope */

const TABS = {
  history: History,
  statistics: Statistics,
  rating: Rating,
  versus: HeadToHead,
  partners: Partners,
  debts: Debts,
};

/** Shows a player. `#/player/ID/OTHER` opens at their games against the other. @param {{ id: string, subpage?: string }} props */
export function Player({ id, subpage: rival }) {
  const path = /** @type {const} */ (`/players/${id}`);
  const [range, setRange] = useHistoryState("range", /** @type {Scope["range"]} */ ({}));
  const [tab, setTab] = useHistoryState("tab", /** @type {keyof TABS} */ (rival ? "versus" : "history"));
  const { value: player, problem } = useFetch(() => get(path), []);
  const playing = useFetch(() => getAll("/games", { status: "playing" }), [], resultChanges());
  const tournaments = useOpenMatches({ player: id });
  if (!player || !tournaments || !(playing.value || playing.problem))
    return html`<main><${Loading} problem=${problem} /></main>`;
  const person = player.counts_as;
  const tabs = Object.keys(TABS).filter((each) => each === tab || isOffered(each, person));
  return html`
    <main class="stack ${tab === "statistics" ? "" : "narrow"}">
      <div class="heading">
        <h1><bdi>${nameOf(id, player.name)}</bdi></h1>
        ${memberPage.value === `player/${id}` && html`<a class="button quiet" href="#/players/me">${t("member.not_me")}</a>`}
        <a class="button" href="#/season/${id}">${t(memberPage.value === `player/${id}` ? "season.own" : "season.open")}</a>
      </div>
      ${player.members && html`<p class="row">${player.members.map((each) => html`<a class="button quiet" href="#/player/${each}"><bdi>${nameOf(each)}</bdi></a>`)}</p>`}
      <${Seat} player=${person} playing=${playing.value ?? []} />
      ${tournaments.map((each) => html`<${NextMatch} ...${each} player=${person} />`)}
      <${Choices} class="tabs" label=${term("player")} options=${tabs.map((each) => [each, t(`player.${each}`)])} value=${tab} choose=${setTab} />
      <${FoldedNightRange} range=${range} set=${setRange} hidden=${["rating", "debts"].includes(tab)} />
      <${TABS[tab]} path=${path} range=${range} player=${person} rival=${rival} />
      <div class="row">${!player.erased && html`<${Share} shows="player" subject=${person} />`}</div>
    </main>
  `;
}

/** @type {(tab: string, person: string) => boolean} */
function isOffered(tab, person) {
  if (tab === "partners") return (roster.value ?? []).some(({ id }) => peopleOf(id).includes(person));
  return tab !== "debts" || playedGames().includes("oicho_kabu");
}

/**
 * Links to the tournament drawn by hand in which this player is seated now, alone or in a team.
 * @param {{ player: string, playing: Game[] }} props
 */
function Seat({ player, playing }) {
  const game = playing.find(
    (each) =>
      each.competition &&
      !each.competition.match &&
      each.players.some(({ id }) => [id, ...peopleOf(id)].includes(player)),
  );
  return (
    game &&
    html`<a class="button primary" href="#/competitions/${game.competition?.id}">${t("cup.seated", { place: titleOf(game) })}</a>`
  );
}
