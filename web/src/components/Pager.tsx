export function Pager(props: {
  offset: number;
  size: number;
  hasMore: boolean;
  onChange: (offset: number) => void;
}) {
  const pageButton = (label: string, step: number) => (
    <button type="button" onClick={() => props.onChange(props.offset + step)}>
      {label}
    </button>
  );
  return (
    <div class="row">
      {props.offset > 0 && pageButton("Previous", -props.size)}
      {props.hasMore && pageButton("Next", props.size)}
    </div>
  );
}
