// The list of lessons, with the progress that was made in this browser.

import { useGet } from "../../api/useQuery";
import { ErrorMessage } from "../../components/forms";
import { useTitle } from "../../hooks/useTitle";
import { LearnTabs } from "./LearnTabs";
import { firstUnsolved, solvedExercises } from "./progress";

export function LessonsPage() {
  useTitle("Learn chess");
  const done = solvedExercises.value;
  const { data: lessons = [], error } = useGet("/lessons");
  const next = lessons.find((lesson) => firstUnsolved(lesson) >= 0);
  return (
    <div class="list-page learning">
      <LearnTabs current="learn" />
      <h1>Learn chess</h1>
      <p class="lead">From setting up the board to your first game, a few moves at a time.</p>
      {next && (
        <a class="button primary" href={`/learn/${next.name}`}>
          {Object.keys(done).length ? "Continue" : "Begin"}: {next.title}
        </a>
      )}
      {error && <ErrorMessage text={error} />}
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
                    {firstUnsolved(lesson) < 0 && (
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
