//! The one binary: its command line, and the wiring of services to stores and ports.

/// Like `println!`, but a reader that has left, as `head` does, is no reason to panic.
macro_rules! say {
    ($($text:tt)*) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($text)*)));
    }};
}

mod allocator;
mod backup;
mod cli;
mod doctor;
mod operator;
mod pack;
mod serve;
mod services;
mod settings;

use std::process::ExitCode;

fn main() -> ExitCode {
    allocator::return_memory_promptly();
    wordhall_runtime::install_tls_provider();
    let command = cli::parse();
    let outcome = tokio::runtime::Runtime::new()
        .map_err(Into::into)
        .and_then(|runtime| {
            let outcome = runtime.block_on(command.run());
            // A name lookup or a search may still be blocking a thread, and nobody waits for its
            // answer.
            runtime.shutdown_background();
            outcome
        });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", in_one_line(&error));
            ExitCode::FAILURE
        }
    }
}

/// An error and its causes, without those that a library has already quoted in its own message.
fn in_one_line(error: &anyhow::Error) -> String {
    let join = |line: String, cause: String| {
        if line.contains(&cause) {
            line
        } else {
            format!("{line}: {cause}")
        }
    };
    error
        .chain()
        .map(ToString::to_string)
        .reduce(join)
        .unwrap_or_default()
}
