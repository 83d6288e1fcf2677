export function Pager(props: {
  offset: number;
  size: number;
  hasMore: boolean;
  onTurn: (offset: number) => void;
}) {
  const turn = (label: string, by: number) => (
    <button type="button" onClick={() => props.onTurn(props.offset + by)}>
      {label}
    </button>
  );
  return (
    <div class="row">
      {props.offset > 0 && turn("Previous", -props.size)}
      {props.hasMore && turn("Next", props.size)}
    </div>
  );
}
