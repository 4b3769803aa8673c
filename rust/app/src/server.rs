//! The built-in server. It is the one place where Rust does I/O.
//!
//! One thread speaks HTTP to every client, and a few others work out the answers.

use crate::message::Refusal;
use crate::{BODY_LIMIT, Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::IF_NONE_MATCH;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use plumbing::parallel::Cores;
use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// Each has two file descriptors, of which a process often gets only 1,024.
const MOST_CONNECTIONS: usize = 480;
/// How long a client may say nothing.
const PATIENCE: Duration = Duration::from_secs(5);
/// This frees the place of a client that trickles its request, or never reads its answer.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);

/// A thread that has given advice keeps a megabyte, so the other requests wait. With a few, a slow one holds up no others.
pub(crate) const THREADS_A_CORE: usize = 4;
/// How many long requests may be waiting or at work.
pub(crate) const MOST_QUEUED: usize = 32;
/// How often a waiting request looks whether its client is still there.
const GLANCE: Duration = Duration::from_millis(100);

/// What answers a request.
pub(crate) type Respond = fn(Request) -> Response;

struct Server {
    respond: Respond,
    /// A review or a second look takes every core and tens of megabytes, so they go one at a time.
    turn: Semaphore,
    queue: Semaphore,
}

/// A wrong guess changes only when the request is answered.
fn is_long(path: &str, body: &[u8]) -> bool {
    let is_deep = || body.windows(4).any(|word| word.eq_ignore_ascii_case(b"deep"));
    match path.rsplit('/').next() {
        Some("review" | "progress" | "check" | "save" | "sent" | "remark" | "drill" | "mistake") => true,
        Some("ask" | "card" | "hint") => is_deep(),
        _ => false,
    }
}

/// The body, up to one byte past the limit. The rest is read too, since a client that is still sending hears no refusal.
async fn read_body(mut incoming: Incoming) -> Result<Vec<u8>, Refusal> {
    let mut body = Vec::new();
    let too_slow = |_| Refusal::new(408, "the request's body stopped coming");
    while let Some(frame) = timeout(PATIENCE, incoming.frame()).await.map_err(too_slow)? {
        let frame = frame.map_err(|error| Refusal::new(400, format!("the request could not be read: {error}")))?;
        let bytes = frame.into_data().unwrap_or_default();
        body.extend_from_slice(&bytes[..bytes.len().min(BODY_LIMIT + 1 - body.len())]);
    }
    Ok(body)
}

fn has_hung_up(client: &TcpStream) -> bool {
    client.peek(&mut [0]).map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |length| length == 0)
}

impl Server {
    async fn wait_for_turn(&self, client: &TcpStream) -> Result<impl Sized, Refusal> {
        let full = |_| Refusal::new(503, format!("{MOST_QUEUED} long requests are waiting already; try again soon"));
        let place = self.queue.try_acquire().map_err(full)?;
        if let Ok(turn) = self.turn.try_acquire() {
            return Ok((place, Ok(turn)));
        }
        let mut coming = pin!(self.turn.acquire());
        loop {
            match timeout(GLANCE, &mut coming).await {
                _ if has_hung_up(client) => {
                    return Err(Refusal::new(408, "the connection was closed before the request's turn came"));
                }
                Ok(turn) => return Ok((place, turn)),
                Err(_) => {}
            }
        }
    }

    /// Reads a request and answers it. Nothing that goes wrong in one reaches another.
    async fn answer(&self, request: hyper::Request<Incoming>, client: &TcpStream) -> Result<Response, Refusal> {
        let (head, incoming) = request.into_parts();
        let (body, respond) = (read_body(incoming).await?, self.respond);
        let _turn = if is_long(head.uri.path(), &body) { Some(self.wait_for_turn(client).await?) } else { None };
        let work = move || {
            let tags = head.headers.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
            respond(Request { method: head.method.as_str(), path: head.uri.path(), body: &body }).unless_kept(tags)
        };
        tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::new(500, "the app failed on this request"))
    }

    /// Answers a client's requests in order, until it leaves or falls silent.
    async fn converse(&self, stream: tokio::net::TcpStream) -> io::Result<()> {
        let client = stream.into_std()?;
        client.set_nodelay(true)?;
        let stream = TokioIo::new(tokio::net::TcpStream::from_std(client.try_clone()?)?);
        let service =
            service_fn(|request| async { in_http(self.answer(request, &client).await.unwrap_or_else(Response::from)) });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).half_close(true);
        timeout(LONGEST_CONNECTION, http.serve_connection(stream, service)).await?.map_err(io::Error::other)
    }

    async fn accept(self: Arc<Self>, listener: tokio::net::TcpListener) {
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        while let Ok(place) = places.clone().acquire_owned().await {
            let Ok((stream, _)) = listener.accept().await else {
                // The process is short of file descriptors, until some connection ends.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let server = self.clone();
            // A connection's failure is its client's business, so nothing is printed.
            tokio::spawn(async move { (server.converse(stream).await.ok(), drop(place)) });
        }
    }
}

fn in_http(response: Response) -> hyper::http::Result<hyper::Response<Full<Bytes>>> {
    let start = hyper::Response::builder().status(response.status);
    let with_headers = response.headers().fold(start, |built, (name, value)| built.header(name, value));
    with_headers.body(response.body.into())
}

pub(crate) fn serve(address: SocketAddr, respond: Respond) -> io::Result<SocketAddr> {
    let workers = THREADS_A_CORE * Cores::ALL.count();
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(workers).enable_all().build()?;
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let server = Arc::new(Server { respond, turn: Semaphore::new(1), queue: Semaphore::new(MOST_QUEUED) });
    std::thread::Builder::new().spawn(move || runtime.block_on(server.accept(listener)))?;
    Ok(address)
}

/// Starts to serve the app, on threads that last as long as the process. Gives the address, with its port.
pub fn start(address: SocketAddr) -> io::Result<SocketAddr> {
    serve(address, |request| crate::respond(request, Cores::ALL))
}
