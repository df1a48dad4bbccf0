//! Makes `.xlsx` files.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook whose sheets hold the given cells, each written as `B2=value`.
///
/// No part has its usual name, so only the relationships lead to it.
pub fn workbook(sheets: &[&[&str]]) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (n, cells) in (1..).zip(sheets) {
        names += &format!(r#"<sheet name="Week {n}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &format!(r#"<Relationship Id="r{n}" Type="{kind}/worksheet" Target="{n}.xml"/>"#);
        let cells: String = cells.iter().map(|text| cell(text)).collect();
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        parts.push((format!("book/{n}.xml"), sheet));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{kind}/officeDocument" Target="book/main.xml"/>"#);
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "book/_rels/main.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "book/main.xml".into(),
            format!(r#"<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>"#),
        ),
    ]);
    archive(&parts)
}

fn cell(text: &str) -> String {
    let (place, value) = text.split_once('=').unwrap();
    match value.parse::<f64>() {
        Ok(_) => format!(r#"<c r="{place}"><v>{value}</v></c>"#),
        Err(_) if ["FALSE", "TRUE"].contains(&value) => {
            format!(
                r#"<c r="{place}" t="b"><v>{}</v></c>"#,
                u8::from(value == "TRUE")
            )
        }
        Err(_) => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
    }
}
