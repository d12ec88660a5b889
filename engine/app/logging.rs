//! The log, and the text of a command's failure.

use env_logger::Target;
use exile_script::Diagnostics;
use std::io::Write;

pub fn start(target: Target) {
    let mut logger = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(
        "info,pubgrub=off,rustls=off,rustls_platform_verifier=off,renet=off,renetcode=off,symphonia=off",
    ));
    logger.format(|line, record| writeln!(line, "{}", record.args())).target(target).init();
}

pub fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Diagnostics>() {
        Some(diagnostics) => diagnostics.to_string(),
        None => format!("error: {error:#}"),
    }
}
