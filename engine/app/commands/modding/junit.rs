//! Test results as JUnit XML, with one suite for each file.

use anyhow::Result;
use exile_script::testing::TestResult;
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use std::time::Duration;

pub struct Case {
    pub result: TestResult,
    /// Its problems, with their excerpts.
    pub reports: Vec<String>,
    pub time: Duration,
}

/// XML has no way to write most control codes.
fn legal(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() && letter != '\n' || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

fn totals(name: &str, cases: &[Case]) -> [(&'static str, String); 4] {
    [
        ("name", legal(name)),
        ("tests", cases.len().to_string()),
        ("failures", cases.iter().filter(|case| !case.reports.is_empty()).count().to_string()),
        ("time", format!("{:.3}", cases.iter().map(|case| case.time).sum::<Duration>().as_secs_f64())),
    ]
}

fn element<'a>(
    writer: &'a mut Writer<Vec<u8>>,
    name: &'a str,
    attributes: &[(&str, String)],
) -> quick_xml::ElementWriter<'a, Vec<u8>> {
    writer
        .create_element(name)
        .with_attributes(attributes.iter().map(|(name, value)| (*name, value.as_str())))
}

fn write_case(writer: &mut Writer<Vec<u8>>, Case { result, reports, time }: &Case) -> quick_xml::Result<()> {
    let attributes = [
        ("classname", legal(&result.file)),
        ("name", legal(&result.name)),
        ("time", format!("{:.3}", time.as_secs_f64())),
    ];
    let case = element(writer, "testcase", &attributes);
    match result.problems.first() {
        None => case.write_empty()?,
        Some(problem) => case.write_inner_content(|writer| {
            let failure = element(writer, "failure", &[("message", legal(&problem.message))]);
            failure.write_text_content(BytesText::new(&legal(&reports.join("\n")))).map(|_| ())
        })?,
    };
    Ok(())
}

pub fn to_xml(mod_id: &str, cases: &[Case]) -> Result<Vec<u8>> {
    let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(&mut writer, "testsuites", &totals(mod_id, cases)).write_inner_content(|writer| {
        for suite in cases.chunk_by(|one, other| one.result.file == other.result.file) {
            element(writer, "testsuite", &totals(&suite[0].result.file, suite))
                .write_inner_content(|writer| suite.iter().try_for_each(|case| write_case(writer, case)))?;
        }
        quick_xml::Result::Ok(())
    })?;
    Ok([writer.into_inner(), b"\n".into()].concat())
}
