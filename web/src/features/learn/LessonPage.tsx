// One lesson, exercise by exercise. The server judges every answer.

import type { Key } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Exercise, ExerciseProgress, Lesson } from "../../api/types";
import { useGet } from "../../api/useQuery";
import { FreeBoard } from "../../board/FreeBoard";
import { moveArrow } from "../../board/pieces";
import { PageError } from "../../components/PageError";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { useCounter } from "../../hooks/useCounter";
import { useTitle } from "../../hooks/useTitle";
import { playSound } from "../../utils/sounds";
import { firstUnsolved, solvedExercises } from "./progress";

const STAR = `<path fill="#f2c53d" stroke="#6b4d08" stroke-width="2.5" stroke-linejoin="round"
  d="M50 28l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z"/>`;

export function LessonPage({ name }: { name: string }) {
  const { data: lessons, error } = useGet("/lessons");
  const index = lessons?.findIndex((lesson) => lesson.name === name) ?? -1;
  const lesson = lessons?.[index];
  if (lesson) return <LessonView lesson={lesson} next={lessons[index + 1]} />;
  return lessons || error ? <PageError reason={error ?? "There is no such lesson."} /> : null;
}

function LessonView({ lesson, next }: { lesson: Lesson; next?: Lesson }) {
  useTitle(lesson.title);
  const all = solvedExercises.value;
  const done = all[lesson.name] ?? [];
  const [index, setIndex] = useState(Math.max(0, firstUnsolved(lesson)));
  const nextButton =
    index + 1 < lesson.exercises.length ? (
      <button type="button" class="primary" onClick={() => setIndex(index + 1)}>
        Next
      </button>
    ) : (
      <a class="button primary" href={next ? `/learn/${next.name}` : "/new?with=computer"}>
        {next ? `Next: ${next.title}` : "Play the computer"}
      </a>
    );
  return (
    <ExerciseView
      key={index}
      lessonName={lesson.name}
      number={index + 1}
      exercise={lesson.exercises[index] as Exercise}
      nextButton={nextButton}
      onSolved={() =>
        solvedExercises.set({ ...all, [lesson.name]: [...new Set([...done, index])] })
      }
    >
      <header>
        <a href="/learn">All lessons</a>
        <h1>{lesson.title}</h1>
        <div class="row exercise-buttons">
          {lesson.exercises.map((_, number) => (
            <button
              key={number}
              type="button"
              class={done.includes(number) ? "primary" : ""}
              aria-label={`Exercise ${number + 1}${done.includes(number) ? ", solved" : ""}`}
              aria-current={number === index ? "step" : undefined}
              onClick={() => setIndex(number)}
            >
              {number + 1}
            </button>
          ))}
        </div>
      </header>
    </ExerciseView>
  );
}

function ExerciseView(props: {
  lessonName: string;
  number: number;
  exercise: Exercise;
  nextButton: ComponentChildren;
  onSolved: () => void;
  children: ComponentChildren;
}) {
  const { kind, text, choices } = props.exercise;
  const [progress, setProgress] = useState<ExerciseProgress>();
  const [showsHint, setShowsHint] = useState(false);
  const [resetKey, resetBoard] = useCounter();
  const { error, attempt } = useAsyncAction();

  async function submit(answers: string[]) {
    await attempt(async () => {
      const path = { name: props.lessonName, number: props.number };
      const next = await api.post("/lessons/{name}/{number}", { path, body: { answers } });
      if (next.status !== "wrong") {
        setShowsHint(false);
        if (answers.length) playSound(next.status === "solved" ? "notice" : "move");
      }
      if (next.status === "solved") props.onSolved();
      setProgress(next);
    });
    resetBoard();
  }
  useEffect(() => {
    submit([]);
  }, []);

  if (!progress) return error ? <PageError reason={error} /> : null;
  const { status, hint, stars } = progress;
  const isOver = status === "solved" || status === "failed";
  function answer(value: string) {
    if (progress && !isOver) submit([...progress.answers, value]);
  }
  const marks = stars.map((key) => ({ orig: key as Key, customSvg: { html: STAR } }));
  const hintArrows =
    showsHint && hint ? [moveArrow(kind === "squares" ? hint + hint : hint, "blue")] : [];
  return (
    <div class="board-page analysis lesson">
      <FreeBoard
        position={{ fen: progress.fen, uci: progress.last }}
        orientation="white"
        check={progress.check}
        legal={progress.legal}
        resetKey={resetKey}
        shapes={[...marks, ...hintArrows]}
        onMove={answer}
        onSquareClick={kind === "squares" ? (key: Key) => answer(key) : undefined}
      />
      <div class="panel">
        {props.children}
        <p class="task">
          {text}
          <span class="visually-hidden">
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
        <p class={`feedback ${status}`} role="status">
          {error || (status === "solved" ? "Right. " : "") + progress.text}
          {showsHint && hint && ` ${progress.hint_text}`}
        </p>
        <div class="row actions">
          {status === "solved" && props.nextButton}
          {hint && kind !== "quiz" && (
            <button type="button" onClick={() => setShowsHint(true)}>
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
