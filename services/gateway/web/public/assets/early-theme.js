// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(
    localStorage.getItem('wordhall.theme') ?? '""',
  );
} catch {
  // Storage is blocked: the system's theme applies.
}
