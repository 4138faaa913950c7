// @ts-check

import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { html } from "../vendor/htm-preact.js";
import { ConcurrentChange } from "./concurrent-change.js";

/**
 * Shows a form that records a move, and closes once it has.
 * @param {{ store: import("../recording/game-store.js").GameStore, title: string, record: () => void, close: () => void, label?: string, disabledReason?: string | false, children?: unknown }} props
 */
export const RecordDialog = ({ store, title, record, close, label = t("save"), disabledReason, children }) => html`
  <${Dialog} title=${title} close=${close}>
    <${Form} submit=${() => [record(), close()]}>
      ${children}
      <${ConcurrentChange} store=${store} />
      <div class="row fill pinned"><${Button} class="primary" disabledReason=${disabledReason}>${label}<//></div>
    <//>
  <//>
`;
