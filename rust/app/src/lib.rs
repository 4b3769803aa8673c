//! The app, as one function from a request to a response. It keeps no state and touches no file.
//!
//! Three hosts call [`respond`]: the built-in server, a PSGI application, and a browser's worker.
//!
//! ```
//! let body = br#"{"verb": "score", "line": "123m 456p 789s 234m 55p"}"#;
//! let response = app::respond(app::Request { method: "POST", path: "/api/ask", body }, plumbing::parallel::Cores::ONE);
//! assert_eq!(response.status, 200);
//! ```

mod files;
mod limits;
mod message;
mod public;
mod screens;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod types;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use files::file_names;
pub use message::{BODY_LIMIT, Request, Response};

use message::Refusal;
use plumbing::parallel::Cores;

/// What answers a posted body.
type Route = fn(&[u8], Cores) -> Result<Response, Refusal>;

fn route(path: &str) -> Option<Route> {
    match path {
        "/api/ask" => Some(public::ask),
        "/api/review" => Some(public::review),
        _ => screens::route(path.strip_prefix("/page/")?),
    }
}

/// Answers any request.
pub fn respond(Request { method, path, body }: Request, cores: Cores) -> Response {
    let answered = match (route(path), files::file(path)) {
        (Some(_), _) if body.len() > BODY_LIMIT => {
            Err(Refusal::too_large(format!("the request is longer than the limit of {BODY_LIMIT} bytes (2 MiB)")))
        }
        (Some(answer), _) if method == "POST" => answer(body, cores),
        (_, Some(file)) if matches!(method, "GET" | "HEAD") => Ok(file),
        (Some(_), _) => Ok(Response::wrong_method("POST")),
        (_, Some(_)) => Ok(Response::wrong_method("GET, HEAD")),
        (None, None) => Err(Refusal::new(404, "there is nothing at this path")),
    };
    answered.unwrap_or_else(Response::from)
}
