//! The solver against its peers. Every run is a fresh process that reads no stored results, and the
//! programs take turns, so that a change in the machine's speed meets them alike.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::Value;

use super::quantile;
use crate::project;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The binary of Alex Selby's Wordle solver
    #[arg(long, value_name = "PATH")]
    selby: Option<PathBuf>,
    /// The binary of mmstrat
    #[arg(long, value_name = "PATH")]
    mmstrat: Option<PathBuf>,
    /// Run only these jobs [default: all]
    #[arg(long, value_name = "JOB", value_delimiter = ',')]
    job: Vec<Job>,
    /// Runs of each program, of which the median counts. One that takes over 5 s runs once, except in `all`
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Job {
    /// SALET, REAST, CRATE, ADIEU and hard-mode SALET, each proven on one thread
    Openers,
    /// The best of all 12,972 openers, on one thread and on two
    All,
    /// No opener given, and one second
    OneSecond,
    /// 4 pegs in 6 colours
    Mastermind,
    /// Bulls and cows, which takes the peer minutes
    Bulls,
    /// AUDIO, the larger lists and 6 letters, without peers
    Others,
    /// Openers that no tuning has looked at, and AUDIO, which takes the peer minutes
    MoreOpeners,
}

const RUNS_ONCE_FROM_SECONDS: f64 = 5.0;
const ORIGINAL: [&str; 2] = ["answers-2315.txt", "guesses-12972.txt"];
const LARGER: [&str; 2] = ["answers-3158.txt", "guesses-14855.txt"];

/// What one process took, and the total that it printed.
#[derive(Clone, Copy)]
struct Measure {
    cpu: f64,
    wall: f64,
    peak_mib: f64,
    total: u64,
    proven: bool,
}

/// A command, and how to read the total and whether it is proven from what it prints.
struct Contender {
    program: PathBuf,
    args: Vec<String>,
    read: fn(&str) -> Option<(u64, bool)>,
}

struct Bench<'a> {
    args: &'a Args,
    ours: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let bench = Bench {
        args,
        ours: project::release_binary()?,
    };
    println!(
        "{:<30}{:>7}{:>10}{:>10}{:>9}{:>12}{:>9}",
        "Job", "Total", "CPU s", "Wall s", "Peak MiB", "Peer CPU s", "Ratio"
    );
    let jobs = if args.job.is_empty() {
        Job::value_variants()
    } else {
        &args.job
    };
    jobs.iter().try_for_each(|&job| bench.job(job))
}

