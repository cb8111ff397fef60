use std::io;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

#[derive(Args)]
pub struct DataDir {
    /// Holds SQLite, installed packs and the generated secret
    #[arg(
        long = "data-dir",
        env = "WORDHALL_DATA_DIR",
        default_value = "./wordhall-data",
        global = true
    )]
    #[arg(help_heading = "Instance")]
    pub path: PathBuf,
}

impl DataDir {
    /// Creates the folder, readable by its owner only. One that already holds files keeps its mode,
    /// since it may serve another purpose too; the files that we put in it are private in any case.
    pub fn create(&self) -> anyhow::Result<()> {
        let create = || {
            std::fs::create_dir_all(&self.path)?;
            #[cfg(unix)]
            if std::fs::read_dir(&self.path)?.next().is_none() {
                // A mounted volume may belong to somebody else, who has then chosen its mode.
                let _ = std::fs::set_permissions(
                    &self.path,
                    std::os::unix::fs::PermissionsExt::from_mode(0o700),
                );
            }
            io::Result::Ok(())
        };
        create().with_context(|| self.cannot_write())
    }

    /// SQLite would make the file readable by all, and gives its journal the file's mode.
    pub fn create_database(&self) -> anyhow::Result<()> {
        self.create()?;
        let mut options = std::fs::OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options
            .create(true)
            .append(true)
            .open(self.database())
            .map(drop)
            .with_context(|| self.cannot_write())
    }

    /// Stores a secret unless the folder has one, so that two first starts at once agree.
    pub fn keep_secret(&self, secret: &str) -> anyhow::Result<()> {
        self.create()?;
        let write = || {
            let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
            io::Write::write_all(&mut file, secret.as_bytes())?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(self.secret()) {
                Err(refusal) if refusal.error.kind() != io::ErrorKind::AlreadyExists => {
                    Err(refusal.error)
                }
                _ => Ok(()),
            }
        };
        write().with_context(|| self.cannot_write())
    }

    pub fn packs(&self) -> PathBuf {
        self.path.join("packs")
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("wordhall.db")
    }

    pub fn secret(&self) -> PathBuf {
        self.path.join("secret")
    }

    fn cannot_write(&self) -> String {
        format!(
            "cannot write in {}; check WORDHALL_DATA_DIR",
            self.path.display()
        )
    }
}
