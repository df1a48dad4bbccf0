//! Lists with columns: finds the delimiter, the header and the column that holds the words.

use std::cmp::Reverse;

use super::choices::{Header, ListChoices};
use super::collector::Collector;
use super::doubt::{Column, Doubt};
use super::entry::is_word;
use super::headings;
use super::record::{Record, is_number};
use super::rows::{DELIMITERS, cells, starts_with_error};
use crate::error::Result;

/// How far down a header is looked for.
const MOST_TITLE_ROWS: usize = 20;

type Row<'a> = Vec<&'a str>;

/// Where a table's words are.
pub(super) struct Table<'a> {
    delimiter: char,
    header: Option<Row<'a>>,
    first_row: usize,
    column: usize,
}

impl<'a> Table<'a> {
    /// `None` if the text has no columns, or nothing in them but words.
    pub(super) fn find<R: Record<'a>>(
        sample: &[R],
        choices: ListChoices,
        collector: &mut Collector,
    ) -> Result<Option<Self>> {
        let cut = |&delimiter: &char| Grid::sample(sample, delimiter);
        let mut grids: Vec<_> = R::DELIMITERS.iter().map(cut).collect();
        grids.sort_by_key(|grid| (grid.delimiter == ' ', Reverse(grid.wide.len())));
        let wanted = choices.column;
        let name = wanted.filter(|name| name.trim().parse::<usize>().is_err());
        for grid in &grids {
            let is_allowed = |&at: &usize| match choices.header {
                Header::Likely => true,
                Header::IfSetApart => {
                    wanted.is_some() || !grid.holds_only_words(at) || grid.stands_out(at)
                }
                Header::Absent => false,
            };
            let known = grid.header(name);
            let header = known
                .or_else(|| grid.header_by_capitals(wanted.is_some()))
                .filter(is_allowed);
            let first_row = header.map_or_else(|| grid.title_rows(), |at| at + 1);
            let candidates = grid.word_columns(first_row);
            if grid.is_table(header, wanted) && (header.is_some() || !candidates.is_empty()) {
                let names = header.map_or(&[][..], |at| &grid.rows[at]);
                collector.columns = grid.describe(grid.filled_columns(), names);
                let column = match wanted {
                    Some(wanted) => grid.column_called(wanted, names),
                    None => grid.likeliest(&candidates, names),
                }
                .map_err(|doubt| collector.refuse(doubt))?;
                let is_doubtful = header != known
                    || wanted.is_none() && grid.holds_only_words(first_row)
                    || wanted.is_none()
                        && names
                            .get(column)
                            .is_some_and(|name| headings::names_remarks(name));
                if header.is_some() && name.is_none() && is_doubtful {
                    collector.mention(Doubt::TakenAsTable {
                        header: names.join(", ").trim_matches([',', ' ']).into(),
                        column: grid.column(column, names),
                    });
                } else if let Some(first) = grid
                    .possible_header(first_row, column)
                    .filter(|_| header.is_none() && wanted.is_some())
                {
                    collector.mention(Doubt::TakenAsWord(first.into()));
                }
                return Ok(Some(Self {
                    delimiter: grid.delimiter,
                    header: header.map(|_| names.to_vec()),
                    first_row,
                    column,
                }));
            }
        }
        if let Some(grid) = grids.iter().find(|grid| grid.lines_up()) {
            collector.columns = grid.describe(grid.filled_columns(), &[]);
            let columns = collector.columns.len();
            collector.mention(Doubt::ReadWhole { columns });
        }
        Ok(None)
    }

    pub(super) fn read(
        &self,
        rows: impl Iterator<Item = impl Record<'a>> + Clone,
        collector: &mut Collector,
    ) {
        let data = rows.skip(self.first_row);
        let mut rows = data.clone().peekable();
        while let Some(line) = rows.next() {
            let row = line.cells(self.delimiter);
            let Some(&entry) = row.get(self.column) else {
                // A word that lacks its number may stand in the wrong column: never drop it unseen.
                if let [entry] = row[..] {
                    collector.add_stray(entry);
                }
                continue;
            };
            let is_total = rows.peek().is_none() && self.is_total(data.clone(), &row);
            // Joined exports repeat their header.
            if !is_total && self.header.as_ref() != Some(&row) {
                collector.add(entry);
            }
        }
    }

    /// TOTAL is also a word, so the last row must really hold the sum of a column.
    fn is_total<R: Record<'a>>(&self, data: impl Iterator<Item = R> + Clone, last: &Row) -> bool {
        let number = |cell: &str| cell.replace(',', ".").parse::<f64>().ok();
        let is_sum = |(column, cell): (usize, &&str)| {
            let value = |row: R| number(row.cells(self.delimiter).get(column)?);
            number(cell).is_some_and(|total| {
                let with_total: f64 = data.clone().filter_map(value).sum();
                (with_total - 2.0 * total).abs() < 0.01
            })
        };
        let names = ["total", "totals", "sum"];
        names
            .iter()
            .any(|name| headings::same(last[self.column], name))
            && last.iter().enumerate().take(4).any(is_sum)
    }
}

