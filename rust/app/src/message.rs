//! Requests, responses and refusals, as no host in particular has them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use plumbing::Excerpt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use speech::{Lang, Message};
use std::borrow::Cow;
use std::sync::LazyLock;
use views::complaint::Complaint;

/// The most bytes of a request's body.
pub const BODY_LIMIT: usize = 2 << 20;

/// How the page finds its modules. It is the one script that stands in the page itself.
pub(crate) const IMPORT_MAP: &str = r#"{"imports":{"web/":"./"}}"#;

/// What the page may load: its own files, and nothing from outside.
pub(crate) static POLICY: LazyLock<String> = LazyLock::new(|| {
    let import_map = STANDARD.encode(Sha256::digest(IMPORT_MAP));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{import_map}'; style-src 'self'; \
         img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )
});

/// A request.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// In capitals.
    pub method: &'a str,
    /// From the app's own root, with no query.
    pub path: &'a str,
    /// A host need read no more than one byte past [`BODY_LIMIT`].
    pub body: &'a [u8],
}

/// A response.
#[derive(Clone, Debug)]
pub struct Response {
    /// As HTTP numbers it.
    pub status: u16,
    /// The media type of the body.
    pub content_type: &'static str,
    /// The body.
    pub body: Cow<'static, [u8]>,
    /// A header that only some responses have.
    pub(crate) header: Option<(&'static str, String)>,
}

impl Response {
    pub(crate) fn json(status: u16, value: &impl Serialize) -> Response {
        let body = serde_json::to_vec(value).expect("an answer has only string keys").into();
        Response { status, content_type: "application/json", body, header: None }
    }

    pub(crate) fn file(content_type: &'static str, text: String) -> Response {
        let tag = format!("\"{}\"", STANDARD.encode(&Sha256::digest(&text)[..12]));
        Response { status: 200, content_type, body: text.into_bytes().into(), header: Some(("ETag", tag)) }
    }

    pub(crate) fn wrong_method(allowed: &str) -> Response {
        Response {
            header: Some(("Allow", allowed.into())),
            ..Refusal::new(405, format!("this path takes {allowed}")).into()
        }
    }

    /// The response for a client whose `If-None-Match` has these tags.
    pub fn unless_kept(self, tags: &str) -> Response {
        let is_kept = matches!(&self.header, Some(("ETag", tag)) if tags.contains(tag));
        if is_kept { Response { status: 304, body: Cow::default(), ..self } } else { self }
    }

    /// Its headers, but for its length.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let usual = [
            ("Content-Type", self.content_type),
            ("Content-Security-Policy", POLICY.as_str()),
            ("X-Content-Type-Options", "nosniff"),
            ("Cache-Control", "no-cache"),
        ];
        usual.into_iter().chain(self.header.iter().map(|(name, value)| (*name, value.as_str())))
    }
}

/// Why a request has no answer.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Refusal {
    #[serde(skip)]
    status: u16,
    ok: bool,
    error: String,
    /// For a screen, the same in its own words.
    #[serde(skip_serializing_if = "Option::is_none")]
    complaint: Option<Complaint>,
}

impl Refusal {
    pub fn new(status: u16, cause: impl ToString) -> Refusal {
        Refusal { status, ok: false, error: cause.to_string(), complaint: None }
    }

    /// For a screen, which shows the cause.
    pub fn shown(status: u16, lang: Lang, cause: Message) -> Refusal {
        Refusal { status, error: cause.to_string(), ..Complaint::new(lang, cause, None).into() }
    }

    /// The same, for a program.
    pub fn plain(self) -> Refusal {
        Refusal { complaint: None, ..self }
    }

    pub fn too_large(cause: impl ToString) -> Refusal {
        Refusal::new(413, cause)
    }

    /// The same for a body that is not even JSON, unless its size is the trouble.
    pub fn of_malformed(self) -> Refusal {
        Refusal { status: if self.status == 413 { 413 } else { 400 }, ..self }
    }

    /// For a request that is well formed, and asks for what cannot be.
    pub fn impossible(cause: impl ToString) -> Refusal {
        Refusal::new(422, cause)
    }
}

impl From<Complaint> for Refusal {
    fn from(complaint: Complaint) -> Refusal {
        Refusal { error: complaint.message.to_string(), complaint: Some(complaint), status: 422, ok: false }
    }
}

impl From<Refusal> for Response {
    fn from(refusal: Refusal) -> Response {
        Response::json(refusal.status, &refusal)
    }
}

/// Reads a body of JSON.
pub(crate) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)).map_err(|error| {
        let problem =
            if error.is_data() { "the request's JSON is not as this path takes it" } else { "the request is not JSON" };
        Refusal::new(400, format!("{problem}: {}", Excerpt::of(&error.to_string()).as_str()))
    })
}
