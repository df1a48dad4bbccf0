//! Unicode's normal forms. `cargo xtask web` sets `guesswork_js_unicode` to use the browser's own
//! tables, which spares the site a sixth of its size.

pub(super) use tables::{composed, decomposed, is_mark, without_ligatures};

#[cfg(not(guesswork_js_unicode))]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    pub(crate) use unicode_normalization::char::is_combining_mark as is_mark;

    pub(crate) fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub(crate) fn decomposed(text: &str) -> impl Iterator<Item = char> {
        text.nfd()
    }

    pub(crate) fn without_ligatures(text: &str) -> String {
        text.nfkc().collect()
    }
}

#[cfg(guesswork_js_unicode)]
mod tables {
    use js_sys::{JsString, RegExp};

    fn normalized(text: &str, form: &str) -> String {
        JsString::from(text).normalize(form).into()
    }

    pub(crate) fn is_mark(c: char) -> bool {
        thread_local!(static MARK: RegExp = RegExp::new(r"\p{M}", "u"));
        !c.is_ascii() && MARK.with(|mark| mark.test(c.encode_utf8(&mut [0; 4])))
    }

    pub(crate) fn composed(text: &str) -> String {
        normalized(text, "NFC")
    }

    pub(crate) fn decomposed(text: &str) -> impl Iterator<Item = char> {
        Vec::from_iter(normalized(text, "NFD").chars()).into_iter()
    }

    pub(crate) fn without_ligatures(text: &str) -> String {
        normalized(text, "NFKC")
    }
}
