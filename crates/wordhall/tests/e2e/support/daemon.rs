use std::process::{Child, Command, Stdio};

use super::{eventually, free_address};

/// Another program's server on loopback, which is killed when it is dropped.
pub struct Daemon {
    pub child: Child,
    pub address: String,
    _folder: tempfile::TempDir,
}

impl Daemon {
    /// `{port}` in `configuration` is replaced, and the file's path is the first argument.
    pub async fn start(program: &str, configuration: &str, arguments: &[&str]) -> Self {
        let address = free_address();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("configuration");
        std::fs::write(
            &file,
            configuration.replace("{port}", address.split_once(':').unwrap().1),
        )
        .unwrap();
        let mut command = Command::new(program);
        command
            .arg(&file)
            .args(arguments)
            .current_dir(folder.path());
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let child = child.unwrap_or_else(|error| panic!("{program}: {error}; see .ci/install"));
        eventually("the server listens", async || {
            std::net::TcpStream::connect(&address).is_ok()
        })
        .await;
        Self {
            child,
            address,
            _folder: folder,
        }
    }

    pub fn port(&self) -> &str {
        self.address.split_once(':').unwrap().1
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
