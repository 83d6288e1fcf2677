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
import "./styles/entry-lists.css";
import "./styles/clubs.css";
import "./styles/print.css";
import { render } from "preact";
import { loadServerInfo } from "./api/catalogs";
import { refreshCurrentUser } from "./api/user";
import { App } from "./app/App";
import { applyTheme } from "./app/preferences";
import { installDoubleTapGuard } from "./features/tournaments/doubleTapGuard";
import { enableSoundsOnFirstInput } from "./utils/sounds";

// This script blocks the page from rendering, so the wrong theme is never shown.
applyTheme();
installDoubleTapGuard();
enableSoundsOnFirstInput();
refreshCurrentUser();
loadServerInfo();
addEventListener("DOMContentLoaded", () => render(<App />, document.body));
