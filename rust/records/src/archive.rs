//! A ZIP of records, as a site gives all of a player's games.

use super::log::{Problem, Trouble};
use super::unread::Allowance;
use rawzip::{CompressionMethod, ZipArchive};

/// How every archive with a file in it begins.
pub(super) const SIGNATURE: &[u8] = b"PK\x03\x04";

/// Whether a file of an archive or a folder is to be read. What a system leaves beside the records is not.
pub fn is_record_name(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    !name.starts_with('.') && [".json", ".txt", ".log", ".zip"].iter().any(|ending| name.ends_with(ending))
}

/// The records of an archive in order of name, each after its name, within what is left of the allowance.
pub fn unzip(bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let damaged =
        || Problem::of_file("the ZIP is damaged, cut off or locked; download it again").being(Trouble::Damaged);
    let archive = ZipArchive::from_slice(bytes).map_err(|_| damaged())?;
    let (mut entries, mut files) = (archive.entries(), Vec::new());
    while let Some(entry) = entries.next_entry().map_err(|_| damaged())? {
        let path = String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned();
        if !is_record_name(&path) {
            continue;
        }
        let packed = archive.get_entry(entry.wayfinder()).map_err(|_| damaged())?;
        let text = match entry.compression_method() {
            CompressionMethod::STORE => allowance.spend(packed.data().len()).map(|()| Some(packed.data().to_vec())),
            _ => allowance.inflate(packed.data(), usize::MAX, miniz_oxide::inflate::decompress_to_vec_with_limit),
        };
        let text = text.map_err(Problem::of_file)?.filter(|text| rawzip::crc32(text) == entry.crc32());
        files.push((path, text.ok_or_else(damaged)?));
    }
    files.sort();
    let named =
        |(path, text): (String, _)| (path.rsplit('/').next().unwrap_or(&path).trim_end_matches(".json").into(), text);
    let none =
        || Problem::of_file("the ZIP holds no record: no file in it ends in .json or .txt").being(Trouble::NoRecord);
    Some(Vec::from_iter(files.into_iter().map(named))).filter(|files| !files.is_empty()).ok_or_else(none)
}
