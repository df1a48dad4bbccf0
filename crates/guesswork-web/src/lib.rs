//! What the page in `page/` asks of the engine. `cargo xtask web` builds both.
//!
//! The formats of links are plain Rust, tested on any target; the bindings exist only in
//! WebAssembly, and the page's tests cover them.

#[cfg(target_arch = "wasm32")]
pub mod bindings;
