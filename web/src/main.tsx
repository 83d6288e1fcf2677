// The order of the styles matters: a later one overrides an earlier one.
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/board.css";
import "./styles/pages.css";
import "./styles/game.css";
import "./styles/table.css";
import "./styles/variants.css";
import "./styles/two-boards.css";
import "./styles/book.css";
import "./styles/analysis.css";
import "./styles/review.css";
import "./styles/explorer.css";
import "./styles/learning.css";
import "./styles/problems.css";
import "./styles/tournaments.css";
import "./styles/sheets.css";
import "./styles/pairings.css";
import "./styles/print.css";
import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Account } from "./account/Account";
import { ConfirmMail, StopMail } from "./account/Mail";
import { AnalysisPage } from "./analysis/AnalysisPage";
import { about, call, refreshMe } from "./api";
import { Reader } from "./book/Reader";
import { useCell } from "./cell";
import { GamePage } from "./game/GamePage";
import { Glossary } from "./learn/Glossary";
import { History } from "./learn/History";
import { Learn } from "./learn/Learn";
import { LessonPage } from "./learn/LessonPage";
import { OwnerLink } from "./owner/OwnerLink";
import { OwnerPage } from "./owner/OwnerPage";
import { Games } from "./pages/Games";
import { Home } from "./pages/Home";
import { NewGame } from "./pages/NewGame";
import { GameReplay, OpenReplay } from "./pages/Replay";
import { VariantPage, Variants } from "./pages/Variants";
import { Header } from "./parts/Header";
import { Missing } from "./parts/Missing";
import { applyTheme, theme } from "./preferences";
import { Problems } from "./problems/Problems";
import { Testing } from "./problems/Testing";
import type { About } from "./replies";
import { followLinks, place } from "./router";
import { allowSounds } from "./sounds";
import { ClubPage } from "./tournaments/ClubPage";
import { Summons } from "./tournaments/Summons";
import { ignoreSecondTaps } from "./tournaments/secondTap";
import { TournamentPage } from "./tournaments/TournamentPage";
import { NewTournament, Tournaments } from "./tournaments/Tournaments";

function Page({ url }: { url: URL }) {
  const game = url.pathname.match(/^\/game\/(\w+)$/)?.[1];
  if (game) return <GamePage key={game + url.hash} id={game} />;
  const [, page, name] = url.pathname.match(/^\/(variants|replay)(?:\/((?:[\w-]|%20)+))?$/) ?? [];
  if (page === "variants") return name ? <VariantPage name={decodeURI(name)} /> : <Variants />;
  if (page === "replay") return name ? <GameReplay key={name} id={name} /> : <OpenReplay />;
  if (/^\/(analysis|study\/\w+)$/.test(url.pathname))
    return <AnalysisPage key={url.href} url={url} />;
  const lesson = url.pathname.match(/^\/learn\/([\w-]+)$/)?.[1];
  if (lesson) return <LessonPage key={lesson} name={lesson} />;
  const [, event, tab] = url.pathname.match(/^\/tournament\/(\w+)(?:\/(\w+))?$/) ?? [];
  if (event) return <TournamentPage key={event + url.hash} id={event} tab={tab} />;
  const club = url.pathname.match(/^\/club\/(\w+)$/)?.[1];
  if (club) return <ClubPage key={club} id={club} />;
  if (url.pathname === "/tournaments") return <Tournaments />;
  if (url.pathname === "/tournaments/new") return <NewTournament />;
  if (url.pathname === "/problems") return <Problems />;
  if (url.pathname === "/problems/test") return <Testing />;
  if (url.pathname === "/learn") return <Learn />;
  if (url.pathname === "/glossary") return <Glossary />;
  if (url.pathname === "/history") return <History />;
  const [, owner, list] = url.pathname.match(/^\/(owner)(?:\/(\w+))?$/) ?? [];
  if (owner) return <OwnerPage tab={list} />;
  const secret = url.hash.slice(1);
  if (url.pathname === "/mail/confirm") return <ConfirmMail key={secret} token={secret} />;
  if (url.pathname === "/mail/stop") return <StopMail key={secret} token={secret} />;
  const key = new URLSearchParams(secret).get("owner");
  if (url.pathname === "/") return key ? <OwnerLink key={key} secret={key} /> : <Home />;
  if (url.pathname === "/new") return <NewGame key={url.search} asked={url.searchParams} />;
  if (url.pathname === "/read") return <Reader />;
  if (url.pathname === "/games") return <Games />;
  if (url.pathname === "/account") return <Account />;
  return <Missing reason="There is no page at this address." />;
}

function App() {
  const url = useCell(place);
  const main = useRef<HTMLElement>(null);
  // As after a real navigation, the keyboard and the screen reader start at the new page.
  useEffect(() => place.follow(() => main.current?.focus({ preventScroll: true })), []);
  return (
    <>
      <Header path={url.pathname} />
      <Summons />
      <main ref={main} tabIndex={-1}>
        <Page url={url} />
      </main>
    </>
  );
}

// This script blocks the page, so that the wrong theme never shows.
applyTheme();
theme.follow(applyTheme);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => theme.set(theme.value));
followLinks();
ignoreSecondTaps();
allowSounds();
refreshMe();
call<About>("GET", "/server").then((found) => about.set(found), Boolean);
addEventListener("DOMContentLoaded", () => render(<App />, document.body));
