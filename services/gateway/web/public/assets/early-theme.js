// Runs before the first paint, so that the other theme never flashes. core/theme.js takes over.
{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    theme = JSON.parse(localStorage.getItem('wordhall.theme') ?? 'null') ?? theme;
  } catch {
    // Storage is blocked: the system's theme applies.
  }
  document.documentElement.dataset.theme = theme;
}
