import { useState } from "preact/hooks";

/** A number and a function that increases it, to make an effect or a render happen again. */
export function useCounter(): [count: number, increment: () => void] {
  const [count, setCount] = useState(0);
  return [count, () => setCount((current) => current + 1)];
}