/// The first rows, cut at one delimiter.
struct Grid<'a> {
    delimiter: char,
    rows: Vec<Row<'a>>,
    width: usize,
    /// The rows with more than one cell filled.
    wide: Vec<usize>,
    /// The columns that hold numbers, dates or bullets.
    numeric: Vec<usize>,
}

impl<'a> Grid<'a> {
    fn sample(rows: &[impl Record<'a>], delimiter: char) -> Self {
        let rows: Vec<_> = rows.iter().map(|row| row.cells(delimiter)).collect();
        let mut grid = Self {
            delimiter,
            width: rows.iter().map(Vec::len).max().unwrap_or(0),
            wide: (0..rows.len()).filter(|&at| is_wide(&rows[at])).collect(),
            rows,
            numeric: Vec::new(),
        };
        let wide_rows = grid.wide.len();
        let is_numeric = |&column: &usize| {
            let cells = || filled(grid.wide_rows(), column);
            let numbers = cells().filter(|cell| is_number(cell)).count();
            let below_header = cells().skip_while(|cell| !is_number(cell)).count();
            numbers * 2 > below_header && numbers * 3 >= wide_rows
        };
        grid.numeric = (0..grid.width).filter(is_numeric).collect();
        grid
    }

    fn wide_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.wide.iter().map(|&at| &self.rows[at])
    }

    fn is_table(&self, header: Option<usize>, wanted: Option<&str>) -> bool {
        let wide_rows = self.wide.len();
        let is_mostly_wide = self.is_mostly_wide();
        if self.delimiter == ' ' {
            return is_mostly_wide && (!self.numeric.is_empty() || wanted.is_some());
        }
        let holds_prose = |column| {
            // Words with another delimiter between them are no prose.
            let is_prose = |cell: &&str| !cells(cell, &DELIMITERS).all(is_word);
            let others = filled(self.wide_rows(), column).filter(is_prose);
            others.count() * 2 > wide_rows
        };
        header.is_some()
            || wanted.is_some() && wide_rows * 2 > self.rows.len()
            || is_mostly_wide && (!self.numeric.is_empty() || (0..self.width).any(holds_prose))
    }

