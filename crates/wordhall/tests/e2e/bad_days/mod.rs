//! The slow failures of a real deployment, each on the real thing.

mod clocks;
mod postgres;
mod redis;
mod replicas;
mod webhooks;

use std::process::{Command, Stdio};

use crate::support::words::STRAIGHT;
use crate::support::*;
