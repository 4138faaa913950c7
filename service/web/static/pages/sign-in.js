// @ts-check

import { Kept } from "../components/sync-status.js";
import { key, wasDisconnected } from "../lib/api.js";
import { session } from "../lib/club.js";
import { explain } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { accept, check, invitationIn } from "../lib/pairing.js";
import { useSignal } from "../lib/signal.js";
import { useRead } from "../lib/use-fetch.js";
import { Field, Key } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

/** @param {{ children?: unknown }} props */
const Door = ({ children }) => html`
  <main class="sign-in stack">
    <img src=${new URL("../icon.svg", import.meta.url)} alt="" />
    <h1>Scorekeeper</h1>
    ${children}
  </main>
`;

export function SignIn() {
  const [typed, setTyped] = useState("");
  async function submit() {
    const invitation = invitationIn(typed);
    const start = accept(invitation, await check(invitation));
    if (location.hash.length <= 2) location.replace(start);
  }
  return html`
    <${Door}>
      ${useSignal(wasDisconnected) && html`<p class="warning" role="alert">${t("sign_in.disconnected")}</p>`}
      <p>${t("sign_in.how")}</p>
      <${Form} submit=${submit}>
        <${Field} label=${t("sign_in.key")} autocomplete="off" autocapitalize="none" required value=${typed} set=${setTyped} />
        <${Key} class="primary">${t("sign_in")}<//>
      <//>
      <${Kept} />
    <//>
  `;
}

/**
 * A pairing link was opened. It is checked first, and a manager's browser asks before it gives up its key.
 * @param {{ invitation: import("../lib/pairing.js").Invitation, done: (place: string) => void }} props
 */
export function Pairing({ invitation, done }) {
  const { value: holder, problem } = useRead(() => check(invitation), [invitation]);
  const mine = useSignal(session)?.me;
  const isOther = Boolean(useSignal(key)) && key.value !== invitation.secret;
  const mustAsk = isOther && (mine?.role ?? "manager") === "manager";
  const pair = () => holder && done(accept(invitation, holder));
  useEffect(() => void (mustAsk || pair()), [holder, mustAsk]);
  const stay = html`<${Key} class="primary" press=${() => done("#/")}>${t(key.value ? "pairing.keep" : "ok")}<//>`;
  if (!holder) {
    const text = problem ? explain(problem) : t("loading");
    return html`<${Door}><p class=${problem && "warning"} role="alert">${text}</p>${problem && stay}<//>`;
  }
  return html`
    <${Door}>
      ${
        mustAsk &&
        mine &&
        html`
          <p class="warning">${t("pairing.replace", { name: holder.name, role: term(holder.role) })}</p>
          ${stay}
          <${Key} class="danger" press=${pair}>${t("pairing.switch")}<//>
        `
      }
    <//>
  `;
}
