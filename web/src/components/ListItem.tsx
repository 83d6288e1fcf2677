import type { ComponentChildren } from "preact";

/** A row in a list of things that can be cancelled or deleted. The children are its buttons. */
export function ListItem(props: {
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
