// @ts-check

import { t } from "../lib/i18n.js";
import { Field } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";

/** Returns the address for other devices to open, which at first is this page's, and the field that changes it. */
export function useAddress() {
  const [typed, setTyped] = useState(location.origin);
  const address = typed
    .trim()
    .replace(/^(?!https?:)/i, "http://")
    .replace(/\/+$/, "");
  return { address, field: html`<${Field} label=${t("devices.address")} value=${typed} set=${setTyped} />` };
}
