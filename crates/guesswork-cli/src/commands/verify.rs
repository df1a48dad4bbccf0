//! `verify`.

pub(crate) fn run(_args: &crate::args::VerifyArgs) -> anyhow::Result<()> {
    Err(crate::failure::usage("verify is not built yet."))
}
