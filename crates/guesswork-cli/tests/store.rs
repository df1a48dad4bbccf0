//! The store in trouble: killed players, crowds, full disks, read-only folders and damaged files.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use rusqlite::Connection;
use support::{Home, Run, assert_lines};

const STORE: &str = "history.db";
/// With one number to choose from, every round is won by typing it.
const SURE_WINS: &str = "play hilo --min 1 --max 1";

/// A running game, to be played move by move.
struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    fn start(home: &Home, args: &str) -> Self {
        let mut child = home.command(args).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Types `input`, and waits for a line that starts with `reply`.
    fn play(&mut self, input: &str, reply: &str) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert!(
            (&mut self.output)
                .lines()
                .any(|line| line.unwrap().starts_with(reply)),
            "no {reply}"
        );
    }

    /// Ends the input, and returns standard error.
    fn leave(self) -> String {
        let output = self.child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}

fn wins(count: usize) -> String {
    vec!["1\n"; count].join("y\n")
}

fn won(home: &Home) -> u64 {
    let stats = home.json("stats");
    stats["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| group["won"].as_u64().unwrap())
        .sum()
}

fn bytes(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.path().join(name)).unwrap()
}

fn database(home: &Home) -> Connection {
    Connection::open(home.path().join(STORE)).unwrap()
}

/// Every round was played, and standard error has one line, which names `cause`.
#[track_caller]
fn assert_warned_once(run: &Run, rounds: usize, cause: &str) {
    assert_eq!(run.code, Some(0), "{run:?}");
    assert_lines(&run.out, &[&format!("Games won: {rounds}")]);
    assert!(
        run.err.lines().count() == 1 && run.err.starts_with("warning: ") && run.err.contains(cause),
        "{}",
        run.err
    );
}

fn in_parallel(players: usize, play: impl Fn() -> Run + Sync) -> Vec<Run> {
    std::thread::scope(|scope| {
        let players: Vec<_> = (0..players).map(|_| scope.spawn(&play)).collect();
        players
            .into_iter()
            .map(|player| player.join().unwrap())
            .collect()
    })
}

#[test]
fn a_move_whose_hint_was_seen_survives_a_kill() {
    let home = Home::new();
    let mut player = Player::start(&home, "play hilo --secret 42");
    player.play("50\n25\n", "LO");
    player.child.kill().unwrap();
    player.child.wait().unwrap();
    assert_lines(
        &home.ok("play --resume", "42\n"),
        &["Guess (5 left)", "CORRECT - found in 3"],
    );
}

#[test]
fn kills_in_the_middle_of_writing_lose_no_finished_game() {
    let home = Home::new();
    let mut seen = 0;
    for kill in 0..12 {
        let mut player = Player::start(&home, SURE_WINS);
        player.play(&wins(500), "CORRECT");
        std::thread::sleep(std::time::Duration::from_micros(700 * kill));
        player.child.kill().unwrap();
        player.child.wait().unwrap();
        seen += 1 + player
            .output
            .lines()
            .filter(|line| line.as_ref().unwrap().starts_with("CORRECT"))
            .count() as u64;
        // The kill may fall between storing a game and showing its hint.
        let stored = won(&home);
        assert!(stored == seen || stored == seen + 1, "{stored} of {seen}");
        seen = stored;
    }
    let verdict: String = database(&home)
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    assert_eq!(verdict, "ok");
}

#[test]
fn eight_players_share_one_new_store() {
    let home = Home::new();
    for run in in_parallel(8, || home.run(SURE_WINS, wins(15))) {
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    }
    assert_eq!(won(&home), 8 * 15);
}

#[test]
fn two_players_who_resume_one_round_both_keep_their_result() {
    let home = Home::new();
    home.ok("play hilo --secret 42", "50\n");
    let mut slow = Player::start(&home, "play --resume");
    slow.play("", "Guess");
    home.ok("play --resume", "42\n");
    slow.play("25\n", "LO");
    assert_eq!(won(&home), 1);
    slow.play("42\n", "CORRECT");
    slow.leave();
    assert_eq!(
        home.json("stats")["groups"][0]["histogram"],
        serde_json::json!([0, 1, 1])
    );
}

