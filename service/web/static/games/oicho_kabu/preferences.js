// @ts-check

import { t } from "../../lib/i18n.js";
import { useSignal } from "../../lib/signal.js";
import { stored } from "../../lib/storage.js";
import { Check } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/** What this device asks about, beyond what decides the chips. @typedef {{ seen?: boolean, unbacked?: boolean }} Asks */

/** @type {import("../../lib/signal.js").Signal<Asks | null>} */
export const habits = stored("oicho_kabu habits");

export function Habits() {
  const asks = useSignal(habits) ?? {};
  return /** @type {const} */ (["seen", "unbacked"]).map((name) => {
    const set = (/** @type {boolean} */ value) => habits.set({ ...asks, [name]: value });
    return html`<${Check} label=${t(`kabu.habit.${name}`)} value=${asks[name]} set=${set} />`;
  });
}
