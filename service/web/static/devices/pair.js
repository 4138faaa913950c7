// @ts-check
/** The manager's side of pairing: typing the code that a device shows, or showing it a QR code. */

import { isLocal, QrCode } from "../components/qr-code.js";
import { Problem, request } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { Button, Choices, Field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { showHint } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { useAddress } from "./address.js";

/** @typedef {Api["KeyInput"]["role"] | "members"} Kind */

/** @type {Kind[]} */
const KINDS = ["recorder", "viewer", "members", "manager"];

/** @param {{ onChange: () => void }} props It is called whenever a key may have been made. */
export function PairDevice({ onChange }) {
  const [code, setCode] = useState("");
  const [kind, setKind] = useState(KINDS[0]);
  const [name, setName] = useState("");
  const [shown, show] = useState(/** @type {Api["NewKey"] | null} */ (null));
  const device = { name: name.trim() || term(kind), for_members: kind === "members" };
  const role = kind === "members" ? "viewer" : kind;

  async function approve() {
    if (role === "manager") throw new Problem({ code: "manager_by_code" });
    try {
      await request("POST", "/pairings/approve", { code, role, ...device }).finally(onChange);
    } catch (/** @type {any} */ problem) {
      throw problem.rest.retry_after ? new Problem({ code: "wrong_codes" }) : problem;
    }
    showHint(t("devices.paired", device));
    setCode("");
    setName("");
  }

  const makeKey = async () => show(await request("POST", "/keys", { role, ...device }).finally(onChange));

  return html`
    <section class="panel stack">
      <h2>${t("devices.pair")}</h2>
      <p class="hint">${isLocal(location.origin) ? t("devices.open_elsewhere") : t("devices.open", { address: location.origin })}</p>
      <${Form} submit=${approve}>
        <${Field} class="code-field" label=${t("devices.code")} autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck=${false} required=${role !== "manager"} value=${code} set=${setCode} />
        <${Choices} label=${term("role")} options=${KINDS.map((each) => [each, term(each)])} value=${kind} choose=${setKind} />
        <p class="hint">${t(`devices.${kind}`)}</p>
        <${Field} label=${term("name")} maxlength="80" placeholder=${term(kind)} value=${name} set=${setName} />
        <${Button} class=${role === "manager" ? "" : "primary"}>${t("devices.approve")}<//>
      <//>
      <${Form} submit=${makeKey}><${Button} class=${role === "manager" ? "primary" : ""}>${t("devices.show_code")}<//><//>
      ${shown && html`<${Dialog} title=${shown.name} close=${() => show(null)}><${PairingLink} made=${shown} /><//>`}
    </section>
  `;
}

/** @param {{ made: Api["NewKey"] }} props */
function PairingLink({ made }) {
  const { address, field } = useAddress();
  return html`
    <p>${t("devices.scan")}</p>
    <${QrCode} url="${address}/#key=${made.key}${made.for_members ? "&for=members" : ""}" localWarning=${t("devices.only_here")} />
    ${field}
  `;
}