    /// The row with the user's column in it, or with familiar names, or with text over numbers.
    fn header(&self, name: Option<&str>) -> Option<usize> {
        let top = &self.rows[..self.rows.len().saturating_sub(1).min(MOST_TITLE_ROWS)];
        let is_named = |cell: &&str| name.is_some_and(|name| headings::same(cell, name));
        let labels_numbers = |row: &Row| self.beside_numbers(row).any(is_label);
        let is_header = |&at: &usize| {
            let row = &top[at];
            let has_columns = is_wide(row) || !self.numeric.is_empty() && row.len() > 1;
            let is_data = |cell| is_number(cell) && !is_year(cell);
            let is_familiar = if labels_numbers(row) {
                row.iter().any(|cell| headings::names_words(cell))
            } else {
                top[..at].iter().all(|above| breadth(above) < breadth(row))
                    && headings::is_familiar(row)
            };
            has_columns
                && (row.iter().any(is_named)
                    || is_familiar && !self.beside_numbers(row).any(is_data))
        };
        (0..top.len()).find(is_header).or_else(|| {
            let has_number = |row: &Row| is_wide(row) && self.beside_numbers(row).any(is_number);
            let first_data = self.rows.iter().position(has_number)?;
            top[..first_data.min(top.len())]
                .iter()
                .rposition(labels_numbers)
        })
    }

    /// The first wide row, if capitals set it apart and something else speaks for a table: a
    /// usual name in it, or that the user chose a column.
    fn header_by_capitals(&self, is_column_chosen: bool) -> Option<usize> {
        let at = *self.wide.first().filter(|&&at| at == self.title_rows())?;
        let (row, below) = (&self.rows[at], &self.rows[at + 1..]);
        let names = || row.iter().copied().filter(|cell| !cell.is_empty());
        let is_table = is_column_chosen
            || self.delimiter != ' '
                && names().any(headings::is_usual)
                && !names().any(|name| name.contains(char::is_numeric));
        let is_header = is_table
            && self.numeric.is_empty()
            && self.wide.len() > 1
            && below.iter().all(|other| breadth(other) <= breadth(row))
            && names().all(|name| name.starts_with(char::is_uppercase))
            && self.stands_out(at);
        is_header.then_some(at)
    }

    /// Whether capitals set any cell of this row apart from those below it.
    fn stands_out(&self, at: usize) -> bool {
        let below = |column| filled(self.rows[at + 1..].iter(), column);
        let mut cells = self.rows[at].iter().enumerate();
        cells.any(|(column, cell)| headings::stands_out(cell, below(column)))
    }

