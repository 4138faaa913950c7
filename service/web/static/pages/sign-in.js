import { html, useState } from "../vendor/htm-preact.js";
import { Problem, get, signIn } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { Field, Form, complain, notice } from "../lib/ui.js";

export function SignIn() {
  const [typed, setTyped] = useState("");
  function submit() {
    notice.set(null);
    if (!signIn(typed)) return Promise.reject(new Problem({ code: "unauthorized" }));
    return get("/me").catch(complain);
  }
  return html`
    <main class="sign-in stack">
      <img src="/static/icon.svg" alt="" />
      <h1>Scorekeeper</h1>
      <p>${t("sign_in.how")}</p>
      <${Form} submit=${submit}>
        <${Field}
          label=${t("sign_in.key")}
          autocomplete="off"
          autocapitalize="none"
          required
          value=${typed}
          set=${setTyped}
        />
        <button class="primary">${t("sign_in")}</button>
      <//>
    </main>
  `;
}
