//! The format of the table that `balance --csv` writes.

pub const FIRST_COLUMNS: [&str; 5] = ["rules", "seed", "outcome", "ticks", "killed_by"];

pub fn writer() -> csv::Writer<Vec<u8>> {
    // The mark tells spreadsheets that it is UTF-8. With every text quoted, no other separator can split one.
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"))
}

/// Whether a file is an unedited table of runs. CSV has no room for a seal, but a spreadsheet quotes cells in
/// another way, and a note or a formula is no number.
pub fn is_table_of_runs(bytes: &[u8]) -> bool {
    let mut writer = writer();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
    for (index, row) in reader.records().enumerate() {
        let Ok(row) = row else { return false };
        let is_valid = match index {
            0 => row.iter().take(FIRST_COLUMNS.len()).eq(FIRST_COLUMNS),
            _ => row.iter().skip(FIRST_COLUMNS.len()).all(|amount| amount.parse::<f64>().is_ok()),
        };
        if !is_valid {
            return false;
        }
        let Ok(()) = writer.write_record(&row) else { return false };
    }
    writer.into_inner().is_ok_and(|written| written == bytes)
}
