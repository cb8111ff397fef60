// Runs in the page before any other script, and keeps its errors across loads until they are taken.

{
  const KEY = 'test.errors';
  const kept = () => JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
  const keep = (text) => sessionStorage.setItem(KEY, JSON.stringify([...kept(), text]));
  const describe = (error) => `${error}\n${error?.stack ?? ''}`.trim();

  addEventListener('error', ({ error, message }) => keep(describe(error ?? message)));
  addEventListener('unhandledrejection', ({ reason }) => keep(describe(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    keep(`${violatedDirective} forbids ${blockedURI}`),
  );
  // The client logs the unexpected errors that it catches.
  console.error = (...parts) => keep(parts.map(describe).join(' '));

  window.takeErrors = () => {
    const errors = kept();
    sessionStorage.removeItem(KEY);
    return errors;
  };
}
