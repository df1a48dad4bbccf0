//! Opening the database, and bringing its schema up to date.

use std::fmt;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// "GWrk", which tells this file from other programs' databases.
const APPLICATION_ID: i32 = 0x4757_726b;

/// Step N takes a store from version N to N + 1. Append steps, and never edit a released one.
const MIGRATIONS: &[&str] = &[include_str!("version-1.sql")];

/// Why the store could not be used.
#[derive(Debug)]
pub(super) enum Trouble {
    Newer,
    Damaged,
    Other(String),
}

pub(super) type Result<T> = std::result::Result<T, Trouble>;

/// Opens the store to change it, creating it if need be. `patience` is for other players' locks.
pub(super) fn create(path: &Path, patience: Duration) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let connection = connect(path, OpenFlags::SQLITE_OPEN_CREATE, patience)?;
    migrated(connection)
}

/// Opens the store to read it. Where there is none yet, an empty one in memory stands in.
pub(super) fn open(path: &Path, patience: Duration) -> Result<Connection> {
    if path.try_exists()? {
        let connection = connect(path, OpenFlags::empty(), patience)?;
        if version(&connection)? > 0 {
            return migrated(connection);
        }
    }
    migrated(Connection::open_in_memory()?)
}

/// Even a reader asks for write access, to roll back what a killed writer left half done. SQLite
/// settles for reading where that is refused.
fn connect(path: &Path, flags: OpenFlags, patience: Duration) -> Result<Connection> {
    // A relative path that starts with `file:` would be read as a URI.
    let path = std::path::absolute(path)?;
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(patience)?;
    Ok(connection)
}

fn migrated(mut connection: Connection) -> Result<Connection> {
    if version(&connection)? < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Asked again under the lock, since another player may have come first.
        for step in &MIGRATIONS[version(&transaction)?..] {
            transaction.execute_batch(step)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
        transaction.commit()?;
    }
    Ok(connection)
}

/// The version of a store that this release can use; 0 for an empty file.
fn version(connection: &Connection) -> Result<usize> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let newest = MIGRATIONS.len() as i32;
    // Asked alone first, because a newer schema may not even parse here.
    if connection.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))? > newest {
        return Err(Trouble::Newer);
    }
    match connection.query_row(query, [], |row| <(i32, i32, i32)>::try_from(row))? {
        (0, _, 0) => Ok(0),
        (version, ..) if version > newest => Err(Trouble::Newer),
        (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
        _ => Err(Trouble::Damaged),
    }
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        // The statements are fixed, so one that no longer fits the file, or a value of the wrong
        // kind, means damage too. A rescue checks the file before it acts.
        if matches!(
            error,
            IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        ) {
            return Trouble::Damaged;
        }
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                return Trouble::Damaged;
            }
            Some(ErrorCode::DiskFull) => "the disk is full",
            Some(ErrorCode::ReadOnly) => "it or its folder is read-only",
            Some(ErrorCode::CannotOpen) => "it cannot be opened, perhaps for lack of permission",
            Some(ErrorCode::DatabaseBusy) => "another program keeps it locked",
            Some(ErrorCode::SystemIoFailure) => "the disk is full or failing",
            _ => return Trouble::Other(error.to_string()),
        };
        Trouble::Other(cause.into())
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Trouble::Other(error.to_string())
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Trouble::Newer => "it is from a newer release of Guesswork, and was left untouched",
            Trouble::Damaged => "it is damaged",
            Trouble::Other(cause) => cause,
        })
    }
}
