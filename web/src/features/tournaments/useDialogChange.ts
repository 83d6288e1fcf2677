import { useEffect } from "preact/hooks";
import type { Ruling, TournamentChange } from "../../api/types";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import type { LiveTournament, Notify } from "./useTournament";

export interface TournamentDialogProps {
  tournament: LiveTournament;
  notify: Notify;
  onClose: () => void;
}

/**
 * Sends a change from a dialog. Success closes the dialog, and an error is shown in it.
 * `onError` runs after the tournament has been reloaded, so it sees the latest state.
 */
export function useDialogChange(
  { tournament, notify, onClose }: TournamentDialogProps,
  onError?: () => void,
) {
  const { error, attempt } = useAsyncAction();
  useEffect(() => {
    if (error) onError?.();
  }, [error]);

  async function closeAfter(request: Promise<string>) {
    const message = await request;
    onClose();
    notify(Promise.resolve(message));
  }

  /** Unlike `change`, this rejects, for a form that shows its own errors. */
  const send = (body: TournamentChange) => closeAfter(tournament.send(body));
  const change = (body: TournamentChange) => attempt(() => send(body));
  const rule = (body: Ruling) => attempt(() => closeAfter(tournament.rule(body)));
  return { error, change, rule, send };
}
