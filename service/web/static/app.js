// @ts-check

import { SyncStatus } from "./components/sync-status.js";
import { apiKey } from "./lib/api.js";
import { roster, session } from "./lib/club.js";
import { registerServiceWorker } from "./lib/device.js";
import { ignoreDoubleTap } from "./lib/double-tap.js";
import { chosenLanguage, loadTranslations, t } from "./lib/i18n.js";
import { connected } from "./lib/live.js";
import { route } from "./lib/navigation.js";
import { memberPage, parseInvitation, startPage } from "./lib/pairing.js";
import { Signal, useSignal } from "./lib/signal.js";
import { unsavedForms } from "./lib/unsaved.js";
import { PAGES } from "./pages/index.js";
import { Pairing, SignIn } from "./pages/sign-in.js";
import { outbox } from "./recording/outbox.js";
import { Notices } from "./ui/notices.js";
import { html, render, useLayoutEffect } from "./vendor/htm-preact.js";

const RELOAD_MS = 3000;
const WITHOUT_HEADER = ["board", "games", "season", "welcome"];

const invitation = new Signal(/** @type {import("./lib/pairing.js").Invitation | null} */ (null));

/** Takes the API key from a pairing link, and removes it from the address bar at once. @param {string} hash */
function takeInvitation(hash) {
  if (!hash.startsWith("#key=")) return;
  invitation.set(parseInvitation(hash));
  location.replace("#/");
}

/** @param {string} start */
function paired(start) {
  location.replace(start);
  invitation.set(null);
}

function openStartPage() {
  if (!location.hash && session.value) location.replace(startPage(session.value.me.role));
}

/** Leads back to a form with unsaved changes, wherever the header would otherwise say that all is saved. */
function SaveStatus() {
  const [[page], writes, isConnected] = [
    Object.keys(useSignal(unsavedForms) ?? {}),
    useSignal(outbox),
    useSignal(connected),
  ];
  return page && isConnected && !writes.length
    ? html`<a class="button sync-status offline" href=${page}>${t("unsaved")}</a>`
    : html`<${SyncStatus} />`;
}

/** @param {{ to: string }} props */
function Redirect({ to }) {
  useLayoutEffect(() => location.replace(to), []);
  return null;
}

function App() {
  useSignal(chosenLanguage);
  const [invited, secret] = [useSignal(invitation), useSignal(apiKey)];
  const page = invited
    ? html`<${Pairing} invitation=${invited} done=${paired} />`
    : html`<${secret ? Club : SignIn} key=${secret} />`;
  return html`${page}<${Notices} />`;
}

function Club() {
  const [loaded, hash, isConnected, myPage] = [
    useSignal(session),
    useSignal(route),
    useSignal(connected),
    useSignal(memberPage),
  ];
  // Names size many buttons, so a newly paired device waits for them. Every page re-renders when one changes.
  const awaitsNames = !useSignal(roster) && isConnected;
  if (!loaded || awaitsNames)
    return html`<main><p class="empty">${t(isConnected ? "loading" : "refused.offline")}</p></main>`;

  const [, name = "", id, subpage] = hash.split("/");
  const Page = PAGES[Object.keys(PAGES).includes(name) ? name : ""];
  if (Page === PAGES[""] && loaded.me.role === "manager" && loaded.club.needs_setup)
    return html`<${Redirect} key=${hash} to="#/welcome" />`;
  /** @type {(to: string, label: string) => unknown} */
  const link = (to, label) =>
    html`<a href="#/${to}" aria-current=${hash === `#/${to}` || name === to ? "page" : null}>${t(label)}</a>`;
  const header = html`
    <header class="top">
      <a class="brand" href="#/"><img src=${new URL("icon.svg", import.meta.url)} alt="" /><bdi>${loaded.club.name}</bdi></a>
      <${SaveStatus} />
      <nav>
        ${myPage && link(myPage, "nav.own")}${link("", "nav.tables")}${link("players", "nav.players")}${link("competitions", "nav.competitions")}${link("board", "nav.board")}
        ${loaded.me.role === "manager" && link("manage", "nav.manage")}
      </nav>
    </header>
  `;
  return html`${!WITHOUT_HEADER.includes(name) && header}<${Page} key=${hash} id=${id} subpage=${subpage} />`;
}

document.documentElement.setAttribute("data-started", "");
addEventListener("click", ignoreDoubleTap, { capture: true });
session.listen(openStartPage);
openStartPage();
route.listen(takeInvitation);
takeInvitation(location.hash);
registerServiceWorker();
loadTranslations().then(
  () => render(html`<${App} />`, document.body),
  () => setTimeout(() => location.reload(), RELOAD_MS),
);
