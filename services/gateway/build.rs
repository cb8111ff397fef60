fn main() {
    println!("cargo:rerun-if-changed=locales");
    // A release build embeds the web client, and the macro notices an edited file but not a new
    // one. A debug build reads the files when it starts, so it need not be rebuilt for them.
    let is_debug = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    let watched = if is_debug { "build.rs" } else { "web/public" };
    println!("cargo:rerun-if-changed={watched}");
}
