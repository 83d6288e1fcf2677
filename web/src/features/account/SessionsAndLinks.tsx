// The devices and the links that can act for a user. The user can cancel each of them.

import { api } from "../../api/client";
import { invitations } from "../../api/session";
import type { GameLink } from "../../api/types";
import { useDeletableList, useGet } from "../../api/useQuery";
import { ErrorMessage } from "../../components/forms";
import { ListItem } from "../../components/ListItem";
import { formatDateTime } from "../../utils/format";

// The order matters: Edge's user agent also mentions Chrome, and Chrome's mentions Safari.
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

function describeDevice(agent: string | null): string {
  const find = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => agent?.includes(mark))?.[1];
  const known = [find(BROWSERS), find(SYSTEMS)].filter(Boolean).join(" on ");
  return known || agent?.slice(0, 40) || "An unknown device";
}

export function SessionList() {
  const { items, error, remove } = useDeletableList(useGet("/me/sessions", { pollSeconds: 10 }));
  return (
    <section class="card stack">
      <h2>Where you are signed in</h2>
      <ul class="entries">
        {items?.map((session) => (
          <ListItem
            key={session.id}
            title={describeDevice(session.user_agent)}
            details={[
              session.current && "This browser",
              session.owner && "Owner",
              session.created && `Since ${formatDateTime(session.created)}`,
            ]}
          >
            {!session.current && (
              <button
                type="button"
                onClick={() =>
                  remove(() => api.delete("/me/sessions/{id}", { path: { id: session.id } }))
                }
              >
                Sign out this device
              </button>
            )}
          </ListItem>
        ))}
      </ul>
      <ErrorMessage text={error} />
    </section>
  );
}

export function GameLinkList() {
  const { items, error, remove } = useDeletableList(useGet("/me/links", { pollSeconds: 10 }));

  function cancelLink(link: GameLink) {
    invitations.set(invitations.value.filter(([game]) => game !== link.game));
    remove(() => api.delete("/me/links/{id}", { path: { id: link.id } }));
  }

  return (
    <section class="card stack">
      <h2>Your links</h2>
      <p>
        {items?.length === 0
          ? "You have no personal link to a game, and no open invitation."
          : "Anyone with one of your personal links can move for you. Cancelling a link locks out everyone who used it."}
      </p>
      <ul class="entries">
        {items?.map((link) => (
          <ListItem
            key={link.id}
            title={link.title}
            href={`/game/${link.game}`}
            details={[
              link.kind === "link" ? "Personal link" : "Invitation",
              link.created && formatDateTime(link.created),
              link.used_by.length > 0 && `Used by ${link.used_by.join(", ")}`,
            ]}
          >
            <button type="button" onClick={() => cancelLink(link)}>
              Cancel this link
            </button>
          </ListItem>
        ))}
      </ul>
      <ErrorMessage text={error} />
    </section>
  );
}
