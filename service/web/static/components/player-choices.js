// @ts-check

import { nameIn } from "../lib/names.js";
import { Choices } from "../ui/controls.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";

/**
 * Shows a button for each player, to choose whose turn, deal or bet it is. A long list scrolls to the selected one.
 * @param {{ game: Game, label: string, players: string[], value?: string, choose: (player: string) => void }} props
 */
export function PlayerChoices({ game, players, ...rest }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => holder.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
    [rest.value],
  );
  const options = players.map((player) => [player, html`<bdi>${nameIn(game, player)}</bdi>`]);
  return html`<div ref=${holder}><${Choices} class="strip" options=${options} ...${rest} /></div>`;
}
