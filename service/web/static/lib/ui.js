import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { explain, t } from "./i18n.js";
import { Signal, useSignal } from "./signal.js";

/** A refusal stays until it is dismissed or overtaken: in a noisy room, one that fades is missed. */
export const notice = new Signal(null);

export function complain(problem) {
  notice.set({ text: explain(problem) });
}

export function Notice() {
  const shown = useSignal(notice);
  useEffect(() => addEventListener("hashchange", () => notice.set(null)), []);
  return html`
    <div role="alert">
      ${
        shown &&
        html`
          <p class="notice">
            ${shown.text}
            <button onClick=${() => notice.set(null)}>${t("ok")}</button>
          </p>
        `
      }
    </div>
  `;
}

export function Waiting({ problem }) {
  return html`
    <p class="empty">${problem ? explain(problem) : t("loading")}</p>
  `;
}

export function Forbidden() {
  return html`
    <main><p class="empty">${t("refused.forbidden")}</p></main>
  `;
}

export function Refused({ problem }) {
  return html`
    <div role="alert">
      ${
        problem &&
        html`
          <p class="refused">${explain(problem)}</p>
        `
      }
    </div>
  `;
}

export function Dialog({ title, close, children }) {
  const element = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current.showModal();
    return () => setTimeout(() => opener?.focus());
  }, []);
  return html`
    <dialog ref=${element} aria-label=${title} onclose=${close}>
      <header>
        <h2>${title}</h2>
        <button class="quiet" onClick=${close} aria-label=${t("close")}>✕</button>
      </header>
      ${children}
    </dialog>
  `;
}

/** One choice out of a few, as big buttons. `options` are pairs of a value and its label. */
export function Choices({ label, options, value, choose }) {
  return html`
    <div class="row" role="group" aria-label=${label}>
      ${options.map(
        ([option, text]) => html`
          <button type="button" aria-pressed=${String(option === value)} onClick=${() => choose(option)}>
            ${text}
          </button>
        `,
      )}
    </div>
  `;
}

export function Field({ label, value, set, ...rest }) {
  const read = ({ target }) => (rest.type === "number" && target.value !== "" ? Number(target.value) : target.value);
  return html`
    <label>
      ${label}
      <input value=${value ?? ""} onInput=${(event) => set(read(event))} ...${rest} />
    </label>
  `;
}

export function Select({ label, options, value, set }) {
  return html`
    <label>
      ${label}
      <select onChange=${({ target }) => set(options[target.selectedIndex][0])}>
        ${options.map(
          ([option, text]) => html`
            <option selected=${option === value}>${text}</option>
          `,
        )}
      </select>
    </label>
  `;
}

export function Check({ label, value, set }) {
  return html`
    <label class="check">
      <input type="checkbox" checked=${Boolean(value)} onChange=${({ target }) => set(target.checked)} />
      ${label}
    </label>
  `;
}

/** A form that can't be sent twice at once, and shows its own refusal. */
export function Form({ submit, children, ...rest }) {
  const [state, setState] = useState({});
  async function onSubmit(event) {
    event.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    setState(
      await Promise.resolve(submit()).then(
        () => ({}),
        (problem) => ({ problem }),
      ),
    );
  }
  return html`
    <form class="stack" onSubmit=${onSubmit} aria-busy=${String(Boolean(state.busy))} ...${rest}>
      ${children}
      <${Refused} problem=${state.problem} />
    </form>
  `;
}

/** State that starts afresh whenever `since` changes, without remounting and so losing the focus. */
export function useDraft(since, initial) {
  const [draft, setDraft] = useState({});
  return [draft.since === since ? draft.value : initial, (value) => setDraft({ since, value })];
}

export const without = (items, index) => items.filter((_, each) => each !== index);
export const replaced = (items, index, item) => items.map((old, each) => (each === index ? item : old));
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
