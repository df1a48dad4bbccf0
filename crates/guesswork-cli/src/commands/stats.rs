//! `stats`.

pub(crate) fn run(_args: &crate::args::StatsArgs) -> anyhow::Result<()> {
    Err(crate::failure::usage("stats is not built yet."))
}
