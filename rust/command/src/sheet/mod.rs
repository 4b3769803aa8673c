//! Score sheets as a spreadsheet saves them, and their results.
//!
//! ```
//! let sheet = command::sheet::read(b"players;A;B;C;D\nwin;B;A;12\n", Default::default())?;
//! assert_eq!(sheet.summary().totals, [-20, 36, -8, -8]);
//! # Ok::<(), command::sheet::FileError>(())
//! ```

mod evening;
mod fan_list;
mod file;
mod kept;
mod report;
mod roster;
mod row;

pub use evening::{Sheets, SheetsOptions};
pub use file::{FileError, SHEET_LIMIT, Table, read, read_tables};
pub use kept::{kept_as_csv, kept_from_csv};
pub use report::to_csv;
pub use row::{RowError, add_row};