#[test]
fn games_wait_out_a_stuck_lock() {
    let home = Home::new();
    home.ok(SURE_WINS, wins(1));
    let mut player = Player::start(&home, SURE_WINS);
    let other_program = database(&home);
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.play("1\ny\n", "CORRECT");
    player.play("1\n", "CORRECT");
    drop(other_program);
    let warnings = player.leave();
    assert!(
        warnings.lines().count() == 1 && warnings.contains("locked"),
        "{warnings}"
    );
    assert_eq!(won(&home), 3);
}

/// A store whose pages hold many games and one long list.
fn well_used() -> Home {
    let home = Home::new();
    home.write("own", home.ok("words", ""))
        .ok("play word --answers own --secret crane", "crane\n");
    home.ok(SURE_WINS, wins(199));
    home
}

#[test]
fn a_damaged_store_is_kept_aside_and_its_readable_games_are_saved() {
    let sound = bytes(&well_used(), STORE);
    let mut headless = sound.clone();
    headless[..100].fill(0xaa);
    let home = Home::new();
    let damages = [
        (&sound[..sound.len() / 2], 1..200),
        (&sound[..sound.len() - 4096], 190..201),
        (&headless, 199..200),
        (b"not a database", 0..1),
    ];
    for ((damaged, survivors), number) in damages.into_iter().zip(1..) {
        let kept_as = format!("history.damaged-{number}.db");
        assert_warned_once(
            &home.write(STORE, damaged).run(SURE_WINS, wins(2)),
            2,
            &kept_as,
        );
        assert!(bytes(&home, &kept_as) == damaged);
        assert!(
            survivors.contains(&(won(&home) - 2)),
            "damage {number} left {}",
            won(&home) - 2
        );
        assert_eq!(
            home.ok("history", "").contains("CRANE"),
            number <= 2,
            "the long list is in pieces"
        );
    }
    assert!(
        bytes(&home, "history.damaged-1.db") == sound[..sound.len() / 2],
        "never overwritten"
    );
}

#[test]
fn one_rotten_byte_does_not_block_the_store_for_ever() {
    const SCHEMA_FORMAT_AT: usize = 47;
    let home = Home::new();
    home.ok(SURE_WINS, wins(3));
    let sound = bytes(&home, STORE);
    let rules_at = sound.windows(5).position(|text| text == b"{\"max").unwrap();
    for at in [SCHEMA_FORMAT_AT, rules_at] {
        let mut rotten = sound.clone();
        rotten[at] = 0xff;
        let run = home.write(STORE, rotten).run("stats", "");
        assert!(
            run.out.contains("Played 3") && run.err.contains("damaged"),
            "{run:?}"
        );
    }
}

#[test]
fn eight_players_set_one_damaged_store_aside_once() {
    let home = Home::new();
    home.write(STORE, [0xaa; 8192]);
    let runs = in_parallel(8, || home.run(SURE_WINS, wins(3)));
    assert_eq!(
        runs.iter()
            .map(|run| run.err.lines().count())
            .sum::<usize>(),
        1,
        "{runs:?}"
    );
    assert_eq!(won(&home), 8 * 3);
    assert!(!home.path().join("history.damaged-2.db").exists());
}

