// @ts-check
/** The manager's buttons on a competition's page: the next step, and the corrections. */

import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Draw } from "./draw.js";
import { DrawRound } from "./draw-round.js";
import { latestOf } from "./load.js";
import { Adjust, Confirm, Decide, Forfeit, Substitute } from "./manager-dialogs.js";
import { isDecided } from "./stages.js";
import { drawLabel } from "./titles.js";

/** @param {{ data: import("./load.js").CompetitionData, refresh: () => void, openMatch: (id: string) => void }} props */
export function ManagerActions({ data, refresh, openMatch }) {
  const { competition, next, rounds, draws, matches, standings } = data;
  const [open, setOpen] = useState(/** @type {{ Component: unknown, [more: string]: unknown } | null} */ (null));
  const path = /** @type {const} */ (`/competitions/${competition.id}`);
  const [isLeague, isPlanned] = [competition.format === "league", Boolean(competition.stages)];
  const [round, draw] = [latestOf(rounds), latestOf(draws)];

  /** @type {(Component: unknown, props?: object) => () => void} */
  const opening = (Component, props) => () => setOpen({ Component, ...props });
  /** @type {(name: string, send: () => Promise<unknown>) => unknown} */
  const confirmed = (name, send) => html`<${Button} onPress=${opening(Confirm, { name, send })}>${t(name)}<//>`;
  /** Closes it, or asks first if that finds some level for first. */
  const close = () =>
    request("POST", `${path}/close`).catch((problem) => {
      if (problem.code !== "tie_at_cut") throw problem;
      setTimeout(opening(Decide, { players: problem.players }));
    });
  const isEarly = isPlanned && next.step === "draw" && t("cup.close_early");
  const closing = opening(Confirm, { name: "cup.close", about: isEarly, send: close });
  const removal = confirmed("cup.remove", () => request("DELETE", path).then(() => location.replace("#/competitions")));
  const dialog = open && html`<${open.Component} ...${open} data=${data} close=${() => [setOpen(null), refresh()]} />`;
  if (competition.closed)
    return html`<div class="row">${confirmed("cup.reopen", () => request("DELETE", `${path}/close`))}${removal}</div>${dialog}`;

  /** Returns the main button's label, and what it does. @returns {[string, (() => void)?]} */
  function nextStep() {
    if (next.step === "draw")
      return [drawLabel(data), opening(isPlanned ? Draw : DrawRound, { round: next.round, isFinal: next.is_final })];
    if (next.step === "decide" && next.matches.length) return [t("cup.rule"), () => openMatch(next.matches[0])];
    if (next.step === "decide") return [t("cup.decide"), opening(Decide, { players: next.players })];
    if (next.step === "close") return [t("cup.close"), closing];
    const left = matches.filter((match) => !isDecided(match)).length;
    return [isPlanned ? t("cup.to_play", { count: left }) : t("cup.playing", { count: standings.open_games })];
  }
  const [label, onPress] = nextStep();
  const notYet = next.step === "play" && t("refused.round_unfinished");
  const mayForfeit = round?.tables.some(({ status, players }) => status === "playing" && players.length === 2);
  return html`
    ${!isLeague && html`<${Button} class="primary start" disabledReason=${notYet} onPress=${onPress}>${label}<//>`}
    <details>
      <summary>${t("cup.more")}</summary>
      <div class="row">
        <a class="button" href="#${path}/edit">${t(isLeague ? "cup.edit" : "cup.edit_entrants")}</a>
        <${Button} disabledReason=${!standings.items.length && t("nothing_yet")} onPress=${opening(Adjust)}>${t("cup.adjust")}<//>
        ${draw && html`<${Button} onPress=${opening(Substitute)}>${t("cup.substitute")}<//>`}
        ${mayForfeit && html`<${Button} onPress=${opening(Forfeit)}>${t("cup.forfeit")}<//>`}
        ${round && confirmed("cup.take_back", () => request("DELETE", `${path}/rounds/${round.id}`))}
        ${draw && confirmed("cup.take_back_draw", () => request("DELETE", `${path}/draws/${draw.id}`))}
        ${round && next.step === "close" && html`<${Button} onPress=${opening(DrawRound, { round: { table_size: competition.plan?.table_size } })}>${t("cup.one_more")}<//>`}
        ${(isLeague || next.step === "draw") && html`<${Button} onPress=${closing}>${t("cup.close")}<//>`}
        ${removal}
      </div>
      ${draw && html`<p class="hint">${t("cup.match_how")}</p>`}
    </details>
    ${dialog}
  `;
}
