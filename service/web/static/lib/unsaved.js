// @ts-check
/** What has been changed in a page's form but not saved. The device keeps it, so that leaving the page loses nothing. */

import { useState } from "../vendor/htm-preact.js";
import { apiKey } from "./api.js";
import { route } from "./navigation.js";
import { useSignal } from "./signal.js";
import { storedSignal } from "./storage.js";

/** Each form's changes, by its page's route. @type {import("./signal.js").Signal<Record<string, object> | null>} */
export const unsavedForms = storedSignal("unsaved forms");

apiKey.listen(() => unsavedForms.set({})); // the next key may be another club's

/** Returns this page's unsaved changes, with the ways to replace them and to say that they have been saved. */
export function useUnsaved() {
  const [page] = useState(route.value);
  const changes = /** @type {Record<string, any>} */ (useSignal(unsavedForms)?.[page] ?? {});
  /** @param {object} next */
  function setChanges(next) {
    const { [page]: _, ...others } = unsavedForms.value ?? {};
    unsavedForms.set(Object.keys(next).length ? { ...others, [page]: next } : others);
  }
  // What was changed while the request was on its way is still unsaved.
  const markSaved = () => unsavedForms.value?.[page] === changes && setChanges({});
  return { changes, setChanges, markSaved };
}
