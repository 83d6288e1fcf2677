import { useLocation } from "preact-iso/router";
import { currentUser } from "../api/session";
import { Icon, IconButton } from "../components/Icon";
import { isDark, muted, theme } from "./preferences";

export function Header() {
  const { path } = useLocation();
  const user = currentUser.value;
  const isMuted = muted.value;
  const link = (href: string, text: string) => (
    <a href={href} aria-current={path === href ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <header class="site-header">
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
        {link("/account", user?.name ?? "Sign in")}
      </nav>
      <IconButton
        icon={isMuted ? "mute" : "sound"}
        label={isMuted ? "Turn sound on" : "Mute"}
        onClick={() => muted.set(!isMuted)}
      />
      <IconButton
        icon={isDark.value ? "sun" : "moon"}
        label={isDark.value ? "Light theme" : "Dark theme"}
        onClick={() => theme.set(isDark.value ? "light" : "dark")}
      />
    </header>
  );
}
