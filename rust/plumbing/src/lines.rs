//! Cuts a stream of bytes into lines, in bounded memory.

const BOM: &[u8] = "\u{feff}".as_bytes();

/// Numbers the lines of a stream that arrives in pieces. A line ends at LF, CRLF or a lone CR.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Lines {
    partial: Vec<u8>,
    finished: u64,
    after_return: bool,
}

impl Lines {
    /// The number of the line that has not yet ended.
    pub const fn number(&self) -> u64 {
        self.finished + 1
    }

    /// Whether that line is blank so far.
    pub fn is_blank(&self) -> bool {
        self.partial.strip_prefix(BOM).unwrap_or(&self.partial).trim_ascii_start().is_empty()
    }

    /// Counts the lines of some bytes that another reader has taken.
    pub fn skip(&mut self, taken: &[u8]) {
        self.finished += taken.iter().filter(|byte| **byte == b'\n').count() as u64;
        self.partial.clear();
        self.after_return = false;
    }

    /// Passes on each line that this piece finishes; an empty piece is the end of the stream. Of a line over
    /// `limit` bytes only the start is kept, still over the limit.
    pub fn feed(&mut self, piece: &[u8], limit: usize, mut each: impl FnMut(u64, &[u8])) {
        let piece = if piece.is_empty() && !self.partial.is_empty() { b"\n" } else { piece };
        let mut rest = piece;
        while !rest.is_empty() {
            let part;
            (part, rest) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest).map_or(rest.len(), |end| end + 1));
            let finishes_crlf = std::mem::replace(&mut self.after_return, part.ends_with(b"\r")) && part == b"\n";
            let ends_line = self.after_return || part.ends_with(b"\n");
            let content = &part[..part.len() - usize::from(ends_line)];
            let room = (limit + BOM.len() + 1).saturating_sub(self.partial.len());
            let mut line = &content[..content.len().min(room)];
            if !ends_line || !self.partial.is_empty() {
                self.partial.extend_from_slice(line);
                line = &self.partial;
            }
            if ends_line && !finishes_crlf {
                self.finished += 1;
                each(self.finished, line.strip_prefix(BOM).unwrap_or(line));
                self.partial.clear();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_however_the_stream_is_cut() {
        let stream = "\u{feff}a\r\n\r\nb\rc\n0123456789abcdef\nd".as_bytes();
        for size in 1..stream.len() {
            let (mut lines, mut found) = (Lines::default(), String::new());
            for piece in stream.chunks(size).chain([&[][..]]) {
                lines.feed(piece, 4, |number, line| found += &format!("{number}:{} ", String::from_utf8_lossy(line)));
            }
            assert_eq!(found, "1:a 2: 3:b 4:c 5:01234567 6:d ");
        }
    }
}
