import type { ComponentChildren } from "preact";

/** One row of a list of things that can be ended or deleted. Its children are its buttons. */
export function Entry(props: {
  title: string;
  href?: string;
  details: (string | false | null | undefined | 0)[];
  children?: ComponentChildren;
}) {
  const title = <bdi>{props.title}</bdi>;
  return (
    <li>
      <span>
        <strong>{props.href ? <a href={props.href}>{title}</a> : title}</strong>
        <small>{props.details.filter(Boolean).join(" · ")}</small>
      </span>
      {props.children}
    </li>
  );
}
