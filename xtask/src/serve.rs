//! A file server that only this machine can reach.

use std::{
    fs::File,
    net::{Ipv4Addr, SocketAddr},
    path::{Component, Path, PathBuf},
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response};

/// Serves one folder.
pub struct Server {
    http: tiny_http::Server,
    folder: PathBuf,
}

impl Server {
    /// With port 0, any that is free.
    pub fn new(folder: &Path, port: u16) -> Result<Self> {
        let http = tiny_http::Server::http(SocketAddr::from((Ipv4Addr::LOCALHOST, port)))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
        Ok(Self { http, folder: folder.into() })
    }

    /// The folder's address, with a slash at its end.
    pub fn url(&self) -> String {
        format!("http://{}/", self.http.server_addr())
    }

    /// Answers requests until the program ends.
    pub fn run(&self) {
        // A browser may hang up at any time.
        self.http.incoming_requests().for_each(|request| _ = self.answer(request));
    }

    fn answer(&self, request: Request) -> std::io::Result<()> {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let is_within =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = self.folder.join(if name.is_empty() { "index.html" } else { name });
        let Some(file) = (is_within && path.is_file()).then(|| File::open(&path).ok()).flatten()
        else {
            return request.respond(Response::empty(404));
        };
        let kind = match path.extension().and_then(|extension| extension.to_str()) {
            Some("html") => "text/html",
            Some("css") => "text/css",
            Some("js" | "mjs") => "text/javascript",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let headers = [
            ("Content-Type", kind),
            ("Cache-Control", "no-store"),
            // These two give a page fine timers and shared memory.
            ("Cross-Origin-Opener-Policy", "same-origin"),
            ("Cross-Origin-Embedder-Policy", "require-corp"),
        ];
        let headers = headers.into_iter().flat_map(|(name, value)| Header::from_bytes(name, value));
        request.respond(headers.fold(Response::from_file(file), Response::with_header))
    }
}
