// @ts-check

import { t } from "../lib/i18n.js";
import { isEqual, toggled } from "../lib/lists.js";
import { peopleOf } from "../lib/names.js";
import { addPlayer } from "../recording/create.js";
import { allPlayers } from "../recording/game-cache.js";
import { Button } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";
import { PlayerPicker } from "./player-picker.js";

/**
 * Lets the user pick an existing team, or build one from people. If those people are a team already, it picks that one.
 * @param {{ pick: (team: Api["Named"]) => void, except?: string[], chosen?: string[], beside?: string[] }} props
 *   `beside` are the teams that it would play against, whose people it can't have.
 */
export function TeamPicker({ pick, except = [], chosen, beside = chosen ?? except }) {
  const [members, setMembers] = useState(/** @type {string[] | null} */ (null));
  const taken = beside.flatMap(peopleOf);
  const teams = allPlayers().filter((each) => each.members && !each.merged_into && !each.erased);
  if (!members) {
    const clashing = teams.filter(
      ({ id }) => !beside.includes(id) && peopleOf(id).some((each) => taken.includes(each)),
    );
    return html`
      <${PlayerPicker} key="teams" teams pick=${pick} chosen=${chosen} except=${[...except, ...clashing.map(({ id }) => id)]} />
      <${Button} class="add" onPress=${() => setMembers([])}>${t("team.new")}<//>
    `;
  }
  const seat = () => {
    pick(teams.find(({ id }) => isEqual(peopleOf(id).sort(), [...members].sort())) ?? addPlayer({ members }));
    setMembers(null);
  };
  return html`
    <${PlayerPicker} key="people" mayAdd chosen=${members} except=${taken} pick=${(/** @type {Api["Named"]} */ { id }) => setMembers(toggled(members, id))} />
    <div class="row fill">
      <${Button} onPress=${() => setMembers(null)}>${t("cancel")}<//>
      <${Button} class="primary" disabledReason=${(members.length < 2 || members.length > 4) && t("team.how_many")} onPress=${seat}>${t("team.seat")}<//>
    </div>
  `;
}

/**
 * Picks a player for another seat in this game: a team among teams, and a person among people.
 * @param {{ game: Game }} props
 */
export function SeatPicker({ game, ...rest }) {
  const isTeams = allPlayers().some(({ id, members }) => members && id === game.players[0].id);
  return html`<${isTeams ? TeamPicker : PlayerPicker} mayAdd ...${rest} />`;
}
