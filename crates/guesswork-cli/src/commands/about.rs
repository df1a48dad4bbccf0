//! `completions`, `manual` and `credits`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use guesswork::WordList;

use crate::args::Cli;
use crate::output;

pub(crate) fn completions(shell: Shell) -> Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "guesswork", &mut script);
    Ok(output::print(script)?)
}

/// One page for all commands, since an installation by cargo has no place for many.
pub(crate) fn manual() -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    top.render_options_section(&mut page)?;
    command.build();
    for subcommand in command.get_subcommands_mut() {
        page.extend(
            format!(
                ".SH \"GUESSWORK {}\"\n.nf\n",
                subcommand.get_name().to_uppercase()
            )
            .bytes(),
        );
        for line in subcommand
            .clone()
            .term_width(72)
            .render_help()
            .to_string()
            .lines()
        {
            page.extend(format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")).bytes());
        }
        page.extend(b".fi\n");
    }
    Ok(output::print(page)?)
}

pub(crate) fn credits() -> Result<()> {
    Ok(output::say(WordList::credits().trim_end())?)
}
