// Which exercises have been solved in this browser.

import type { Lesson } from "../../api/types";
import { storedSignal } from "../../storage/storedSignal";

/** For each lesson, the numbers of the exercises that were solved. */
export const solvedExercises = storedSignal<Record<string, number[]>>("lessons", {});

export const firstUnsolved = (lesson: Lesson): number =>
  lesson.exercises.findIndex((_, index) => !solvedExercises.value[lesson.name]?.includes(index));
