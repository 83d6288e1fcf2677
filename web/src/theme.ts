// This runs before the page is drawn, so the wrong theme is never shown. The client itself is a
// module, which runs later. From then on, app/preferences.ts keeps the theme up to date.

function chosenTheme(): unknown {
  try {
    return JSON.parse(localStorage.getItem("regence.1.theme") ?? "null");
  } catch {
    return null;
  }
}

const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.dataset.theme = String(chosenTheme() ?? (isSystemDark ? "dark" : "light"));
