//! The private half of Game::Mahjong::App.

use crate::boundary::{Call, Death, Outcome, Package, cores, function, lengthy};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::App",
    functions: &[
        function("_most_bytes", "", |call| call.one(app::BODY_LIMIT)),
        function("_file_names", "", |call| call.list(app::file_names())),
        lengthy("_respond", "$method, $path, $bytes, $tags", respond),
        function("_start_server", "$address, $port", start_server),
    ],
};

/// Returns the status, the headers and the body.
fn respond(call: &Call) -> Outcome {
    let (method, path, body) = (call.arg(0).shown()?, call.arg(1).shown()?, call.arg(2).bytes("the body")?);
    let response = app::respond(app::Request { method: &method, path: &path, body: &body }, cores(0))
        .unless_kept(&call.arg(3).shown()?);
    call.list([response.status])?;
    call.list([Vec::from_iter(response.headers().flat_map(|(name, value)| [name, value]))])?;
    call.bytes(&response.body)
}

/// Returns the address that it listens on.
fn start_server(call: &Call) -> Outcome {
    let host = call.arg(0).shown()?;
    let host = if host == "localhost" {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        host.trim_matches(['[', ']']).parse::<IpAddr>()
    };
    let host = host.map_err(|_| call.arg(0).wrong("--listen", "an address such as 127.0.0.1 or 0.0.0.0"))?;
    let (address, mut started) = (SocketAddr::new(host, call.arg(1).whole("--port", 0..=u16::MAX)?), None);
    // The server's threads, and those that they start, inherit a mask that keeps Perl's signals from them.
    (cores(0).start)(&mut || started = Some(app::server::start(address)));
    let listening = started.expect("it has been called").map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            Death(format!("port {} is in use by another program; choose another with --port", address.port()).into())
        }
        _ => Death(format!("cannot listen on {address}: {error}").into()),
    })?;
    call.one(listening.to_string())
}