#[test]
fn no_save_leaves_even_a_damaged_store_alone() {
    let home = Home::new();
    home.write(STORE, "not a database")
        .ok("play hilo --daily --no-save", "50\n");
    home.fails("stats --no-save", 1, "damaged");
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
fn one_unreadable_game_hides_no_other() {
    let home = Home::new();
    home.ok(SURE_WINS, wins(3));
    database(&home)
        .execute("UPDATE games SET line = '{' WHERE number = 2", [])
        .unwrap();
    let run = home.run("history export", "");
    assert!(
        run.out.lines().count() == 2 && run.err.contains("1 stored game"),
        "{run:?}"
    );
}

#[test]
fn a_store_from_a_newer_release_is_left_untouched() {
    let home = Home::new();
    home.ok(SURE_WINS, wins(1));
    home.write("export", home.ok("history export", ""));
    database(&home)
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = bytes(&home, STORE);
    assert_warned_once(&home.run(SURE_WINS, wins(3)), 3, "newer release");
    for command in [
        "stats",
        "history",
        "history export",
        "history import export",
        "review --last",
        "play --resume",
    ] {
        home.fails(command, 1, "newer release");
    }
    assert!(bytes(&home, STORE) == before);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_guesswork");

    fn shell(home: &Home, script: &str, input: &str, prepare: impl FnOnce(&mut Command)) -> Run {
        home.write("input", input);
        let mut command = Command::new("sh");
        command
            .args(["-c", script, PROGRAM])
            .current_dir(home.path())
            .env("GUESSWORK_HOME", home.path());
        prepare(command.stdin(fs::File::open(home.path().join("input")).unwrap()));
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// No file can grow past `size`, which is how a full disk treats a writer.
    fn with_room_for(home: &Home, size: usize, args: &str, input: &str) -> Run {
        shell(
            home,
            &format!("ulimit -f {}; exec \"$0\" {args}", size / 512),
            input,
            |_| (),
        )
    }

    #[test]
    fn a_full_disk_warns_once_and_keeps_what_was_stored() {
        let home = Home::new();
        assert_warned_once(
            &with_room_for(&home, 0, SURE_WINS, &wins(3)),
            3,
            "disk is full",
        );
        home.ok(SURE_WINS, wins(2));
        let run = with_room_for(&home, bytes(&home, STORE).len(), SURE_WINS, &wins(40));
        assert_warned_once(&run, 40, "disk is full");
        let stored = won(&home);
        assert!((3..42).contains(&stored), "{stored}");
        assert_eq!(home.run(SURE_WINS, wins(1)).err, "");
        assert_eq!(won(&home), stored + 1);
    }

    #[test]
    fn an_import_that_does_not_fit_changes_nothing() {
        let home = Home::new();
        home.write("export", well_used().ok("history export", ""))
            .ok(SURE_WINS, wins(1));
        let run = with_room_for(
            &home,
            bytes(&home, STORE).len() + 8192,
            "history import export",
            "",
        );
        assert!(
            run.code == Some(1) && run.err.contains("disk is full"),
            "{run:?}"
        );
        assert_eq!(won(&home), 1);
    }

    #[test]
    fn a_read_only_folder_warns_once_and_is_still_read() {
        const NOBODY: u32 = 65534;
        let home = Home::new();
        home.ok(SURE_WINS, wins(2));
        // Root may write anywhere, so it plays as another user, who needs a copy of the program.
        let is_root = home.path().metadata().unwrap().uid() == 0;
        assert_eq!(
            shell(&home, "cp \"$0\" guesswork && chmod a+rX *", "", |_| ()).code,
            Some(0)
        );
        let set_mode =
            |mode| fs::set_permissions(home.path(), fs::Permissions::from_mode(mode)).unwrap();
        let run = |script: &str| {
            shell(&home, script, &wins(3), |command| {
                if is_root {
                    command.uid(NOBODY).gid(NOBODY);
                }
            })
        };
        set_mode(0o555);
        let existing = run(&format!("./guesswork {SURE_WINS}"));
        let missing = run(&format!("GUESSWORK_HOME=new ./guesswork {SURE_WINS}"));
        let stats = run("./guesswork stats");
        set_mode(0o755);
        assert_warned_once(&existing, 3, "read-only");
        assert_warned_once(&missing, 3, "Permission denied");
        assert!(
            stats.out.contains("Played 2") && stats.err.is_empty(),
            "{stats:?}"
        );
    }
}
