//! `history`.

pub(crate) fn run(
    _args: &crate::args::HistoryArgs,
    _global: &crate::args::GlobalFlags,
) -> anyhow::Result<()> {
    Err(crate::failure::usage("history is not built yet."))
}
