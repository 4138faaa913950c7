// @ts-check

import { t } from "../../lib/i18n.js";
import { useSignal } from "../../lib/signal.js";
import { storedSignal } from "../../lib/storage.js";
import { Checkbox } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/**
 * Whether this device also asks for face-down cards as they are dealt, and for fields that nobody backs.
 * @typedef {{ seen?: boolean, unbacked?: boolean }} Wanted
 */

/** Released devices have it under this name. @type {import("../../lib/signal.js").Signal<Wanted | null>} */
export const preferences = storedSignal("oicho_kabu habits");

export function Preferences() {
  const wanted = useSignal(preferences) ?? {};
  return /** @type {const} */ (["seen", "unbacked"]).map((name) => {
    const set = (/** @type {boolean} */ value) => preferences.set({ ...wanted, [name]: value });
    return html`<${Checkbox} label=${t(`kabu.preference.${name}`)} value=${wanted[name]} set=${set} />`;
  });
}
