//! The choice between line mode and the full screen.

use anyhow::Result;

use crate::args::{GlobalFlags, SearchFlags};
use crate::line;
use crate::plan::Plan;

/// Plays `plan`, or with none opens the menu.
pub(crate) fn run(plan: Option<Plan>, global: &GlobalFlags, search: &SearchFlags) -> Result<()> {
    line::run(plan, global, search)
}
