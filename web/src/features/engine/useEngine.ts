// Questions to the server's engine. It stops when the question is withdrawn or the page closes.
import { useEffect, useMemo, useState } from "preact/hooks";
import { socketTo, token } from "../../api/client";
import type { Answer } from "../analysis/replies";

const SETTLING = 120; // ms, so that stepping through a game asks nothing on the way

class Consultation {
  private socket?: WebSocket;
  private id = 0;
  private question: object | null = null;
  private hear: (news: Answer) => void = Boolean;
  private retry = 0;

  ask(question: object | null, hear: (news: Answer) => void = Boolean): void {
    [this.question, this.hear] = [question, hear];
    this.id += 1;
    if (this.socket?.readyState === WebSocket.OPEN) this.send();
    else if (!this.socket && question) this.open();
  }

  close(): void {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onclose = null;
    this.socket?.close();
  }

  private send(): void {
    const question = this.question ?? { ask: "nothing" };
    this.socket?.send(JSON.stringify({ id: this.id, token: token.value, ...question }));
  }

  private open(): void {
    clearTimeout(this.retry);
    this.socket = socketTo("/analysis");
    this.socket.onopen = () => {
      this.hear({ notice: undefined });
      this.send();
    };
    this.socket.onmessage = (event) => {
      const { id, ...news } = JSON.parse(event.data) as Answer & { id: number | null };
      if ((id ?? this.id) !== this.id) return;
      if (news.status) this.question = null;
      this.hear(news);
    };
    this.socket.onclose = ({ code }) => {
      this.socket = undefined;
      if (code === 1009) this.hear({ status: 413, detail: "This game is too long to analyse." });
      else if (this.question) {
        this.hear({ notice: "The server cannot be reached. Trying again…" });
        this.retry = setTimeout(() => this.open(), 2000);
      }
    };
  }
}

export function useAnswer(question: object | null): Answer {
  const consultation = useMemo(() => new Consultation(), []);
  const key = JSON.stringify(question);
  const [heard, setHeard] = useState({ key, answer: {} as Answer });
  useEffect(() => () => consultation.close(), []);
  useEffect(() => {
    let answer: Answer = {};
    setHeard({ key, answer });
    const hear = (news: Answer) => {
      answer = { ...answer, ...news };
      setHeard({ key, answer });
    };
    const timer = setTimeout(() => consultation.ask(question, hear), SETTLING);
    return () => {
      clearTimeout(timer);
      consultation.ask(null);
    };
  }, [key]);
  return heard.key === key ? heard.answer : {};
}
