use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

pub type Settings = BTreeMap<String, String>;

/// A setting that names another build to run, so that a benchmark can compare two.
pub const OTHER_BINARY: &str = "WORDHALL_TEST_BINARY";

fn wordhall(arguments: &[impl AsRef<std::ffi::OsStr>], settings: &Settings) -> Command {
    let binary = settings.get(OTHER_BINARY).map(String::as_str);
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_wordhall")));
    command
        .args(arguments)
        .env_clear()
        .envs(settings)
        .stdin(Stdio::null());
    command
}

/// A port that stays free for a restart, being below those that the system hands to outgoing
/// connections.
pub fn free_address() -> String {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    loop {
        let address = format!(
            "127.0.0.1:{}",
            20_000 + (std::process::id() * 97 + TAKEN.fetch_add(1, Ordering::Relaxed)) % 12_000
        );
        if std::net::TcpStream::connect(&address).is_err() {
            return address;
        }
    }
}

pub fn signal(process_id: u32, name: &str) {
    let kill = format!("kill -s {name} {process_id}");
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

pub struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command to its end.
pub fn run(arguments: &[&str], settings: &Settings) -> Output {
    let output = wordhall(arguments, settings).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Output {
        succeeded: output.status.success(),
        stdout,
        stderr,
    }
}

impl Output {
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.succeeded, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails_with(self, text: &str) -> String {
        assert!(
            !self.succeeded && self.stderr.contains(text),
            "wanted {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self.stderr
    }
}

/// A server, which is killed when it is dropped.
pub struct Process {
    pub arguments: Vec<String>,
    pub settings: Settings,
    child: Option<Child>,
    log: tempfile::NamedTempFile,
}

impl Process {
    pub fn new(arguments: Vec<String>, settings: Settings) -> Self {
        Self {
            arguments,
            settings,
            child: None,
            log: tempfile::NamedTempFile::new().unwrap(),
        }
    }

    pub fn spawn(&mut self) {
        let log = std::fs::OpenOptions::new()
            .append(true)
            .open(&self.log)
            .unwrap();
        self.child = Some(
            wordhall(&self.arguments, &self.settings)
                .stdout(Stdio::piped())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    pub fn wait_until_ready(&mut self) {
        let Some(stdout) = self.child.as_mut().and_then(|child| child.stdout.take()) else {
            return;
        };
        let is_ready = BufReader::new(stdout)
            .lines()
            .map_while(Result::ok)
            .any(|line| line == "ready");
        assert!(
            is_ready,
            "{:?} did not start:\n{}",
            self.arguments,
            self.log()
        );
    }

    pub fn is_running(&self) -> bool {
        self.child.is_some()
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub fn signal(&self, name: &str) {
        signal(self.id(), name);
    }

    /// The most memory that it has held.
    pub fn peak_megabytes(&self) -> u64 {
        self.megabytes("VmHWM")
    }

    /// One of the figures of its memory, by the kernel's name.
    pub fn megabytes(&self, figure: &str) -> u64 {
        let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", self.id())).unwrap();
        let figures = read("status") + &read("smaps_rollup");
        let (_, rest) = figures.split_once(&format!("\n{figure}:")).unwrap();
        let kibibytes: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
        (kibibytes * 1024 + 500_000) / 1_000_000
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.take().unwrap().wait().unwrap()
    }

    pub fn log(&self) -> String {
        let mut file = self.log.as_file();
        let mut text = String::new();
        file.rewind()
            .and_then(|()| file.read_to_string(&mut text))
            .unwrap();
        text
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            let last: Vec<&str> = log.lines().rev().take(15).collect();
            last.iter()
                .rev()
                .for_each(|line| eprintln!("{:?}: {line}", self.arguments));
        } else {
            assert!(
                !log.contains("panicked") && !log.contains("internal error"),
                "{log}"
            );
        }
    }
}
