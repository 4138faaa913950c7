// @ts-check

import { PairDevice } from "../../devices/pair.js";
import { getAll, request, setApiKey } from "../../lib/api.js";
import { currentSession, refreshSession } from "../../lib/club.js";
import { formatTime, t, term } from "../../lib/i18n.js";
import { keyName } from "../../lib/names.js";
import { useFetch } from "../../lib/use-fetch.js";
import { Button, Checkbox, Field } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { Loading, StaleWarning } from "../../ui/notices.js";
import { html, useEffect, useState } from "../../vendor/htm-preact.js";

const REFRESH_MS = 5000;

/** @param {Api["Key"]} key */
const kindOf = (key) => (key.spare ? t("recovery") : term(key.for_members ? "members" : key.role));

/** @param {Api["Key"]} key */
const lastUse = ({ last_used_at }) =>
  last_used_at
    ? t("devices.last_used", { date: formatTime(last_used_at, { dateStyle: "medium" }) })
    : t("devices.never_used");

/** @param {{ children?: unknown }} props They go above the list, which loads late. */
export function Devices({ children }) {
  const { me } = currentSession();
  const [revoking, setRevoking] = useState(/** @type {Api["Key"] | null} */ (null));
  const [renaming, setRenaming] = useState(/** @type {Api["Key"] | null} */ (null));
  const { value, problem, refresh } = useFetch(() => getAll("/keys"), []);
  const keys = value?.filter((key) => !key.revoked_at);
  const isOnlyManager = !keys?.some((key) => key.role === "manager" && key.id !== me.id);
  const actionOn = (/** @type {Api["Key"]} */ key) => t(key.id === me.id ? "devices.sign_out" : "devices.revoke");

  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  /** @param {Api["Key"]} key */
  async function disconnect(key) {
    if (key.id === me.id) return setApiKey(null);
    await request("DELETE", `/keys/${key.id}`);
    setRevoking(null);
    refresh();
    if (key.spare) refreshSession();
  }

  /** @param {Api["Key"]} key */
  async function rename({ id, name, for_members }) {
    const stored = value?.find((key) => key.id === id)?.name ?? name;
    // A name that is only shown translated stays as it is stored, so that every language can translate it.
    await request("PATCH", `/keys/${id}`, { name: keyName(stored) === name ? stored : name, for_members });
    setRenaming(null);
    refresh();
  }

  const row = (/** @type {Api["Key"]} */ key) => html`
    <li key=${key.id}>
      <span class="grow"><bdi>${keyName(key.name)}</bdi><small>${kindOf(key)}</small><small>${key.id === me.id ? t("devices.this") : lastUse(key)}</small></span>
      <${Button} aria-label="${t("roster.rename")}: ${keyName(key.name)}" onPress=${() => setRenaming({ ...key, name: keyName(key.name) })}>✎<//>
      ${!key.revoked_at && html`<${Button} class="danger" aria-label="${actionOn(key)}: ${keyName(key.name)}" onPress=${() => setRevoking(key)}>${actionOn(key)}<//>`}
    </li>
  `;
  const [rows, revoked] = [keys?.map(row), value?.filter((key) => key.revoked_at && !key.spare).map(row)];
  return html`
    <div class="columns">
      <${PairDevice} onChange=${refresh} />
      ${children}
      <section class="panel stack">
        <h2>${t("manage.devices")}</h2>
        ${rows ? html`<${StaleWarning} problem=${problem} /><ul class="lines device-list">${rows}</ul>` : html`<${Loading} problem=${problem} />`}
        ${Boolean(revoked?.length) && html`<details><summary>${t("devices.gone")}</summary><ul class="lines device-list">${revoked}</ul></details>`}
      </section>
      ${
        renaming &&
        html`
          <${Dialog} title=${t("roster.rename")} close=${() => setRenaming(null)}>
            <${Form} submit=${() => rename(renaming)}>
              <${Field} label=${term("name")} maxlength="80" required value=${renaming.name} set=${(/** @type {string} */ name) => setRenaming({ ...renaming, name })} />
              ${renaming.role === "viewer" && html`<${Checkbox} label=${term("members")} value=${renaming.for_members} set=${(/** @type {boolean} */ for_members) => setRenaming({ ...renaming, for_members })} />`}
              <${Button} class="primary">${t("save")}<//>
            <//>
          <//>
        `
      }
      ${
        revoking &&
        html`
          <${Dialog} title=${keyName(revoking.name)} close=${() => setRevoking(null)}>
            <${Form} submit=${() => disconnect(revoking)}>
              <p>${t(revoking.spare ? "recovery.revoke_how" : "devices.revoke_how")}</p>
              ${revoking.id === me.id && isOnlyManager && html`<p class="warning">${t("devices.only_manager")}</p>`}
              <${Button} class="danger">${actionOn(revoking)}<//>
            <//>
          <//>
        `
      }
    </div>
  `;
}
