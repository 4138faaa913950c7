// @ts-check
/** One match: its games, its rulings, and what a manager can decide about it. */

import { newId, request } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { Button, Choices, Field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Invalid } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { PlayButton } from "./called.js";
import { matchCard, TableCard } from "./cards.js";
import { namesOf } from "./tables.js";
import { matchName } from "./titles.js";

/**
 * @typedef {{ data: import("./load.js").CompetitionData, match: Api["Match"] }} Props
 * @typedef {Props & { path: `/competitions/${string}/matches/${string}`, done: () => void }} StepProps
 */

/** Says why a match needs a ruling, and who should be in it. @param {Props} props */
export function conflictText({ data: { competition, matches }, match }) {
  const earlier = matches.find(({ id }) => id === match.conflict?.because) ?? match;
  const sidesOf = (/** @type {Api["Match"]} */ { sides }) => namesOf(sides.flatMap(({ player }) => player ?? []));
  return t("match.conflict_how", {
    earlier: matchName(competition, earlier),
    sides: sidesOf(earlier),
    match: matchName(competition, match),
    played: sidesOf(match),
    should_be: namesOf(match.conflict?.should_be ?? []) || t("match.nobody"),
  });
}

/** @param {Props & { close: () => void }} props */
export function MatchDialog({ data, match, close }) {
  const { competition } = data;
  const [step, setStep] = useState(/** @type {{ Step: unknown, [more: string]: unknown } | null} */ (null));
  const mayChange = currentSession().me.role === "manager" && !competition.closed;
  const games = match.games.map(
    (id, index) => html`<a class="button" href="#/games/${id}">${t("match.game_n", { number: index + 1 })}</a>`,
  );
  const rulings = match.rulings.map(
    (ruling) => html`
      <li key=${ruling.id}>
        <bdi>${describeRuling(ruling)}</bdi>
        ${mayChange && html`<${Button} class="quiet" onPress=${() => setStep({ Step: TakeBack, ruling })}>${t("match.take_back")}<//>`}
      </li>
    `,
  );
  const offers = match.may_rule.map(
    (kind) => html`<${Button} onPress=${() => setStep({ Step: Ruling, kind })}>${t(`ruling.${kind}`)}<//>`,
  );
  const isBusy = match.status === "ready" && match.game_in_play;
  const overview = html`
    ${isBusy && html`<a class="button" href="#/games/${match.game_in_play}">${t("match.other_game")}</a>`}
    <div class="row fill"><${PlayButton} competition=${competition} match=${match} />${games}</div>
    ${rulings.length > 0 && html`<ul class="lines">${rulings}</ul>`}
    ${mayChange && html`<div class="row fill">${offers}${match.next_game && html`<${Button} onPress=${() => setStep({ Step: Move })}>${t("match.move")}<//>`}</div>`}
  `;
  const path = `/competitions/${competition.id}/matches/${match.id}`;
  return html`
    <${Dialog} title=${matchName(competition, match)} close=${close}>
      <div class="seating"><${TableCard} ...${matchCard(match, competition.game_type)} /></div>
      ${match.conflict && html`<p class="warning">${conflictText({ data, match })}</p>`}
      ${step ? html`<${step.Step} ...${step} data=${data} match=${match} path=${path} done=${close} />` : overview}
    <//>
  `;
}

/** @param {Api["Ruling"]} ruling */
function describeRuling({ kind, winner, note }) {
  const what = t(`ruling.${kind}_made`, { name: winner ? nameOf(winner) : t("match.nobody") });
  return note ? `${what} ${note}` : what;
}

/** @param {StepProps & { kind: Api["NewRuling"]["kind"] }} props */
function Ruling({ match, path, done, kind }) {
  const [ruling, setRuling] = useState(/** @returns {Api["NewRuling"]} */ () => ({ id: newId(), kind }));
  const hasWinner = kind === "walkover" || kind === "roll_off";
  const sides = match.sides.map(({ player }) => [player, html`<bdi>${nameOf(player)}</bdi>`]);
  const options = kind === "walkover" ? [...sides, [null, t("ruling.nobody_came")]] : sides;
  return html`
    <${Form} submit=${() => request("POST", `${path}/rulings`, ruling).then(done)}>
      <p>${t(`ruling.${kind}_how`)}</p>
      ${hasWinner && html`<${Choices} class="row fill" label=${t("ruling.winner")} options=${options} value=${ruling.winner} choose=${(/** @type {string | null} */ winner) => setRuling({ ...ruling, winner })} />`}
      ${hasWinner && ruling.winner === undefined && html`<${Invalid} text=${t("ruling.pick")} />`}
      <${Field} label=${t("ruling.note")} maxlength="200" value=${ruling.note} set=${(/** @type {string} */ note) => setRuling({ ...ruling, note })} />
      <div class="row fill pinned"><${Button} class="primary">${t("save")}<//></div>
    <//>
  `;
}

/** @param {StepProps & { ruling: Api["Ruling"] }} props */
const TakeBack = ({ path, done, ruling }) => html`
  <${Form} submit=${() => request("DELETE", `${path}/rulings/${ruling.id}`).then(done)}>
    <p><bdi>${describeRuling(ruling)}</bdi></p>
    <p class="hint">${t("match.take_back_how")}</p>
    <${Button} class="primary">${t("match.take_back")}<//>
  <//>
`;

/** @param {StepProps} props */
function Move({ match, path, done }) {
  const [table, setTable] = useState(match.table ?? "");
  return html`
    <${Form} submit=${() => request("PATCH", path, { table }).then(done)}>
      <${Field} label=${term("table")} required maxlength="80" value=${table} set=${setTable} />
      <${Button} class="primary">${t("save")}<//>
    <//>
  `;
}
