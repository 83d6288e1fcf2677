import { act } from "preact/test-utils";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { errorResponse, fakeServer } from "../testing/fakes";
import { renderHook } from "../testing/renderHook";
import { api, buildUrl } from "./client";
import { sessionToken, setSession } from "./session";
import { useGet, usePost } from "./useQuery";

beforeEach(() => setSession(null));

describe("requests", () => {
  test("path parameters are escaped, and absent query parameters are left out", () => {
    const url = buildUrl("/games/{game}/moves", {
      path: { game: "a/b" },
      query: { after: 0, notation: undefined },
    });
    expect(url).toBe("/api/v1/games/a%2Fb/moves?after=0");
  });

  test("the session's token and the body are sent", async () => {
    const requests = fakeServer({ name: "Ann" });
    sessionToken.set("secret");
    expect(await api.patch("/me", { body: { name: "Ann" } })).toEqual({ name: "Ann" });
    expect(requests).toEqual([
      { url: "/api/v1/me", method: "PATCH", body: { name: "Ann" }, token: "Bearer secret" },
    ]);
  });

  test("an error carries the server's sentence, code and waiting time", async () => {
    fakeServer(
      errorResponse(429, { detail: "Too fast.", code: "slow_down" }, { "Retry-After": "7" }),
    );
    await expect(api.get("/lobby")).rejects.toMatchObject({
      message: "Too fast.",
      status: 429,
      body: { code: "slow_down" },
      retryAfterSeconds: 7,
    });
  });

  test("an unreachable server has status 0", async () => {
    fakeServer(new TypeError("Failed to fetch"));
    await expect(api.get("/lobby")).rejects.toMatchObject({ status: 0 });
  });

  test("a refused token signs the user out, unless it has been replaced meanwhile", async () => {
    fakeServer(errorResponse(401), errorResponse(401));
    sessionToken.set("old");
    const request = api.get("/me");
    sessionToken.set("new");
    await expect(request).rejects.toThrow("signed out");
    expect(sessionToken.value).toBe("new");
    await expect(api.get("/me")).rejects.toThrow("signed out");
    expect(sessionToken.value).toBeNull();
  });

  // `tsc` checks these lines. They are never run.
  test("a wrong path, method, parameter, body or reply field does not compile", () => {
    const mistakes = async () => {
      // @ts-expect-error: there is no such path.
      api.get("/lobbies");
      // @ts-expect-error: the path has no such method.
      api.delete("/lobby");
      // @ts-expect-error: the path parameter is missing.
      api.get("/games/{game}");
      // @ts-expect-error: there is no such query parameter.
      api.get("/me/games", { query: { page: 2 } });
      // @ts-expect-error: the body is missing.
      api.post("/sessions");
      // @ts-expect-error: the body has no such field.
      api.post("/guests", { body: { nickname: "Ann" } });
      // @ts-expect-error: the route takes no body.
      api.get("/lobby", { body: { name: "Ann" } });
      // @ts-expect-error: the reply has no such field.
      (await api.get("/me")).nickname;
    };
    expect(mistakes).toBeTypeOf("function");
  });
});

describe("query hooks", () => {
  test("the reply to an earlier body is never taken for the current one", async () => {
    fakeServer({ fen: "first" }, { fen: "second" });
    const hook = renderHook((fen: string) => usePost("/positions", { body: { fen } }), "first");
    await vi.waitFor(() => expect(hook.current.data?.fen).toBe("first"));
    hook.rerender("second");
    expect([hook.current.data, hook.current.previousData?.fen]).toEqual([undefined, "first"]);
    await vi.waitFor(() => expect(hook.current.data?.fen).toBe("second"));
    hook.unmount();
  });

  test("a failed reload keeps the data, and a disabled query asks nothing", async () => {
    const requests = fakeServer({ name: "Ann" }, errorResponse(503, { detail: "Busy." }));
    const hook = renderHook((enabled: boolean) => useGet("/me", { enabled }), false);
    expect(requests).toEqual([]);
    hook.rerender(true);
    await vi.waitFor(() => expect(hook.current.data?.name).toBe("Ann"));
    act(hook.current.reload);
    await vi.waitFor(() =>
      expect(hook.current).toMatchObject({ data: { name: "Ann" }, error: "Busy." }),
    );
    hook.unmount();
  });
});
