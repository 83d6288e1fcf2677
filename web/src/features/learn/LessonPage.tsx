// One lesson, exercise by exercise. The server judges every answer.
import type { Key } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, useAttempt, useFetched } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Stage } from "../../board/FreeBoard";
import { arrowOf } from "../../board/pieces";
import { Missing } from "../../components/NotFound";
import { useCell } from "../../storage/storedSignal";
import { sound } from "../../utils/sounds";
import { firstOpen, solved } from "./LessonsPage";
import type { Exercise, Lesson, Progress } from "./replies";

const STAR = `<path fill="#f2c53d" stroke="#6b4d08" stroke-width="2.5" stroke-linejoin="round"
  d="M50 28l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z"/>`;

export function LessonPage({ name }: { name: string }) {
  const { value: lessons, error } = useFetched<Lesson[]>("/lessons");
  const place = lessons?.findIndex((lesson) => lesson.name === name) ?? -1;
  const lesson = lessons?.[place];
  if (lesson) return <Course lesson={lesson} next={lessons[place + 1]} />;
  return lessons || error ? <Missing reason={error ?? "There is no such lesson."} /> : null;
}

function Course({ lesson, next }: { lesson: Lesson; next?: Lesson }) {
  useTitle(lesson.title);
  const all = useCell(solved);
  const done = all[lesson.name] ?? [];
  const [place, setPlace] = useState(Math.max(0, firstOpen(lesson)));
  const onward =
    place + 1 < lesson.exercises.length ? (
      <button type="button" class="primary" onClick={() => setPlace(place + 1)}>
        Next
      </button>
    ) : (
      <a class="button primary" href={next ? `/learn/${next.name}` : "/new?with=computer"}>
        {next ? `Next: ${next.title}` : "Play the computer"}
      </a>
    );
  return (
    <Task
      key={place}
      path={`/lessons/${lesson.name}/${place + 1}`}
      exercise={lesson.exercises[place] as Exercise}
      onward={onward}
      onSolved={() => solved.set({ ...all, [lesson.name]: [...new Set([...done, place])] })}
    >
      <header>
        <a href="/learn">All lessons</a>
        <h1>{lesson.title}</h1>
        <div class="row dots">
          {lesson.exercises.map((_, number) => (
            <button
              key={number}
              type="button"
              class={done.includes(number) ? "primary" : ""}
              aria-label={`Exercise ${number + 1}${done.includes(number) ? ", solved" : ""}`}
              aria-current={number === place ? "step" : undefined}
              onClick={() => setPlace(number)}
            >
              {number + 1}
            </button>
          ))}
        </div>
      </header>
    </Task>
  );
}

function Task(props: {
  path: string;
  exercise: Exercise;
  onward: ComponentChildren;
  onSolved: () => void;
  children: ComponentChildren;
}) {
  const { kind, text, choices } = props.exercise;
  const [progress, setProgress] = useState<Progress>();
  const [hinted, setHinted] = useState(false);
  const [revision, setRevision] = useState(0);
  const { error, attempt } = useAttempt();

  async function submit(answers: string[]) {
    await attempt(async () => {
      const next = await call<Progress>("POST", props.path, { answers });
      if (next.status !== "wrong") setHinted(false);
      if (next.status === "solved") props.onSolved();
      if (next.status !== "wrong" && answers.length)
        sound(next.status === "solved" ? "notice" : "move");
      setProgress(next);
    });
    setRevision((count) => count + 1);
  }
  useEffect(() => {
    submit([]);
  }, []);

  if (!progress) return error ? <Missing reason={error} /> : null;
  const { status, hint, stars } = progress;
  const isOver = status === "solved" || status === "failed";
  const answer = (given: string) => isOver || submit([...progress.answers, given]);
  const marks = stars.map((key) => ({ orig: key as Key, customSvg: { html: STAR } }));
  const shown = hinted && hint ? [arrowOf(kind === "squares" ? hint + hint : hint, "blue")] : [];
  return (
    <div class="table analysis lesson">
      <Stage
        ply={{ fen: progress.fen, uci: progress.last }}
        bottom="white"
        check={progress.check}
        legal={progress.legal}
        revision={revision}
        shapes={[...marks, ...shown]}
        onMove={answer}
        onSquare={kind === "squares" ? (key: Key) => answer(key) : undefined}
      />
      <div class="panel">
        {props.children}
        <p class="task">
          {text}
          <span class="unseen-text">
            {kind === "tour" && !isOver && ` Marked: ${stars.join(", ")}.`}
          </span>
        </p>
        <div class="row">
          {choices.map((choice) => (
            <button
              key={choice}
              type="button"
              aria-pressed={progress.answers[0] === choice}
              onClick={() => answer(choice)}
            >
              {choice}
            </button>
          ))}
        </div>
        <p class={`verdict ${status}`} role="status">
          {error || (status === "solved" ? "Right. " : "") + progress.text}
          {hinted && hint && ` ${progress.hint_text}`}
        </p>
        <div class="row answers">
          {status === "solved" && props.onward}
          {hint && kind !== "quiz" && (
            <button type="button" onClick={() => setHinted(true)}>
              Hint
            </button>
          )}
          {progress.answers.length > 0 && kind !== "quiz" && (
            <button
              type="button"
              class={status === "failed" ? "primary" : ""}
              onClick={() => submit([])}
            >
              Start again
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
