// @ts-check

import { ChosenPlayers } from "../components/chosen-players.js";
import { PlayerPicker } from "../components/player-picker.js";
import { RulesForm } from "../components/rules-form.js";
import { TeamPicker } from "../components/team-picker.js";
import { MAX_SEATED } from "../forecast/shared.js";
import { gameOptions } from "../games/index.js";
import { now } from "../lib/api.js";
import { currentSession, eveningOf, nightOf } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { startGame } from "../recording/create.js";
import { Button, Choices, Field } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { Forbidden } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";

export function NewGame() {
  const { me, club } = currentSession();
  const [type, setType] = useState(/** @type {Game["game_type"]} */ (localStorage.getItem("game_type") ?? "cacho"));
  const [table, setTable] = useState(localStorage.getItem("table") ?? "");
  const [players, setPlayers] = useState(/** @type {Api["Named"][]} */ ([]));
  const [rules, setRules] = useState(/** @type {Partial<Api["ClubRules"]>} */ ({}));
  const [isTeams, setTeams] = useState(localStorage.getItem("sides") === "teams");
  const [chosenWay, setWay] = useState("live");
  const [night, setNight] = useState(nightOf(now()));
  const ways = type === "cacho" ? ["live", "sheet", "totals"] : ["live", "totals"];
  const way = ways.includes(chosenWay) ? chosenWay : "live";
  if (me.role === "viewer") return html`<${Forbidden} />`;

  function start() {
    const playedBy = { ...(rules[type] ?? club.rules[type]), ...(way === "sheet" && { turns: "free" }) };
    const paper = way === "live" ? {} : { start: eveningOf(night), subpage: way === "totals" ? "/totals" : "" };
    startGame({ game_type: type, players, rules: playedBy, table: table.trim() || null }, paper);
    localStorage.setItem("sides", isTeams ? "teams" : "people");
    localStorage.setItem("game_type", type);
    localStorage.setItem("table", table);
  }

  /** @param {Api["Named"]} player */
  function toggle(player) {
    const others = players.filter(({ id }) => id !== player.id);
    setPlayers(others.length < players.length ? others : [...players, player]);
  }

  const disabledReason = (players.length < 2 || players.length > MAX_SEATED) && t("new.how_many", { most: MAX_SEATED });
  return html`
    <main class="stack narrow">
      <h1>${t("new_game")}</h1>
      <${Choices} class="row big" label=${t("new.game")} options=${gameOptions()} value=${type} choose=${setType} />
      <section class="panel stack">
        <h2>${t("new.who")}</h2>
        <${Choices}
          class="tabs"
          label=${t("new.sides")}
          options=${[[false, t("new.people")], [true, t("new.teams")]]}
          value=${isTeams}
          choose=${(/** @type {boolean} */ teams) => teams !== isTeams && [setTeams(teams), setPlayers([])]}
        />
        <${isTeams ? TeamPicker : PlayerPicker} mayAdd chosen=${players.map(({ id }) => id)} pick=${toggle} />
        <${ChosenPlayers} players=${players} remove=${toggle} />
      </section>
      <${Form} submit=${() => disabledReason || start()}>
        <section class="panel stack">
          <h2>${term("rules")}</h2>
          <${RulesForm} key=${type} type=${type} rules=${rules[type] ?? club.rules[type]} set=${(/** @type {object} */ chosen) => setRules({ ...rules, [type]: chosen })} />
          <${Field} label=${term("table")} maxlength="80" value=${table} set=${setTable} />
        </section>
        <section class="panel stack">
          <${Choices} class="tabs" label=${t("new.way")} options=${ways.map((each) => [each, t(`new.${each}`)])} value=${way} choose=${setWay} />
          ${way !== "live" && html`<${Field} label=${t("preview.night")} type="date" required min="1900-01-02" max=${nightOf(now())} data-error=${t("invalid.date")} value=${night} set=${setNight} />`}
        </section>
        <${Button} class="primary start" disabledReason=${disabledReason}>${t("new.start")}<//>
      <//>
    </main>
  `;
}
