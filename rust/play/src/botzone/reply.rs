//! What a program prints in answer to a request, read as strictly as Botzone's judge reads it.

use super::{Form, KEEP_RUNNING, ProtocolError, Response};
use serde_json::{Map, Value};

/// What a program asks to be given back with its next request. Each is text, but for what the JSON form holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Kept for one match.
    pub data: Option<Value>,
    /// Kept from match to match.
    pub globaldata: Option<Value>,
}

/// A program's output for one request.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    /// The answer, exactly as it was printed.
    pub response: String,
    pub memory: Memory,
}

/// The answer, a line for debugging, the data, and then the global data.
fn simple(output: &str) -> Reply {
    let mut lines = output.splitn(4, '\n');
    let mut next = || lines.next().map(|line| line.trim_end_matches(['\r', '\n']));
    let (response, _debug, data, globaldata) = (next().unwrap_or_default().into(), next(), next(), next());
    let kept = |text: Option<&str>| text.filter(|text| !text.is_empty()).map(Value::from);
    Reply { response, memory: Memory { data: kept(data), globaldata: kept(globaldata) } }
}

/// One JSON object, over any number of lines.
fn json(output: &str) -> Result<Reply, ProtocolError> {
    let first = serde_json::Deserializer::from_str(output).into_iter::<Map<String, Value>>().next();
    let mut object =
        first.and_then(Result::ok).ok_or_else(|| ProtocolError::NotJson(plumbing::Excerpt::of(output.trim())))?;
    let Some(Value::String(response)) = object.remove("response") else {
        return Err(ProtocolError::unreadable(output.trim(), "its response is not a string"));
    };
    let mut kept = |key| object.remove(key).filter(|value| !value.is_null());
    Ok(Reply { response, memory: Memory { data: kept("data"), globaldata: kept("globaldata") } })
}

impl Reply {
    pub fn read(output: &str, form: Form) -> Result<Reply, ProtocolError> {
        let output = output.split_once(KEEP_RUNNING).map_or(output, |(before, _)| before);
        if form == Form::Json { json(output) } else { Ok(simple(output)) }
    }

    /// The answer, which must be spelt just as the protocol has it.
    pub fn answer(&self) -> Result<Response, ProtocolError> {
        let answer: Response = self.response.parse()?;
        if answer.to_string() == self.response {
            Ok(answer)
        } else {
            Err(ProtocolError::unreadable(&self.response, format_args!("Botzone takes it only as '{answer}'")))
        }
    }
}
