import { token, useAttempt, useFetched } from "../../api/client";
import type { Lobby, Summary } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Miniature } from "../../board/MiniBoard";
import { Fault } from "../../components/forms";
import { GameList } from "../../components/GameList";
import { useCell } from "../../storage/storedSignal";
import { timeControl } from "../../utils/format";
import { startGame, timeOf, usualWishes } from "./gameOptions";

const LEGALS_MATE = "rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R";
const WAYS = [
  ["friend", "Invite a friend", "By link or QR code"],
  ["anyone", "Post a seek", "For anyone here to accept"],
  ["shared", "Share this screen", "Two players, one device"],
  ["computer", "Choose a level", "And colour, clock or odds"],
];

export function Home() {
  useTitle("");
  const known = useCell(token) !== null;
  const mine = useFetched<Summary[]>(known ? "/me/games?limit=8" : null, 3);
  const lobby = useFetched<Lobby>("/lobby", 2);
  const { error, attempt } = useAttempt();
  const usual = usualWishes("computer");
  const others = (games?: Summary[]) =>
    games?.filter((game) => !mine.value?.some((own) => own.id === game.id));

  return (
    <div class="home">
      <section class="welcome">
        <div>
          <h1>A table is free.</h1>
          <p class="lead">Sit down with the computer, a friend, or someone far away.</p>
          <button
            type="button"
            class="primary large"
            onClick={() => attempt(() => startGame(usual))}
          >
            Play the computer
            <small>
              Level {usual.level} of 12 · {timeControl(timeOf(usual))} · Hints and undo
            </small>
          </button>
          <Fault text={error || lobby.error} />
          <div class="ways">
            {WAYS.map(([opponent, label, hint]) => (
              <a key={opponent} class="button" href={`/new?with=${opponent}`}>
                {label} <small>{hint}</small>
              </a>
            ))}
            <a class="button" href="/learn">
              Learn to play <small>From the first move</small>
            </a>
            <a class="button" href="/analysis">
              Analyse a game <small>And see what went wrong</small>
            </a>
            <a class="button" href="/problems">
              Solve a problem <small>Or test your own</small>
            </a>
            <a class="button" href="/variants">
              Try a variant <small>Bughouse, Kriegspiel and more</small>
            </a>
            <a class="button" href="/read">
              Read an old book <small>“P to K 4”, on a board</small>
            </a>
            <a class="button" href="/tournaments">
              Run a tournament <small>For a club or a class</small>
            </a>
          </div>
        </div>
        <figure>
          <Miniature fen={LEGALS_MATE} bottom="white" />
          <figcaption>Légal’s mate. Paris, about 1750.</figcaption>
        </figure>
      </section>
      <div class="lists">
        <section>
          <h2>Your games</h2>
          <GameList games={known ? mine.value : []} empty="None is under way." />
          {mine.value?.length === 8 && <a href="/games">All your games</a>}
        </section>
        <section>
          <h2>Seeks</h2>
          <GameList games={others(lobby.value?.seeks)} empty="Nobody is looking for a game." />
        </section>
        <section>
          <h2>Being played</h2>
          <GameList games={others(lobby.value?.playing)} empty="There is nothing to watch now." />
        </section>
      </div>
    </div>
  );
}
