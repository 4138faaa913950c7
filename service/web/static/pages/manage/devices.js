import { html, useState } from "../../vendor/htm-preact.js";
import { getAll, request, signOut } from "../../lib/api.js";
import { night, t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/reading.js";
import { Choices, Dialog, Field, Form, Waiting } from "../../lib/ui.js";

const ROLES = ["recorder", "viewer", "manager"];

export function Devices({ me }) {
  const [device, setDevice] = useState({ name: "", role: "recorder" });
  const [paired, setPaired] = useState(null);
  const [revoking, setRevoking] = useState(null);
  const keys = useRead(() => getAll("/keys"), [paired, revoking]);
  const pair = () =>
    request("POST", "/keys", { ...device, name: device.name.trim() || term(device.role) }).then(setPaired);
  const revoke = () =>
    revoking.id === me.id ? signOut() : request("DELETE", `/keys/${revoking.id}`).then(() => setRevoking(null));

  return html`
    <div class="columns">
      <section class="panel stack">
        <h2>${t("devices.pair")}</h2>
        <${Form} submit=${pair}>
          <${Choices}
            label=${term("role")}
            options=${ROLES.map((role) => [role, term(role)])}
            value=${device.role}
            choose=${(role) => setDevice({ ...device, role })}
          />
          <p class="hint">${t(`devices.${device.role}`)}</p>
          <${Field}
            label=${term("name")}
            maxlength="80"
            value=${device.name}
            set=${(name) => setDevice({ ...device, name })}
          />
          <button class="primary">${t("devices.show_code")}</button>
        <//>
      </section>
      <section class="panel stack">
        <h2>${t("manage.devices")}</h2>
        ${
          !keys.value
            ? html`
                <${Waiting} ...${keys} />
              `
            : html`
                <ul class="lines roomy">
                  ${keys.value
                    .filter((key) => !key.revoked_at)
                    .map((key) => {
                      const action = t(key.id === me.id ? "devices.sign_out" : "devices.revoke");
                      return html`
                        <li key=${key.id}>
                          <span>
                            <bdi>${key.name}</bdi>
                            <small>${term(key.role)} · ${night(key.created_at)}</small>
                          </span>
                          <button
                            class="danger"
                            aria-label="${action}: ${key.name}"
                            onClick=${() => setRevoking({ ...key, action })}
                          >
                            ${action}
                          </button>
                        </li>
                      `;
                    })}
                </ul>
              `
        }
      </section>
      ${
        paired &&
        html`
          <${Dialog} title=${paired.name} close=${() => setPaired(null)}><${Code} secret=${paired.key} /><//>
        `
      }
      ${
        revoking &&
        html`
          <${Dialog} title=${revoking.name} close=${() => setRevoking(null)}>
            <${Form} submit=${revoke}>
              <p>${t("devices.revoke_how")}</p>
              <button class="danger">${revoking.action}</button>
            <//>
          <//>
        `
      }
    </div>
  `;
}

function Code({ secret }) {
  const [address, setAddress] = useState(location.origin);
  const link = `${address
    .trim()
    .replace(/^(?!https?:)/i, "http://")
    .replace(/\/+$/, "")}/#key=${secret}`;
  const code = useRead(() => request("POST", "/qr", { text: link }), [link]);
  return html`
    <p>${t("devices.scan")}</p>
    ${
      code.value
        ? html`
            <img class="qr" src=${code.value.image} alt=${t("devices.qr")} />
          `
        : html`
            <${Waiting} ...${code} />
          `
    }
    <code>${link}</code>
    ${
      /\/\/(localhost|127\.|\[::1\])/.test(link) &&
      html`
        <p class="unsaved">${t("devices.only_here")}</p>
      `
    }
    <${Field} label=${t("devices.address")} value=${address} set=${setAddress} />
  `;
}
