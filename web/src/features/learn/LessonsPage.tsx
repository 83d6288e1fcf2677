// The list of lessons, and how far this browser's learner has got.
import { useFetched } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Fault } from "../../components/forms";
import { kept, useCell } from "../../storage/storedSignal";
import type { Lesson } from "./replies";

/** For each lesson, the numbers of the exercises that were solved. */
export const solved = kept<Record<string, number[]>>("lessons", {});

export const firstOpen = (lesson: Lesson): number =>
  lesson.exercises.findIndex((_, place) => !solved.value[lesson.name]?.includes(place));

export function LearningLinks({ path }: { path: string }) {
  return (
    <nav class="tabs" aria-label="Learn">
      {Object.entries({ learn: "Lessons", glossary: "Glossary", history: "History" }).map(
        ([page, label]) => (
          <a
            key={page}
            class="button plain"
            href={`/${page}`}
            aria-current={path === page ? "page" : undefined}
          >
            {label}
          </a>
        ),
      )}
    </nav>
  );
}

export function Learn() {
  useTitle("Learn chess");
  const done = useCell(solved);
  const { value: lessons = [], error } = useFetched<Lesson[]>("/lessons");
  const next = lessons.find((lesson) => firstOpen(lesson) >= 0);
  return (
    <div class="archive learning">
      <LearningLinks path="learn" />
      <h1>Learn chess</h1>
      <p class="lead">From setting up the board to your first game, a few moves at a time.</p>
      {next && (
        <a class="button primary" href={`/learn/${next.name}`}>
          {Object.keys(done).length ? "Go on" : "Begin"}: {next.title}
        </a>
      )}
      {error && <Fault text={error} />}
      {[...new Set(lessons.map(({ part }) => part))].map((part) => (
        <section key={part}>
          <h2>{part}</h2>
          <div class="lessons">
            {lessons
              .filter((lesson) => lesson.part === part)
              .map((lesson) => (
                <a key={lesson.name} class="button" href={`/learn/${lesson.name}`}>
                  <span>
                    {lesson.title}{" "}
                    {firstOpen(lesson) < 0 && (
                      <span role="img" aria-label="Done">
                        ✓
                      </span>
                    )}
                  </span>
                  <small>{lesson.summary}</small>
                </a>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}
