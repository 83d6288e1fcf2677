// The order of the styles matters: a later one overrides an earlier one.
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/board.css";
import "./styles/pages.css";
import "./styles/game.css";
import "./styles/board-page.css";
import "./styles/variants.css";
import "./styles/bughouse.css";
import "./styles/books.css";
import "./styles/analysis.css";
import "./styles/review.css";
import "./styles/explorer.css";
import "./styles/learn.css";
import "./styles/problems.css";
import "./styles/tournaments.css";
import "./styles/data-tables.css";
import "./styles/pairings.css";
import "./styles/print.css";
import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { about, call, refreshMe } from "./api/client";
import type { About } from "./api/types";
import { Header } from "./app/Header";
import { followLinks, place } from "./app/navigation";
import { applyTheme, theme } from "./app/preferences";
import { Missing } from "./components/NotFound";
import { Account } from "./features/account/AccountPage";
import { ConfirmMail, StopMail } from "./features/account/Email";
import { AnalysisPage } from "./features/analysis/AnalysisPage";
import { Reader } from "./features/books/BookReaderPage";
import { ClubPage } from "./features/clubs/ClubPage";
import { GamePage } from "./features/game/GamePage";
import { Glossary } from "./features/learn/GlossaryPage";
import { History } from "./features/learn/HistoryPage";
import { LessonPage } from "./features/learn/LessonPage";
import { Learn } from "./features/learn/LessonsPage";
import { Home } from "./features/lobby/HomePage";
import { Games } from "./features/lobby/MyGamesPage";
import { NewGame } from "./features/lobby/NewGamePage";
import { OwnerLink } from "./features/owner/ClaimOwnership";
import { OwnerPage } from "./features/owner/OwnerPage";
import { Problems } from "./features/problems/ProblemsPage";
import { Testing } from "./features/problems/ProblemTestPage";
import { GameReplay, OpenReplay } from "./features/replay/ReplayPage";
import { ignoreSecondTaps } from "./features/tournaments/doubleTapGuard";
import { Summons } from "./features/tournaments/GameAlert";
import { TournamentPage } from "./features/tournaments/TournamentPage";
import { NewTournament, Tournaments } from "./features/tournaments/TournamentsPage";
import { VariantPage, Variants } from "./features/variants/VariantsPage";
import { useCell } from "./storage/storedSignal";
import { allowSounds } from "./utils/sounds";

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
