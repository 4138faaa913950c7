import { html, render, useEffect, useState } from "./vendor/htm-preact.js";
import { get, key, signIn } from "./lib/api.js";
import { language, t } from "./lib/i18n.js";
import { connected } from "./lib/live.js";
import { stalled } from "./lib/outbox.js";
import { useRead } from "./lib/reading.js";
import { useSignal } from "./lib/signal.js";
import { Notice, Waiting } from "./lib/ui.js";
import { Board } from "./pages/board.js";
import { Game } from "./pages/game.js";
import { Home } from "./pages/home.js";
import { Manage } from "./pages/manage/index.js";
import { NewGame } from "./pages/new-game.js";
import { Player, Players } from "./pages/player.js";
import { SignIn } from "./pages/sign-in.js";

const PAGES = { "": Home, new: NewGame, games: Game, board: Board, players: Players, player: Player, manage: Manage };

/** A pairing link carries its key in the fragment, which no server or log sees. It leaves the address at once. */
function currentPlace() {
  if (location.hash.startsWith("#key=")) {
    signIn(location.hash);
    history.replaceState(null, "", "#/paired");
  }
  return location.hash.slice(2);
}

function App() {
  const [place, setPlace] = useState(currentPlace);
  const secret = useSignal(key);
  useEffect(() => addEventListener("hashchange", () => setPlace(currentPlace())), []);
  useEffect(() => scrollTo(0, 0), [place]);
  return html`
    ${
      secret
        ? html`
            <${Club} key=${secret} place=${place} />
          `
        : html`
            <${SignIn} />
          `
    }
    <${Notice} />
  `;
}

function Club({ place }) {
  const session = useRead(() => Promise.all([get("/me"), get("/club")]), []);
  const online = useSignal(connected);
  const unsaved = useSignal(stalled);
  const [me, club] = session.value ?? [];
  useEffect(() => {
    if (me && place === "paired") location.replace(me.role === "viewer" ? "#/board" : "#/");
  }, [me, place]);
  if (!me || place === "paired")
    return html`
      <main><${Waiting} ...${session} /></main>
    `;

  const [name, id] = place.split("/");
  const Page = PAGES[name] ?? Home;
  const link = (to, label) => html`
    <a href="#/${to}" aria-current=${name === to ? "page" : null}>${t(label)}</a>
  `;
  return html`
    ${
      Page !== Board &&
      html`
        <header class="top">
          <a class="brand" href="#/">
            <img src="/static/icon.svg" alt="" />
            <bdi>${club.name}</bdi>
          </a>
          <nav>
            ${link("", "nav.tables")}${link("players", "nav.players")}${link("board", "nav.board")}
            ${me.role === "manager" && link("manage", "nav.manage")}
          </nav>
        </header>
      `
    }
    <div role="status">
      ${
        (unsaved || !online) &&
        html`
          <p class="connection">${t(unsaved ? "net.unsaved" : "net.offline")}</p>
        `
      }
    </div>
    <${Page} key=${place} id=${id} me=${me} club=${club} />
  `;
}

// The second tap of a double tap would land on whatever the first one brought up.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("button") && !event.target.closest(".faces, .throw")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

document.documentElement.lang = language;
render(
  html`
    <${App} />
  `,
  document.body,
);
