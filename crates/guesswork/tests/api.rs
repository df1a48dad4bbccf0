//! The public interface is a promise, so `api.txt` lists it and any change shows up there.
//! After adding to it, run `UPDATE_API=1 cargo test -p guesswork --test api`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, Visibility};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn text(tokens: &impl ToTokens) -> String {
    let spaced = tokens.to_token_stream().to_string();
    let tightened = [
        (" (", "("),
        ("& ", "&"),
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" ,", ","),
        (" :", ":"),
        (":: ", "::"),
    ];
    let tight = tightened
        .iter()
        .fold(spaced, |text, (loose, tight)| text.replace(loose, tight));
    tight
        .replace("# [", "#[")
        .replace(",)", ")")
        .replace("(mut ", "(")
        .replace(", mut ", ", ")
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The attributes that callers can tell.
fn traits(attributes: &[Attribute]) -> String {
    let telling = |attribute: &&Attribute| {
        ["derive", "non_exhaustive", "cfg"]
            .iter()
            .any(|name| attribute.path().is_ident(name))
    };
    attributes
        .iter()
        .filter(telling)
        .map(|attribute| format!(" {}", text(attribute)))
        .collect()
}

fn fields(owner: &str, fields: &Fields, all_public: bool) -> Vec<String> {
    let public = fields
        .iter()
        .enumerate()
        .filter(|(_, field)| all_public || is_public(&field.vis));
    public
        .map(|(at, field)| {
            format!(
                "{owner}.{}: {}",
                field.ident.as_ref().map_or(at.to_string(), text),
                text(&field.ty)
            )
        })
        .collect()
}

/// A lint keeps `pub` off whatever is not exported, so every `pub` item is part of the interface.
fn declared(item: &Item) -> Vec<String> {
    match item {
        Item::Struct(item) if is_public(&item.vis) => {
            let name = text(&item.ident);
            [
                vec![format!("{name} struct{}", traits(&item.attrs))],
                fields(&name, &item.fields, false),
            ]
            .concat()
        }
        Item::Enum(item) if is_public(&item.vis) => {
            let variants = item.variants.iter().flat_map(|variant| {
                let name = format!("{}::{}", item.ident, variant.ident);
                [
                    vec![name.clone() + &traits(&variant.attrs)],
                    fields(&name, &variant.fields, true),
                ]
                .concat()
            });
            variants
                .chain([format!("{} enum{}", item.ident, traits(&item.attrs))])
                .collect()
        }
        Item::Fn(item) if is_public(&item.vis) => vec![text(&item.sig)],
        Item::Const(item) if is_public(&item.vis) => {
            vec![format!("const {}: {}", item.ident, text(&item.ty))]
        }
        Item::Type(item) if is_public(&item.vis) => {
            vec![format!("type {} = {}", item.ident, text(&item.ty))]
        }
        Item::Trait(item) if is_public(&item.vis) => vec![format!("trait {}", item.ident)],
        Item::Mod(item) if is_public(&item.vis) => vec![format!("mod {}", item.ident)],
        _ => Vec::new(),
    }
}

fn implemented(item: &Item, public_types: &[&str]) -> Vec<String> {
    let Item::Impl(block) = item else {
        return Vec::new();
    };
    let owner = text(&block.self_ty);
    if !public_types.contains(&owner.as_str()) {
        return Vec::new();
    }
    if let Some((_, path, _)) = &block.trait_ {
        return vec![format!("{owner} impl {}", text(path))];
    }
    let member = |member: &ImplItem| match member {
        ImplItem::Fn(item) if is_public(&item.vis) => Some(format!(
            "{owner} {}{}",
            text(&item.sig),
            traits(&item.attrs)
        )),
        ImplItem::Const(item) if is_public(&item.vis) => {
            Some(format!("{owner} const {}: {}", item.ident, text(&item.ty)))
        }
        _ => None,
    };
    block.items.iter().filter_map(member).collect()
}

#[test]
fn the_listing_matches_the_code() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let parse = |path: &PathBuf| {
        let mut file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
        // What is hidden from the reference serves the project's own front ends, and promises nothing.
        if file.attrs.iter().any(|it| text(it).contains("doc(hidden)")) {
            file.items.clear();
        }
        file.items
            .retain(|item| !text(item).starts_with("pub mod internal") && !is_hidden(item));
        file.items
    };
    let items: Vec<Item> = sources(&root.join("src")).iter().flat_map(parse).collect();
    let declarations: Vec<String> = items.iter().flat_map(declared).collect();
    let public_types: Vec<&str> = declarations
        .iter()
        .filter_map(|line| line.split(' ').next())
        .collect();
    let mut lines: Vec<String> = items
        .iter()
        .flat_map(|item| implemented(item, &public_types))
        .collect();
    lines.extend(declarations.iter().cloned());
    lines.sort();

    let listing = root.join("api.txt");
    if env::var_os("UPDATE_API").is_some() {
        fs::write(&listing, lines.join("\n") + "\n").unwrap();
    }
    let promised = fs::read_to_string(listing).unwrap();
    let broken: Vec<_> = promised
        .lines()
        .filter(|line| !lines.iter().any(|kept| kept == line))
        .collect();
    let added: Vec<_> = lines
        .iter()
        .filter(|line| !promised.lines().any(|listed| listed == *line))
        .collect();
    assert!(
        broken.is_empty() && added.is_empty(),
        "gone or changed: {broken:#?}\nnot yet listed: {added:#?}"
    );
}

fn is_hidden(item: &Item) -> bool {
    let attributes = match item {
        Item::Enum(it) => &it.attrs,
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Struct(it) => &it.attrs,
        _ => return false,
    };
    attributes.iter().any(|it| text(it).contains("doc(hidden)"))
}
