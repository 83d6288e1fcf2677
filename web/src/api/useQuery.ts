// Hooks that load something from the server for as long as a component is shown.

import { useEffect, useState } from "preact/hooks";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { useCounter } from "../hooks/useCounter";
import { errorText } from "../utils/errors";
import {
  ApiError,
  type ApiPath,
  buildUrl,
  type Method,
  type OptionsArgument,
  type Reply,
  type RequestOptions,
  requestJson,
  type UntypedOptions,
} from "./client";
import { sessionToken } from "./session";

interface QueryOptions {
  /** While this is false, nothing is requested and there is no data. */
  enabled?: boolean;
  /** Repeats the request at this interval, while the page is visible. */
  pollSeconds?: number;
  /** The request is repeated whenever this changes. */
  refreshKey?: unknown;
}

export interface Query<T> {
  data?: T;
  error?: string;
  /** The error without the input that it quotes, for a page that shows the input anyway. */
  errorReason?: string;
  /** The server's fixed name for the error. */
  errorCode?: string;
  /** The reply to the previous body, while the reply to the current one is awaited. */
  previousData?: T;
  reload: () => void;
}

interface QueryState<T> extends Pick<Query<T>, "data" | "error" | "errorReason" | "errorCode"> {
  bodyKey?: string;
}

function useQuery<T>(
  method: Method,
  path: string,
  options: UntypedOptions & QueryOptions,
): Query<T> {
  const { enabled = true, pollSeconds, refreshKey } = options;
  const bodyKey = JSON.stringify(options.body);
  const [state, setState] = useState<QueryState<T>>({ bodyKey });
  const [reloadCount, reload] = useCounter();

  useEffect(() => {
    if (!enabled) return;
    let isActive = true;
    async function load() {
      try {
        const data = await requestJson<T>(method, path, options);
        if (isActive) setState({ data, bodyKey });
      } catch (error) {
        if (!isActive) return;
        setState((old) => ({
          data: old.bodyKey === bodyKey ? old.data : undefined,
          bodyKey,
          error: errorText(error),
          errorReason: error instanceof ApiError ? error.body?.reason : undefined,
          errorCode: error instanceof ApiError ? error.body?.code : undefined,
        }));
      }
    }
    function poll() {
      if (!document.hidden) load();
    }
    load();
    const timer = pollSeconds ? setInterval(poll, 1000 * pollSeconds) : undefined;
    return () => {
      isActive = false;
      clearInterval(timer);
    };
  }, [enabled, buildUrl(path, options), bodyKey, refreshKey, reloadCount, sessionToken.value]);

  if (!enabled) return { reload };
  if (state.bodyKey !== bodyKey) return { previousData: state.data, reload };
  const { data, error, errorReason, errorCode } = state;
  return { data, error, errorReason, errorCode, reload };
}

/** When the parameters change, the old data stays until the new data arrives. */
export function useGet<P extends ApiPath<"get">>(
  path: P,
  ...[options]: OptionsArgument<RequestOptions<"get", P> & QueryOptions>
): Query<Reply<"get", P>> {
  return useQuery("get", path, options ?? {});
}

/** For a POST that only asks a question, such as which moves are legal in a position. */
export function usePost<P extends ApiPath<"post">>(
  path: P,
  options: RequestOptions<"post", P> & QueryOptions,
): Query<Reply<"post", P>> {
  return useQuery("post", path, options);
}

/** Adds `remove`, which sends a deletion and then reloads the list. */
export function useDeletableList<T>(list: Query<T[]>) {
  const { error, attempt } = useAsyncAction();
  const remove = (request: () => Promise<unknown>) => attempt(() => request().finally(list.reload));
  return { items: list.data, error: error || list.error, remove };
}
