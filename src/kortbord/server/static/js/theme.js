// Puts the looks that a person chose on <html>. Not a module, so that it runs before the first paint.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {{theme?: string, largeCards?: boolean, fourColours?: boolean}} chosen */
  const apply = ({ theme = "auto", largeCards = false, fourColours = false }) => {
    const automatic = dark.matches ? "dark" : "light";
    Object.assign(document.documentElement.dataset, {
      theme: theme === "auto" ? automatic : theme,
      largeCards,
      fourColours,
    });
  };

  let chosen = {};
  try {
    chosen = JSON.parse(localStorage["kortbord.settings"] ?? "{}") ?? {};
  } catch {
    // Storage is blocked or damaged: the defaults will do.
  }
  apply(chosen);
  dark.addEventListener("change", () => apply(chosen));
  addEventListener("settings", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply(chosen);
  });
}
