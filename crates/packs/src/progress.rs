use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, drawn only on a terminal. The label is always printed, so that logs
/// show the step.
pub(crate) fn bar(label: &str, total: u64) -> ProgressBar {
    eprintln!("{label}");
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_finish(ProgressFinish::AndLeave)
}
