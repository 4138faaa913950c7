// @ts-check

import { ChosenPlayers } from "../components/chosen-players.js";
import { PlayerPicker } from "../components/player-picker.js";
import { RulesForm } from "../components/rules-form.js";
import { NightField } from "../components/setup.js";
import { TeamPicker } from "../components/team-picker.js";
import { TotalsOfNewGame } from "../components/totals.js";
import { MAX_SEATED } from "../forecast/shared.js";
import { gameOptions } from "../games/index.js";
import { newId, now } from "../lib/api.js";
import { currentSession, eveningOf, nightOf, playedGames } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { isEqual } from "../lib/lists.js";
import { peopleOf, titleOf } from "../lib/names.js";
import { previewGame, startGame } from "../recording/create.js";
import { optimisticGame } from "../recording/game-cache.js";
import { nightName, wayOf } from "../recording/paper.js";
import { Button, Choices, Field } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { Forbidden } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @param {{ id?: string }} props `id` is of a game from paper, whose set-up this one starts from. */
export function NewGame({ id }) {
  const { me, club } = currentSession();
  const [earlier] = useState(id ? optimisticGame(id) : null);
  const like = earlier?.game;
  const [type, setType] = useState(
    like?.game_type ?? playedGames().find((each) => each === localStorage.getItem("game_type")) ?? playedGames()[0],
  );
  const [table, setTable] = useState(like ? (like.table ?? "") : (localStorage.getItem("table") ?? ""));
  const [players, setPlayers] = useState(like?.players ?? []);
  const [rules, setRules] = useState(like ? rulesAfter(like) : {});
  const [isTeams, setTeams] = useState(
    like ? peopleOf(like.players[0].id).length > 0 : localStorage.getItem("sides") === "teams",
  );
  const [chosenWay, setWay] = useState(earlier ? wayOf(earlier) : "live");
  const [night, setNight] = useState(like?.night ?? nightOf(now()));
  const [awaitingTotals, askTotals] = useState(/** @type {Game | null} */ (null));
  const ways = type === "cacho" ? ["live", "sheet", "totals"] : ["live", "totals"];
  const way = ways.includes(chosenWay) ? chosenWay : "live";
  if (me.role === "viewer") return html`<${Forbidden} />`;

  function start() {
    const playedBy = { ...(rules[type] ?? club.rules[type]), ...(way === "sheet" && { turns: "free" }) };
    const setup = { game_type: type, players, rules: playedBy, table: table.trim() || null };
    const game = previewGame(setup, newId(), way === "live" ? now() : eveningOf(night));
    (way === "totals" ? askTotals : startGame)(game);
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
  const summary = [
    titleOf({ game_type: type, table: table.trim() }),
    t(isEqual(rules[type] ?? club.rules[type], club.rules[type]) ? "new.house_rules" : "new.own_rules"),
    way !== "live" && t(`new.${way}`),
    way === "live" ? t("tonight") : night && nightName(night),
  ];
  return html`
    <main class="stack narrow new-game">
      <h1>${t("new_game")}</h1>
      <${Choices} class="row big" label=${t("new.game")} options=${gameOptions(type)} value=${type} choose=${setType} />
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
          ${way !== "live" && html`<${NightField} value=${night} set=${setNight} />`}
        </section>
        <div class="start-bar">
          <small>${summary.filter(Boolean).join(" · ")}</small>
          <${Button} class="primary" disabledReason=${disabledReason}>${t("new.start")}<//>
        </div>
      <//>
      ${awaitingTotals && html`<${TotalsOfNewGame} game=${awaitingTotals} close=${() => askTotals(null)} />`}
    </main>
  `;
}

/**
 * Returns a paper game's rules, without the free turns that copying its sheet needed.
 * @type {(game: Game) => Partial<Api["ClubRules"]>}
 */
const rulesAfter = (game) =>
  game.game_type === "cacho"
    ? { cacho: { ...game.rules, turns: currentSession().club.rules.cacho.turns } }
    : { oicho_kabu: game.rules };
