import { me } from "../api/client";
import { Icon, IconButton } from "../components/Icon";
import { useCell } from "../storage/storedSignal";
import { isDark, muted, theme } from "./preferences";

export function Header({ path }: { path: string }) {
  const [person, silent] = [useCell(me), useCell(muted)];
  useCell(theme);
  const link = (href: string, text: string) => (
    <a href={href} aria-current={path === href ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <Icon name="crown" />
        Regence
      </a>
      <nav aria-label="Site">
        {link("/learn", "Learn")}
        {link("/problems", "Problems")}
        {link("/analysis", "Analysis")}
        {link("/tournaments", "Tournaments")}
        {link("/games", "Games")}
        {link("/account", person?.name ?? "Sign in")}
      </nav>
      <IconButton
        icon={silent ? "mute" : "sound"}
        label={silent ? "Turn sound on" : "Mute"}
        onClick={() => muted.set(!silent)}
      />
      <IconButton
        icon={isDark() ? "sun" : "moon"}
        label={isDark() ? "Light theme" : "Dark theme"}
        onClick={() => theme.set(isDark() ? "light" : "dark")}
      />
    </header>
  );
}
