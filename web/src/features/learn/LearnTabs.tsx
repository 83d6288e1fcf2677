const TABS = { learn: "Lessons", endgames: "Endgames", glossary: "Glossary", history: "History" };

export function LearnTabs({ current }: { current: string }) {
  return (
    <nav class="tabs" aria-label="Learn">
      {Object.entries(TABS).map(([page, label]) => (
        <a
          key={page}
          class="button plain"
          href={`/${page}`}
          aria-current={current === page ? "page" : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
