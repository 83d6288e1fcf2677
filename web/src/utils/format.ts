// Formats times, scores and results for display.
import type { GameSummary } from "../api/types";

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const pluralize = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export function formatPoints(score: number): string {
  return score % 1 ? `${Math.floor(score) || ""}½` : `${score}`;
}

export const formatResult = (result: string): string =>
  result.replaceAll("1/2", "½").replace("-", "–");

export function formatGameResult(game: GameSummary): string {
  if (game.result !== "*") return formatResult(game.result);
  // An arbiter can give a result that a game cannot have by itself, such as 0–0.
  return game.tournament ? "Arbiter’s ruling" : "Aborted";
}

export function formatTimeControl(time: string | null): string {
  const days = time?.match(/^(\d+)days?(?:,leave(\d+))?$/);
  if (days) return `${pluralize(Number(days[1]), "day")} a move`;
  if (time?.match(/^[\d.]+$/)) return `${time} min`;
  return time?.replace(/days/, " days").replace(/,leave\d+/, "") ?? "No clock";
}

export const formatConditions = (game: GameSummary): string =>
  [formatTimeControl(game.time), ...game.conditions].join(" · ");

export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (part: number) => `${part}`.padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours) return `${hours}:${twoDigits(minutes)}:${twoDigits(whole % 60)}`;
  const tenths = seconds < 20 ? `.${Math.floor(10 * seconds) % 10}` : "";
  return `${minutes}:${twoDigits(whole % 60)}${tenths}`;
}

export const formatDate = (seconds: number): string =>
  new Date(1000 * seconds).toLocaleDateString([], { dateStyle: "medium" });

export const formatDateTime = (seconds: number): string =>
  new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
