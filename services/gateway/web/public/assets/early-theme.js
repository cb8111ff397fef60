// Runs before the first paint, so that neither the other theme nor an embed's masthead ever
// flashes. core/theme.js takes over.
{
  const { dataset } = document.documentElement;
  const site = document.querySelector('meta[name="site"]')?.getAttribute('content');
  const key = `wordhall${site ? JSON.parse(site).base : ''}.theme`;
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    theme = JSON.parse(localStorage.getItem(key) ?? 'null') ?? theme;
  } catch {
    // Storage is blocked: the system's theme applies.
  }
  if (parent !== window && window.name.startsWith('wordhall-embed?')) {
    dataset.embedded = '';
    theme = window.name.match(/&theme=(light|dark)$/)?.[1] ?? theme;
  }
  dataset.theme = theme;
}
