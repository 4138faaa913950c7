// @ts-check

import { QrCode } from "../../components/qr-code.js";
import { getAll, request, setApiKey } from "../../lib/api.js";
import { currentSession } from "../../lib/club.js";
import { formatTime, t, term } from "../../lib/i18n.js";
import { keyName } from "../../lib/names.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button, Choices, Field } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";

/** @typedef {Api["KeyInput"]["role"] | "members"} Kind */

/** Members' phones share one viewer's key. Their link differs only in where it leads. @type {Kind[]} */
const KINDS = ["recorder", "viewer", "members", "manager"];

export function Devices() {
  const { me } = currentSession();
  const [{ name, kind }, setDevice] = useState({ name: "", kind: KINDS[0] });
  const [paired, setPaired] = useState(/** @type {Api["NewKey"] | null} */ (null));
  const [revoking, setRevoking] = useState(/** @type {Api["Key"] | null} */ (null));
  const [renaming, setRenaming] = useState(/** @type {Api["Key"] | null} */ (null));
  const { value, problem, refresh } = useFetch(() => getAll("/keys"), []);
  const keys = value?.filter((key) => !key.revoked_at);
  const isOnlyManager = !keys?.some((key) => key.role === "manager" && key.id !== me.id);
  const actionOn = (/** @type {Api["Key"]} */ key) => t(key.id === me.id ? "devices.sign_out" : "devices.revoke");

  async function pair() {
    setPaired(
      await request("POST", "/keys", { name: name.trim() || term(kind), role: kind === "members" ? "viewer" : kind }),
    );
    refresh();
  }

  /** @param {Api["Key"]} key */
  async function disconnect(key) {
    if (key.id === me.id) return setApiKey(null);
    await request("DELETE", `/keys/${key.id}`);
    setRevoking(null);
    refresh();
  }

  /** @param {Api["Key"]} key */
  async function rename({ id, name }) {
    const isChanged = !value?.some((key) => key.id === id && keyName(key.name) === name);
    if (isChanged) await request("PATCH", `/keys/${id}`, { name });
    setRenaming(null);
    refresh();
  }

  const row = (/** @type {Api["Key"]} */ key) => html`
    <li key=${key.id}>
      <span class="grow"><bdi>${keyName(key.name)}</bdi><small>${term(key.role)} · ${formatTime(key.created_at, { dateStyle: "medium" })}</small></span>
      <${Button} aria-label="${t("roster.rename")}: ${keyName(key.name)}" onPress=${() => setRenaming({ ...key, name: keyName(key.name) })}>✎<//>
      ${!key.revoked_at && html`<${Button} class="danger" aria-label="${actionOn(key)}: ${keyName(key.name)}" onPress=${() => setRevoking(key)}>${actionOn(key)}<//>`}
    </li>
  `;
  const [rows, revoked] = [keys?.map(row), value?.filter((key) => key.revoked_at).map(row)];
  return html`
    <div class="columns">
      <section class="panel stack">
        <h2>${t("devices.pair")}</h2>
        <${Form} submit=${pair}>
          <${Choices} label=${term("role")} options=${KINDS.map((each) => [each, term(each)])} value=${kind} choose=${(/** @type {Kind} */ chosen) => setDevice({ name, kind: chosen })} />
          <p class="hint">${t(`devices.${kind}`)}</p>
          <${Field} label=${term("name")} maxlength="80" value=${name} set=${(/** @type {string} */ typed) => setDevice({ name: typed, kind })} />
          <${Button} class="primary">${t("devices.show_code")}<//>
        <//>
      </section>
      <section class="panel stack">
        <h2>${t("manage.devices")}</h2>
        ${rows ? html`<${StaleWarning} problem=${problem} /><ul class="lines roomy">${rows}</ul>` : html`<${Loading} problem=${problem} />`}
        ${Boolean(revoked?.length) && html`<details><summary>${t("devices.gone")}</summary><ul class="lines roomy">${revoked}</ul></details>`}
      </section>
      ${
        renaming &&
        html`
          <${Dialog} title=${t("roster.rename")} close=${() => setRenaming(null)}>
            <${Form} submit=${() => rename(renaming)}>
              <${Field} label=${term("name")} maxlength="80" required value=${renaming.name} set=${(/** @type {string} */ name) => setRenaming({ ...renaming, name })} />
              <${Button} class="primary">${t("save")}<//>
            <//>
          <//>
        `
      }
      ${
        paired &&
        html`
          <${Dialog} title=${paired.name} close=${() => setPaired(null)}>
            <${PairingCode} fragment=${`key=${paired.key}${kind === "members" ? "&for=members" : ""}`} />
          <//>
        `
      }
      ${
        revoking &&
        html`
          <${Dialog} title=${keyName(revoking.name)} close=${() => setRevoking(null)}>
            <${Form} submit=${() => disconnect(revoking)}>
              <p>${t("devices.revoke_how")}</p>
              ${revoking.id === me.id && isOnlyManager && html`<p class="warning">${t("devices.only_manager")}</p>`}
              <${Button} class="danger">${actionOn(revoking)}<//>
            <//>
          <//>
        `
      }
    </div>
  `;
}

/** @param {{ fragment: string }} props */
function PairingCode({ fragment }) {
  const [address, setAddress] = useState(location.origin);
  const origin = address
    .trim()
    .replace(/^(?!https?:)/i, "http://")
    .replace(/\/+$/, "");

  return html`
    <p>${t("devices.scan")}</p>
    <${QrCode} url="${origin}/#${fragment}" localWarning=${t("devices.only_here")} />
    <${Field} label=${t("devices.address")} value=${address} set=${setAddress} />
  `;
}
