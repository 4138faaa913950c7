// @ts-check
/** The sheet of paper with the club's spare manager key, which is the way back from a lost phone. */

import { isLocal } from "../components/qr-code.js";
import { request } from "../lib/api.js";
import { currentSession, refreshSession, session } from "../lib/club.js";
import { formatTime, language, t } from "../lib/i18n.js";
import { usePrint } from "../lib/print.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { useAddress } from "./address.js";

const STEPS = ["scan", "disconnect", "renew"];
const ON_PAPER = `
  body { margin: 0; font: 12pt/1.45 system-ui, sans-serif; color: #000; overflow-wrap: anywhere }
  h3 { margin: 0; font-size: 20pt }
  h4 { margin: 1em 0 0 }
  img { display: block; width: 6cm; height: 6cm }
  dd { margin: 0 0 0.5em; font: bold 13pt monospace }`;

/** @param {{ created_at: string }} key */
const madeAt = ({ created_at }) => formatTime(created_at, { dateStyle: "medium", timeStyle: "short" });

export function RecoverySheet() {
  const { spare } = currentSession();
  const [made, setMade] = useState(/** @type {Api["NewKey"] | null} */ (null));
  const [isAsking, ask] = useState(false);
  useEffect(() => void refreshSession(), []); // another manager may have made one, or used it

  async function make() {
    const { key, ...listed } = await request("POST", "/keys/spare", undefined).finally(refreshSession);
    session.set({ ...currentSession(), spare: listed });
    setMade({ key, ...listed });
    ask(false);
  }

  const offer = spare
    ? html`
        <p>${t("recovery.exists", { time: madeAt(spare) })}</p>
        <${Button} onPress=${() => ask(true)}>${t("recovery.make_new")}<//>
      `
    : html`<${Form} submit=${make}><${Button} class="primary">${t("recovery.make")}<//><//>`;
  // A sheet that has since been replaced or used must not be printed.
  const isCurrent = made && made.id === spare?.id;
  return html`
    <section class="panel stack">
      <h2>${t("recovery")}</h2>
      <p class="hint">${t("recovery.why")}</p>
      ${isCurrent ? html`<${Sheet} made=${made} />` : offer}
      ${
        isAsking &&
        html`
          <${Dialog} title=${t("recovery.make_new")} close=${() => ask(false)}>
            <${Form} submit=${make}>
              <p>${t("recovery.replaces")}</p>
              <${Button} class="danger">${t("recovery.replace")}<//>
            <//>
          <//>
        `
      }
    </section>
  `;
}

/** @param {{ made: Api["NewKey"] }} props */
function Sheet({ made }) {
  const { address, field } = useAddress();
  const text = `${address}/#key=${made.key}&for=recovery`;
  const { value: qr } = useFetch(() => request("POST", "/qr", { text }), [text]);
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  const print = usePrint();
  function printSheet() {
    const body = document.createElement("body");
    body.append(paper.current?.cloneNode(true) ?? "");
    print(body, ON_PAPER, language);
  }
  return html`
    <${Button} class="primary" disabledReason=${!qr && t("loading")} onPress=${printSheet}>${t("recovery.print")}<//>
    <p class="hint">${t("recovery.once")}</p>
    ${field}
    ${isLocal(address) && html`<p class="warning">${t("devices.only_here")}</p>`}
    <article class="recovery-sheet stack" ref=${paper}>
      <h3>${t("recovery")} · <bdi>${currentSession().club.name}</bdi></h3>
      <p>${t("recovery.keep", { time: madeAt(made) })}</p>
      <div class="code">${qr && html`<img src=${qr.image} alt=${t("devices.qr")} />`}</div>
      <dl translate="no">
        <dt>${t("recovery.address")}</dt>
        <dd>${address}</dd>
        <dt>${t("sign_in.key")}</dt>
        <dd>${made.key.replace(/\w{4}(?=(\w{4})*$)/g, " $&")}</dd>
      </dl>
      <h4>${t("recovery.if_lost")}</h4>
      <ol>${STEPS.map((step) => html`<li>${t(`recovery.${step}`)}</li>`)}</ol>
    </article>
  `;
}
