// @ts-check

import { RefusedWrites } from "../components/refused-writes.js";
import { apiKey, wasDisconnected } from "../lib/api.js";
import { session } from "../lib/club.js";
import { errorMessage } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { acceptInvitation, checkInvitation, parseInvitation } from "../lib/pairing.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button, Field } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

/** @param {{ children?: unknown }} props */
const SignInLayout = ({ children }) => html`
  <main class="sign-in stack">
    <img src=${new URL("../icon.svg", import.meta.url)} alt="" />
    <h1>Scorekeeper</h1>
    ${children}
  </main>
`;

export function SignIn() {
  const [typed, setTyped] = useState("");
  async function submit() {
    const invitation = parseInvitation(typed);
    const start = acceptInvitation(invitation, await checkInvitation(invitation));
    if (location.hash.length <= 2) location.replace(start);
  }
  return html`
    <${SignInLayout}>
      ${useSignal(wasDisconnected) && html`<p class="warning" role="alert">${t("sign_in.disconnected")}</p>`}
      <p>${t("sign_in.how")}</p>
      <${Form} submit=${submit}>
        <${Field} label=${t("sign_in.key")} autocomplete="off" autocapitalize="none" required value=${typed} set=${setTyped} />
        <${Button} class="primary">${t("sign_in")}<//>
      <//>
      <${RefusedWrites} />
    <//>
  `;
}

/**
 * Checks a pairing link and signs in with it. A manager's browser asks first, since it would lose its key.
 * @param {{ invitation: import("../lib/pairing.js").Invitation, done: (hash: string) => void }} props
 */
export function Pairing({ invitation, done }) {
  const { value: holder, problem } = useFetch(() => checkInvitation(invitation), [invitation]);
  const mine = useSignal(session)?.me;
  const isOther = Boolean(useSignal(apiKey)) && apiKey.value !== invitation.secret;
  const mustAsk = isOther && (mine?.role ?? "manager") === "manager";
  const pair = () => holder && done(acceptInvitation(invitation, holder));
  useEffect(() => void (mustAsk || pair()), [holder, mustAsk]);
  const stay = html`<${Button} class="primary" onPress=${() => done("#/")}>${t(apiKey.value ? "pairing.keep" : "ok")}<//>`;
  if (!holder) {
    const text = problem ? errorMessage(problem) : t("loading");
    return html`<${SignInLayout}><p class=${problem && "warning"} role="alert">${text}</p>${problem && stay}<//>`;
  }
  return html`
    <${SignInLayout}>
      ${
        mustAsk &&
        mine &&
        html`
          <p class="warning">${t("pairing.replace", { name: holder.name, role: term(holder.role) })}</p>
          ${stay}
          <${Button} class="danger" onPress=${pair}>${t("pairing.switch")}<//>
        `
      }
    <//>
  `;
}
