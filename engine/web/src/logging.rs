//! Sends the log to the page.

use crate::{bridge, messages::ToPage};
use log::{LevelFilter, Log, Metadata, Record};

struct PageLog;

pub fn install() {
    log::set_logger(&PageLog).expect("this is the first logger");
    log::set_max_level(LevelFilter::Info);
}

impl Log for PageLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("exile_") || metadata.target().starts_with("freeexile")
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let is_printed = record.target() == exile_script::PRINT_LOG_TARGET;
            let text = record.args().to_string();
            bridge::send(&ToPage::Log { level: record.level().as_str(), text, is_printed }, &[]);
        }
    }

    fn flush(&self) {}
}
