// The sessions and the links that can act for a person, each of which they can end.
import { invitations, useDeletable } from "../../api/client";
import type { GameLink, OpenSession } from "../../api/types";
import { Fault } from "../../components/forms";
import { Entry } from "../../components/ListItem";
import { dateOf } from "../../utils/format";

// In this order, since each names some of the later ones too.
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "an iPhone",
  iPad: "an iPad",
  CrOS: "a Chromebook",
  Windows: "Windows",
  Mac: "a Mac",
  Linux: "Linux",
};

function deviceOf(agent: string | null): string {
  const find = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => agent?.includes(mark))?.[1];
  const known = [find(BROWSERS), find(SYSTEMS)].filter(Boolean).join(" on ");
  return known || agent?.slice(0, 40) || "An unknown device";
}

export function Sessions() {
  const { items, error, remove } = useDeletable<OpenSession>("/me/sessions");
  return (
    <section class="card stack">
      <h2>Where you are signed in</h2>
      <ul class="entries">
        {items?.map((it) => (
          <Entry
            key={it.id}
            title={deviceOf(it.user_agent)}
            details={[
              it.current && "This browser",
              it.owner && "Owner",
              it.created && `Since ${dateOf(it.created)}`,
            ]}
          >
            {!it.current && (
              <button type="button" onClick={() => remove(`/me/sessions/${it.id}`)}>
                End this session
              </button>
            )}
          </Entry>
        ))}
      </ul>
      <Fault text={error} />
    </section>
  );
}

export function Links() {
  const { items, error, remove } = useDeletable<GameLink>("/me/links");

  function end(link: GameLink) {
    invitations.set(invitations.value.filter(([game]) => game !== link.game));
    remove(`/me/links/${link.id}`);
  }

  return (
    <section class="card stack">
      <h2>Your links</h2>
      <p>
        {items?.length === 0
          ? "You have no personal link to a game, and no open invitation."
          : "Whoever has a personal link can move for you. Ending it locks out all who used it."}
      </p>
      <ul class="entries">
        {items?.map((it) => (
          <Entry
            key={it.id}
            title={it.title}
            href={`/game/${it.game}`}
            details={[
              it.kind === "link" ? "Personal link" : "Invitation",
              it.created && dateOf(it.created),
              it.used_by.length > 0 && `Used by ${it.used_by.join(", ")}`,
            ]}
          >
            <button type="button" onClick={() => end(it)}>
              End this link
            </button>
          </Entry>
        ))}
      </ul>
      <Fault text={error} />
    </section>
  );
}
