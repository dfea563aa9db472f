//! Talks to `web/driver.js`, which works the browsers: a line of JSON each way.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde::{Serialize, de::DeserializeOwned};

use super::site;
use crate::variant::Browser;

/// All but `Enter` go to the page that was entered last.
#[derive(Serialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub enum Request {
    Enter { browser: Browser, contender: &'static str, recipe: String },
    Advance,
    Submit,
    Finish,
    TimeFrame,
    Picture,
    Leave,
}

pub struct Driver {
    node: Child,
    replies: RefCell<BufReader<ChildStdout>>,
}

impl Driver {
    pub fn start(page_url: &str) -> Result<Self> {
        let mut node = Command::new("node");
        node.arg(Path::new(site::FOLDER).join("driver.js")).arg(page_url);
        node.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut node = node.spawn().context("cannot run node")?;
        let replies = BufReader::new(node.stdout.take().expect("it is piped")).into();
        Ok(Self { node, replies })
    }

    pub fn ask<Reply: DeserializeOwned>(&self, request: &Request) -> Result<Reply> {
        let mut line = String::new();
        self.send(request)?;
        ensure!(self.replies.borrow_mut().read_line(&mut line)? > 0, "the browser's driver failed");
        Ok(serde_json::from_str(&line)?)
    }

    /// For a request whose reply is not JSON, but just enough bytes to fill `reply`.
    pub fn ask_for_bytes(&self, request: &Request, reply: &mut [u8]) -> Result<()> {
        self.send(request)?;
        Ok(self.replies.borrow_mut().read_exact(reply)?)
    }

    fn send(&self, request: &Request) -> Result<()> {
        let line = serde_json::to_string(request)? + "\n";
        Ok(self.node.stdin.as_ref().expect("it is piped").write_all(line.as_bytes())?)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Waiting ends its input, at which it closes the browsers.
        let _ = self.node.wait();
    }
}
