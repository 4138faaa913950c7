// @ts-check
/** Getting a key onto a device. A link carries its key in the fragment, which no server or log sees. */

import { Problem, request, setApiKey } from "./api.js";
import { route } from "./navigation.js";
import { storedSignal } from "./storage.js";

/** @typedef {{ secret: string, isForMembers: boolean, isRecovery: boolean }} Invitation */

/**
 * The page that a member's phone opens on. Other devices have none.
 * @type {import("./signal.js").Signal<string | null>}
 */
export const memberPage = storedSignal("own page");

/** Parses a pasted key, or a link with one in it. @type {(pasted: string) => Invitation} */
export function parseInvitation(pasted) {
  const text = pasted.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const secret = text.match(/sk_\w+/)?.[0] ?? "";
  return { secret, isForMembers: text.includes("&for=members"), isRecovery: text.includes("&for=recovery") };
}

/**
 * Fetches the key's name and role without storing it, so that a dead link does no harm.
 * @type {(invitation: Invitation) => Promise<Api["Actor"]>}
 */
export async function checkInvitation({ secret }) {
  try {
    return await request("GET", "/me", undefined, { secret });
  } catch (/** @type {any} */ problem) {
    throw problem.status === 401 ? new Problem({ code: "dead_link" }) : problem;
  }
}

/** Returns the route that a device opens on. @param {Api["Actor"]["role"]} role */
export const startPage = (role) => `#/${memberPage.value ?? (role === "viewer" ? "board" : "")}`;

/** @type {(invitation: Invitation, holder: Api["Actor"]) => string} Stores the key, and returns the route to open. */
export function acceptInvitation({ secret, isForMembers, isRecovery }, { role }) {
  signIn(secret, isForMembers);
  return isRecovery ? "#/manage/devices/recovered" : startPage(role);
}

/**
 * Stores the key that a short code brought, before anything else can fail: it is given only once. With no route, the
 * device then opens on its start page as soon as it knows its role.
 * @type {(secret: string, isForMembers: boolean) => void}
 */
export function acceptClaim(secret, isForMembers) {
  history.replaceState(history.state, "", location.pathname);
  route.set("");
  signIn(secret, isForMembers);
}

/** @type {(secret: string, isForMembers: boolean) => void} */
function signIn(secret, isForMembers) {
  memberPage.set(isForMembers ? (memberPage.value ?? "players/me") : null);
  setApiKey(secret);
}
