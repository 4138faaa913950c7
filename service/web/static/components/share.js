// @ts-check
/** Public links, each of which shows one thing to anyone without a key. */

import { Confirm } from "../competitions/manager-dialogs.js";
import { getAll, request } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { CopyButton } from "../ui/copy-button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/htm-preact.js";
import { QrCode } from "./qr-code.js";

const IDENTITY = /** @type {const} */ (["shows", "subject", "from", "to", "game_type"]);

/**
 * Shows a button that opens the existing link to this subject, or creates one.
 * @param {{ shows: Api["NewLink"]["shows"], subject?: string, season?: Pick<Api["NewLink"], "from" | "to" | "game_type"> }} props
 */
export function Share({ shows, subject, season = {} }) {
  const [link, setLink] = useState(/** @type {Api["Link"] | null} */ (null));
  async function share() {
    const links = await getAll("/links");
    const wanted = { shows, subject, ...season };
    const known = links.find((each) => IDENTITY.every((name) => each[name] === (wanted[name] ?? null)));
    setLink(known ?? (await request("POST", "/links", wanted)));
  }
  return (
    currentSession().me.role === "manager" &&
    html`<${Button} onPress=${share}>${t(`share.${shows}`)}<//>${link && html`<${LinkDialog} link=${link} close=${() => setLink(null)} />`}`
  );
}

/** @param {{ link: Api["Link"], close: () => void }} props */
export function LinkDialog({ link: { id, shows, url }, close }) {
  // Behind a proxy, the service may not know the origin that this browser used.
  const address = location.origin + new URL(url).pathname;
  const [isAsking, setAsking] = useState(false);
  const send = () => request("DELETE", `/links/${id}`).then(close);
  // The question is short, so its buttons lie well above the one that was tapped, which is under the QR code.
  if (isAsking) return html`<${Confirm} name="share.revoke" send=${send} close=${() => setAsking(false)} />`;

  return html`
    <${Dialog} title=${t(`share.${shows}`)} close=${close}>
      <p>${t("share.how")}</p>
      <${QrCode} url=${address} localWarning=${t("share.only_here")} />
      <div class="row fill">
        <${CopyButton} text=${address}>${t("share.copy")}<//>
        <${Button} class="danger" onPress=${() => setAsking(true)}>${t("share.revoke")}<//>
      </div>
    <//>
  `;
}
