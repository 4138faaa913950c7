// @ts-check

import { RefusedWrites } from "../components/refused-writes.js";
import { ShortCode } from "../devices/short-code.js";
import { apiKey, wasDisconnected } from "../lib/api.js";
import { session } from "../lib/club.js";
import { errorMessage } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { keyName } from "../lib/names.js";
import { acceptInvitation, checkInvitation, memberPage, parseInvitation, startPage } from "../lib/pairing.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { countEntries, outbox } from "../recording/outbox.js";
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
    if (location.hash.length <= 2 || invitation.isRecovery) location.replace(start);
  }
  return html`
    <${SignInLayout}>
      ${useSignal(wasDisconnected) && html`<p class="warning" role="alert">${t("sign_in.disconnected")}</p>`}
      <${ShortCode} />
      <p class="hint">${t("sign_in.how")}</p>
      <${Form} submit=${submit}>
        <${Field} label=${t("sign_in.key")} autocomplete="off" autocapitalize="none" required value=${typed} set=${setTyped} />
        <${Button}>${t("sign_in")}<//>
      <//>
      <${RefusedWrites} />
    <//>
  `;
}

/**
 * Checks a pairing link and signs in with it. A device that has another key asks first, since it would lose that.
 * @param {{ invitation: import("../lib/pairing.js").Invitation, done: (hash: string) => void }} props
 */
export function Pairing({ invitation, done }) {
  const { value: holder, problem } = useFetch(() => checkInvitation(invitation), [invitation]);
  const mine = useSignal(session)?.me;
  const mustAsk = Boolean(useSignal(apiKey)) && apiKey.value !== invitation.secret;
  const pair = () => holder && done(acceptInvitation(invitation, holder));
  useEffect(() => void (mustAsk || pair()), [holder, mustAsk]);
  const stay = html`<${Button} class="primary" onPress=${() => done(mine ? startPage(mine.role) : "#/")}>${t(apiKey.value ? "pairing.keep" : "ok")}<//>`;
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
          <${Replacement} mine=${mine} theirs=${holder} isForMembers=${invitation.isForMembers} />
          ${stay}
          <${Button} class="danger" onPress=${pair}>${t("pairing.switch")}<//>
        `
      }
    <//>
  `;
}

/**
 * Says what this device is, what a link would make it, and what it would lose.
 * @param {{ mine: Api["Actor"], theirs: Api["Actor"], isForMembers: boolean }} props
 */
function Replacement({ mine, theirs, isForMembers }) {
  const [unsent] = useState(() => countEntries(outbox.value)); // counted once, so that the buttons below never move
  /** @type {(key: Api["Actor"], isMembers: unknown) => Record<string, string>} */
  const about = ({ name, role }, isMembers) => ({ name: keyName(name), role: term(isMembers ? "members" : role) });
  const losses = [
    mine.club !== theirs.club && t("pairing.other_club"),
    mine.role !== "viewer" && theirs.role === "viewer" && t("pairing.no_recording"),
    mine.role === "manager" && theirs.role !== "manager" && t("pairing.no_managing"),
    unsent > 0 && t("pairing.unsent", { count: unsent }),
  ].filter(Boolean);
  return html`
    <p>${t("pairing.present", about(mine, memberPage.value))}${" "}${t("pairing.replace", about(theirs, isForMembers))}</p>
    ${losses.length > 0 && html`<p class="warning">${losses.join(" ")}</p>`}
  `;
}
