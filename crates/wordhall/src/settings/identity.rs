use std::io::ErrorKind;

use anyhow::Context;
use clap::Args;
use wordhall_runtime::Secret;

use super::DataDir;

/// Which instance this is.
#[derive(Args)]
pub struct Identity {
    #[command(flatten)]
    pub data_dir: DataDir,
    /// Signs tokens and derives seeds; generated once, unless there is a DATABASE_URL or services
    /// run apart
    #[arg(
        long,
        env = "WORDHALL_SECRET",
        global = true,
        help_heading = "Instance"
    )]
    secret: Option<String>,
}

impl Identity {
    pub fn is_given(&self) -> bool {
        self.secret.is_some()
    }

    /// The setting, or else the one that was generated.
    pub fn known_text(&self) -> anyhow::Result<Option<String>> {
        let path = self.data_dir.secret();
        match self
            .secret
            .clone()
            .map_or_else(|| std::fs::read_to_string(&path), Ok)
        {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Some(
                read.with_context(|| format!("cannot read {}", path.display()))?
                    .trim()
                    .into(),
            )),
        }
    }

    pub fn text(&self) -> anyhow::Result<String> {
        let folder = self.data_dir.path.display();
        let advice = || {
            format!(
                "{folder} holds no secret; set WORDHALL_DATA_DIR or WORDHALL_SECRET as for the server"
            )
        };
        self.known_text()?.with_context(advice)
    }

    pub fn secret(&self) -> anyhow::Result<Secret> {
        Secret::new(&self.text()?).context("WORDHALL_SECRET is too short")
    }

    /// A database that is there already was made with some secret, and a new one would only hide
    /// that.
    pub fn generate_if_new(&self) -> anyhow::Result<()> {
        if self.known_text()?.is_none() && !self.data_dir.database().exists() {
            self.data_dir.keep_secret(&Secret::generate())?;
        }
        Ok(())
    }
}
