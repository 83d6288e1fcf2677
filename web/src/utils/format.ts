// Times, scores and names as people read them.
import type { Side, Summary } from "../api/types";

export const other = (side: Side): Side => (side === "white" ? "black" : "white");
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export function points(score: number): string {
  return score % 1 ? `${Math.floor(score) || ""}½` : `${score}`;
}

export const printedResult = (result: string): string =>
  result.replaceAll("1/2", "½").replace("-", "–");

export function resultOf(game: Summary): string {
  if (game.result !== "*") return printedResult(game.result);
  // A tournament may score it in a way that a game cannot, such as 0–0.
  return game.tournament ? "Arbiter’s ruling" : "Aborted";
}

export function timeControl(time: string | null): string {
  const days = time?.match(/^(\d+)days?(?:,leave(\d+))?$/);
  if (days) return `${counted(Number(days[1]), "day")} a move`;
  if (time?.match(/^[\d.]+$/)) return `${time} min`;
  return time?.replace(/days/, " days").replace(/,leave\d+/, "") ?? "No clock";
}

export const terms = (game: Summary): string =>
  [timeControl(game.time), ...game.conditions].join(" · ");

export function clockFace(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (part: number) => `${part}`.padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours) return `${hours}:${two(minutes)}:${two(whole % 60)}`;
  const tenths = seconds < 20 ? `.${Math.floor(10 * seconds) % 10}` : "";
  return `${minutes}:${two(whole % 60)}${tenths}`;
}

export const dateOf = (seconds: number): string =>
  new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