impl Bench<'_> {
    fn job(&self, job: Job) -> Result<()> {
        match job {
            Job::Openers => {
                let (mut ours, mut peer) = (0.0, 0.0);
                for (opener, hard) in [
                    ("SALET", false),
                    ("REAST", false),
                    ("CRATE", false),
                    ("ADIEU", false),
                    ("SALET", true),
                ] {
                    let (our_run, peer_run) = self.opener(opener, hard)?;
                    ours += our_run.cpu;
                    peer += peer_run.map_or(0.0, |run| run.cpu);
                }
                if peer > 0.0 {
                    println!(
                        "  together: {ours:.2} s against {peer:.2} s, {:.1} times as fast",
                        peer / ours
                    );
                }
            }
            Job::MoreOpeners => {
                for opener in ["STARE", "HOUSE", "AUDIO"] {
                    self.opener(opener, false)?;
                }
            }
            Job::All => {
                let [one, two] = self.one_thread_and_two()?;
                println!(
                    "  two threads are {:.2} times as fast as one",
                    one.wall / two.wall
                );
                if let (_, Some(salet)) = self.opener("SALET", false)? {
                    println!(
                        "  all openers take the CPU time of {:.1} of the peer's SALET runs",
                        one.cpu / salet.cpu
                    );
                }
            }
            Job::OneSecond => {
                self.row(
                    "No opener, 1 s",
                    self.words(ORIGINAL, "--time-limit 1")?,
                    None,
                )?;
            }
            Job::Mastermind => {
                self.row(
                    "Mastermind 4x6",
                    self.solve("code --threads 1"),
                    self.mmstrat("mm"),
                )?;
            }
            Job::Bulls => {
                let ours = self.solve("code --colors 10 --no-repeats --threads 1");
                self.row("Bulls and cows", ours, self.mmstrat("bc"))?;
            }
            Job::Others => {
                self.row(
                    "AUDIO",
                    self.words(ORIGINAL, "--opener AUDIO --threads 1")?,
                    None,
                )?;
                self.row(
                    "TARSE, 3,158 answers",
                    self.words(LARGER, "--opener TARSE --threads 1")?,
                    None,
                )?;
                self.row(
                    "6 letters, built in, SALINE",
                    self.solve("word --length 6 --opener SALINE --threads 1"),
                    None,
                )?;
                self.row(
                    "6 letters, no opener, 10 s",
                    self.solve("word --length 6 --threads 1 --time-limit 10"),
                    None,
                )?;
            }
        }
        Ok(())
    }

    /// Their ratio is near its target, so these take turns and repeat, however long they run.
    fn one_thread_and_two(&self) -> Result<[Measure; 2]> {
        let mut runs: [Vec<Measure>; 2] = Default::default();
        for _ in 0..self.args.runs {
            for (runs, threads) in runs.iter_mut().zip(1..) {
                let ours = self.words(ORIGINAL, &format!("--threads {threads}"))?;
                runs.push(ours.measure()?);
            }
        }
        let [one, two] = runs.map(|runs| median(&runs).context("no run was made"));
        let (one, two) = (one?, two?);
        ensure!(
            one.proven && two.proven && one.total == two.total,
            "the two proofs differ"
        );
        println!("{}", one.row("All openers, 1 thread"));
        println!("{}", two.row("All openers, 2 threads"));
        Ok([one, two])
    }

    fn opener(&self, opener: &str, hard: bool) -> Result<(Measure, Option<Measure>)> {
        let (mode, flag) = if hard { (", hard", "--hard") } else { ("", "") };
        let ours = self.words(ORIGINAL, &format!("--opener {opener} --threads 1 {flag}"))?;
        let [answers, guesses] = list_paths(ORIGINAL)?;
        let mut args = vec![
            "-a".into(),
            guesses,
            "-h".into(),
            answers,
            "-w".into(),
            opener.to_lowercase(),
        ];
        args.extend(hard.then(|| "-H".into()));
        let read = |text: &str| {
            let total = text
                .lines()
                .find_map(|line| line.strip_prefix("Best first guess score = "))?;
            Some((total.trim().parse().ok()?, true))
        };
        let peer = self.args.selby.clone().map(|program| Contender {
            program,
            args,
            read,
        });
        self.row(&format!("{opener}{mode}"), ours, peer)
    }

    fn mmstrat(&self, rules: &str) -> Option<Contender> {
        Some(Contender {
            program: self.args.mmstrat.clone()?,
            args: ["-S", "-q", "-r", rules, "-s", "optimal"]
                .map(String::from)
                .into(),
            read: |text| Some((text.split(':').next()?.trim().parse().ok()?, true)),
        })
    }

    fn solve(&self, flags: &str) -> Contender {
        let args = format!("solve {flags} --json");
        Contender {
            program: self.ours.clone(),
            args: args.split_whitespace().map(String::from).collect(),
            read: |text| {
                let json: Value = serde_json::from_str(text).ok()?;
                Some((json["total"].as_u64()?, json["proven"].as_bool()?))
            },
        }
    }

    fn words(&self, lists: [&str; 2], flags: &str) -> Result<Contender> {
        let [answers, guesses] = list_paths(lists)?;
        let mut contender = self.solve(&format!("word {flags}"));
        contender
            .args
            .extend(["--answers".into(), answers, "--guesses".into(), guesses]);
        Ok(contender)
    }

    /// Runs both in turn, prints a row, and returns the median run of each.
    fn row(
        &self,
        name: &str,
        ours: Contender,
        peer: Option<Contender>,
    ) -> Result<(Measure, Option<Measure>)> {
        let mut runs: [Vec<Measure>; 2] = Default::default();
        for _ in 0..self.args.runs {
            for (contender, runs) in [Some(&ours), peer.as_ref()]
                .into_iter()
                .flatten()
                .zip(&mut runs)
            {
                if runs
                    .first()
                    .is_none_or(|first| first.cpu < RUNS_ONCE_FROM_SECONDS)
                {
                    runs.push(contender.measure()?);
                }
            }
        }
        let [ours, peer] = runs.map(|runs| median(&runs));
        let ours = ours.context("no run was made")?;
        let Measure {
            cpu, total, proven, ..
        } = ours;
        let mut row = ours.row(name);
        if let Some(peer) = peer {
            ensure!(
                proven && total == peer.total,
                "{name}: {total}, but the peer proves {}",
                peer.total
            );
            row += &format!("{:>12.3}{:>9.1}", peer.cpu, peer.cpu / cpu);
        }
        println!("{row}{}", if proven { "" } else { "  not proven" });
        Ok((ours, peer))
    }
}

impl Measure {
    fn row(&self, name: &str) -> String {
        let Self {
            cpu,
            wall,
            peak_mib,
            total,
            ..
        } = self;
        format!("{name:<30}{total:>7}{cpu:>10.3}{wall:>10.3}{peak_mib:>9.0}")
    }
}

fn median(runs: &[Measure]) -> Option<Measure> {
    let times: Vec<f64> = runs.iter().map(|run| run.cpu).collect();
    runs.iter()
        .copied()
        .find(|run| run.cpu == quantile(&times, 0.5))
}

fn list_paths(names: [&str; 2]) -> Result<[String; 2]> {
    let folder = std::path::absolute(project::data()?.join("wordle"))?;
    Ok(names.map(|name| folder.join(name).display().to_string()))
}

impl Contender {
    fn measure(&self) -> Result<Measure> {
        // An empty folder, so that nothing can be left over from an earlier run.
        let folder = tempfile::tempdir()?;
        let printed = folder.path().join("output");
        let mut command = Command::new(std::path::absolute(&self.program)?);
        command
            .args(&self.args)
            .current_dir(folder.path())
            .env("GUESSWORK_HOME", folder.path());
        command
            .stdout(std::fs::File::create(&printed)?)
            .stderr(Stdio::null());
        let start = Instant::now();
        let (cpu, peak_mib) = wait(&mut command, &self.program)?;
        let wall = start.elapsed().as_secs_f64();
        let text = std::fs::read_to_string(printed)?;
        let (total, proven) = (self.read)(&text)
            .with_context(|| format!("{} printed no total", self.program.display()))?;
        Ok(Measure {
            cpu,
            wall,
            peak_mib,
            total,
            proven,
        })
    }
}

/// Runs the command to its end. Returns its CPU seconds, system time included, and its peak MiB.
fn wait(command: &mut Command, program: &Path) -> Result<(f64, f64)> {
    use wait4::Wait4;

    let child = command
        .spawn()
        .with_context(|| format!("cannot run {}", program.display()))?;
    let ended = child.wait4()?;
    ensure!(
        ended.status.success(),
        "{} failed: {}",
        program.display(),
        ended.status
    );
    let cpu = ended.rusage.utime + ended.rusage.stime;
    Ok((
        cpu.as_secs_f64(),
        ended.rusage.maxrss as f64 / f64::from(1 << 20),
    ))
}
