import { html } from "../vendor/htm-preact.js";
import { term } from "../lib/i18n.js";
import { Field } from "../ui/controls.js";

export function NightRange({ range, set }) {
  return html`
    <div class="row">
      ${["from", "to"].map(
        (end) => html`
          <${Field}
            label=${term(end)}
            type="date"
            value=${range[end]}
            set=${(date) => set({ ...range, [end]: date })}
          />
        `,
      )}
    </div>
  `;
}
