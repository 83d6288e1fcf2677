// The user's settings, which the browser stores.

import { computed, effect, signal } from "@preact/signals";
import { storedSignal } from "../storage/storedSignal";

export const theme = storedSignal<"light" | "dark" | null>("theme", null);
export const muted = storedSignal("muted", false);
export const preferredNotation = storedSignal("notation", "algebraic");

const darkSystemQuery = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(darkSystemQuery.matches);
darkSystemQuery.addEventListener("change", ({ matches }) => {
  isSystemDark.value = matches;
});

export const isDark = computed(() => (theme.value ? theme.value === "dark" : isSystemDark.value));

/** Applies the theme now, and again whenever it changes. */
export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  });
}