    /// A column's first word, if no number beside it shows that it is data.
    fn possible_header(&self, first_row: usize, column: usize) -> Option<&'a str> {
        let first = *self.rows.get(first_row)?.get(column)?;
        (self.numeric.is_empty() && is_word(first)).then_some(first)
    }

    /// Whether the rows could just as well be words between commas.
    fn holds_only_words(&self, first_row: usize) -> bool {
        let is_full_of_words = |column| {
            let cells = || filled(self.rows[first_row..].iter(), column);
            cells().filter(|cell| is_word(cell)).count() * 2 >= cells().count()
        };
        self.numeric.is_empty() && (0..self.width).all(is_full_of_words)
    }

    /// Whether the rows line up as a table's do.
    fn lines_up(&self) -> bool {
        let lines_up = |first: &Row| match self.delimiter {
            ' ' => self.rows.iter().all(|row| row.len() == first.len()),
            _ => first.len() == self.width,
        };
        self.wide_rows().next().is_some_and(lines_up) && self.is_mostly_wide()
    }

    fn filled_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|&column| filled(self.rows.iter(), column).next().is_some())
    }

    fn is_mostly_wide(&self) -> bool {
        self.wide.len() > 1 && self.wide.len() * 2 > self.rows.len()
    }

    /// In a table without a header, the rows above the data that are not words without a number.
    fn title_rows(&self) -> usize {
        let first_wide = self.wide.first().copied();
        let (above, data) = self.rows.split_at(first_wide.unwrap_or(0));
        let is_title = |row: &Row| {
            let below = data.iter().flatten().copied();
            row.iter()
                .any(|cell| headings::is_title(cell, below.clone()))
        };
        let above = above.iter().take(MOST_TITLE_ROWS);
        above.take_while(|row| is_title(row)).count()
    }

    /// A row's cells in the numeric columns.
    fn beside_numbers(&self, row: &Row<'a>) -> impl Iterator<Item = &'a str> {
        self.numeric.iter().filter_map(|&at| row.get(at).copied())
    }

    /// The columns with a word in most rows, or failing that, those with any.
    fn word_columns(&self, first_row: usize) -> Vec<usize> {
        let cells = |column| filled(self.rows[first_row..].iter(), column);
        let words = |column| cells(column).filter(|cell| is_word(cell)).count();
        let with_any = (0..self.width).filter(|at| words(*at) > 0 && !self.numeric.contains(at));
        let (mostly, partly): (Vec<_>, _) =
            with_any.partition(|&column| words(column) * 2 >= self.rows.len() - first_row);
        if mostly.is_empty() { partly } else { mostly }
    }

    fn likeliest(&self, candidates: &[usize], names: &[&str]) -> std::result::Result<usize, Doubt> {
        for is_fitting in [
            headings::is_just_word,
            headings::names_words,
            headings::suggests_words,
        ] {
            let fitting = (0..names.len()).filter(|at| !self.numeric.contains(at));
            if let [column] = fitting
                .filter(|&at| is_fitting(names[at]))
                .collect::<Vec<_>>()[..]
            {
                return Ok(column);
            }
        }
        let is_remark = |at: usize| {
            names
                .get(at)
                .is_some_and(|name| headings::names_remarks(name))
        };
        let others: Vec<_> = candidates.iter().filter(|&&at| !is_remark(at)).collect();
        if let [&column] = others[..] {
            return Ok(column);
        }
        match candidates {
            // With none, reading any column ends in the error that says so.
            [] | [_] => Ok(candidates.first().copied().unwrap_or(0)),
            _ => Err(Doubt::SeveralColumns(
                self.describe(candidates.iter().copied(), names),
            )),
        }
    }

    fn column_called(&self, wanted: &str, names: &[&str]) -> std::result::Result<usize, Doubt> {
        let numbered = wanted.trim().parse::<usize>().ok();
        numbered
            .and_then(|number| number.checked_sub(1))
            .filter(|&column| column < self.width)
            .or_else(|| names.iter().position(|name| headings::same(name, wanted)))
            .ok_or_else(|| Doubt::NoSuchColumn {
                wanted: wanted.into(),
                columns: self.describe(0..self.width, names),
            })
    }

    fn describe(&self, columns: impl Iterator<Item = usize>, names: &[&str]) -> Vec<Column> {
        columns.map(|column| self.column(column, names)).collect()
    }

    fn column(&self, column: usize, names: &[&str]) -> Column {
        let first = || filled(self.wide_rows(), column).next();
        Column {
            number: column + 1,
            label: names
                .get(column)
                .copied()
                .or_else(first)
                .unwrap_or("")
                .into(),
        }
    }
}

fn filled<'a, 'r>(
    rows: impl Iterator<Item = &'r Row<'a>>,
    column: usize,
) -> impl Iterator<Item = &'a str>
where
    'a: 'r,
{
    rows.filter_map(move |row| row.get(column).copied())
        .filter(|cell| !cell.is_empty())
}

fn is_wide(row: &Row) -> bool {
    breadth(row) > 1
}

fn breadth(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// The one kind of number that often heads a column.
fn is_year(cell: &str) -> bool {
    matches!(cell.parse(), Ok(1990..2100))
}

/// Text over a column of numbers, as opposed to a number or what stands in for one.
fn is_label(cell: &str) -> bool {
    let stand_ins = [
        "", "n/a", "na", "nan", "null", "none", "unknown", "inf", "-inf", "infinity",
    ];
    let is_rough_number = cell.starts_with(char::is_lowercase) && cell.split(' ').any(is_number);
    !(is_number(cell)
        || is_rough_number
        || starts_with_error(cell)
        || stand_ins.iter().any(|mark| headings::same(cell, mark)))
}
