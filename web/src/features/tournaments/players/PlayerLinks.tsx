// Each player's personal link, on a slip to cut out.
import { useFetched } from "../../../api/client";
import { Share } from "../../../components/ShareLink";
import type { Link } from "../replies";
import type { Notify } from "../rounds/RoundActions";
import { type Followed, named } from "../useTournament";

function usage(users: number): string {
  if (users > 1) return `✓ Opened by ${users} people or browsers`;
  return users ? "✓ Opened" : "Not opened yet";
}

export function Links({ event, notify }: { event: Followed; notify: Notify }) {
  const fetched = useFetched<Link[]>(`${event.path}/links?revision=${event.revision}`, 3);
  const links = (fetched.value ?? []).map((link) => {
    const entry = event.players.get(link.player);
    return entry?.entrant.name === link.name ? { ...link, name: named(entry) } : link;
  });
  const joined = links.filter((it) => it.is_used).length;
  const replaceAll = () =>
    confirm("Replace every link? The slips that you have handed out will stop working.") &&
    notify(event.send({ change: "new_links" }));
  const replace = (player: number, name: string) =>
    confirm(`Replace the link of ${name}? The old one stops working, even during a game.`) &&
    notify(event.send({ change: "new_link", player }));
  return (
    <div class="stack">
      <div class="row unprinted">
        <p>
          Whoever opens a link plays under that name, with no password. {joined} of {links.length}{" "}
          have opened theirs.
        </p>
        <button type="button" onClick={() => print()}>
          Print the slips
        </button>
        <button type="button" onClick={replaceAll}>
          Replace all the links
        </button>
      </div>
      <ul class="slips">
        {links.map(({ player, name, token, users }) => (
          <li key={token}>
            <h2>{name}</h2>
            <Share
              path={`/tournament/${event.bulletin.id}#pass=${token}`}
              label={`Link for ${name}`}
              quiet={player !== links[0]?.player}
            />
            <div class="row unprinted">
              <small>{usage(users)}</small>
              <button type="button" class="plain" onClick={() => replace(player, name)}>
                Replace the link
              </button>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
