import { kept } from "../storage/storedSignal";

export const theme = kept<"light" | "dark" | null>("theme", null);
export const muted = kept("muted", false);
export const notation = kept("notation", "algebraic");

export const isDark = (): boolean =>
  theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

export function applyTheme(): void {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}
