// Runs before the first paint, so that neither the other theme nor an embed's masthead ever
// flashes. core/theme.js takes over. It also asks for the messages that core/language.js is likely
// to want, which saves a round trip.
{
  const { dataset } = document.documentElement;
  const written = document.querySelector('meta[name="site"]')?.getAttribute('content');
  /** @type {import('./core/site.js').Site | undefined} */
  const site = written ? JSON.parse(written) : undefined;
  /** @param {string} key */
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(`wordhall${site?.base ?? ''}.${key}`) ?? 'null');
    } catch {
      return null;
    }
  };
  let theme =
    stored('theme') ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  if (parent !== window && window.name.startsWith('wordhall-embed?')) {
    dataset.embedded = '';
    theme = window.name.match(/&theme=(light|dark)$/)?.[1] ?? theme;
  } else if (site) {
    const wishes = [stored('language'), navigator.language.split('-')[0]];
    const language = wishes.find((code) => site.languages.includes(code)) ?? site.languages[0];
    const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
    const link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = new URL(`bundles/messages/${language}.js`, src).href;
    document.head.append(link);
  }
  dataset.theme = theme;
}
