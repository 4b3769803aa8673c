//! The built-in server. It is the one place where Rust does I/O.

use crate::message::Refusal;
use crate::{BODY_LIMIT, Request, Response};
use oxhttp::model::{self, Body};
use play::parallel::Cores;
use std::io::{self, Read};
use std::net::{SocketAddr, TcpListener};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// Each has a thread and two file descriptors, of which a process often gets only 1,024.
const MOST_CONNECTIONS: usize = 480;
/// How long a connection may say nothing.
const PATIENCE: Duration = Duration::from_secs(5);

/// Reads a request and answers it. Nothing that goes wrong in one reaches another.
fn answer(request: &mut model::Request<Body>, respond: &impl Fn(Request) -> Response) -> Response {
    let mut body = Vec::new();
    if let Err(error) = request.body_mut().take(BODY_LIMIT as u64 + 1).read_to_end(&mut body) {
        return Refusal::new(400, format!("the request could not be read: {error}")).into();
    }
    let request = Request { method: request.method().as_str(), path: request.uri().path(), body: &body };
    catch_unwind(AssertUnwindSafe(|| respond(request)))
        .unwrap_or_else(|_| Refusal::new(500, "the app failed on this request").into())
}

pub(crate) fn serve(
    address: SocketAddr,
    respond: impl Fn(Request) -> Response + Send + Sync + 'static,
) -> io::Result<SocketAddr> {
    // The server cannot say which port it was given for 0, so that is settled first.
    let address = TcpListener::bind(address)?.local_addr()?;
    let server = oxhttp::Server::new(move |request| {
        let response = answer(request, &respond);
        let with_headers = response
            .headers()
            .into_iter()
            .fold(model::Response::builder(), |built, (name, value)| built.header(name, value));
        let body = if request.method() == model::Method::HEAD { Body::default() } else { response.body.into() };
        with_headers.status(response.status).body(body).expect("the headers are plain text")
    });
    server.bind(address).with_global_timeout(PATIENCE).with_max_concurrent_connections(MOST_CONNECTIONS).spawn()?;
    Ok(address)
}

/// Starts to serve the app, on threads that last as long as the process. Gives the address, with its port.
pub fn start(address: SocketAddr) -> io::Result<SocketAddr> {
    let reviewing = Mutex::new(());
    serve(address, move |request| {
        // A review takes every core and tens of megabytes, so they go one at a time.
        let _turn = request.path.ends_with("/review").then(|| reviewing.lock().unwrap_or_else(PoisonError::into_inner));
        crate::respond(request, Cores::ALL)
    })
}
