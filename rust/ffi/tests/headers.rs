//! The committed headers are what cbindgen generates. `make headers` rewrites them.

use cbindgen::{Builder, Config};
use std::{env, fs, path::Path};

const COMMON: &str = r#"
language = "C"
style = "both"
usize_is_size_t = true
documentation_style = "c"
autogen_warning = "/* Generated from rust/ffi by `make headers`. Do not edit. */"
"#;

fn check(header: &str, config: &str, sources: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config_file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(header).with_extension("toml");
    fs::write(&config_file, format!("{COMMON}{config}")).unwrap();
    let builder = Builder::new().with_config(Config::from_file(config_file).unwrap());
    let builder = sources.iter().fold(builder, |builder, source| builder.with_src(folder.join("src").join(source)));
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);
    let path = folder.join("../../perl").join(header);
    if env::var_os("GAME_MAHJONG_WRITE_HEADERS").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert!(fs::read(path).unwrap() == generated, "perl/{header} is stale; run `make headers`");
}

#[test]
fn the_public_header_is_fresh() {
    let config = r#"
        include_guard = "MAHJONG_ABI_H"
        cpp_compat = true
        no_includes = true
        export.rename = { MjKind = "mj_kind", MjAbi = "mj_abi" }
    "#;
    check("mahjong_abi.h", config, &["abi.rs"]);
}

#[test]
fn the_private_header_is_fresh() {
    let config = r#"
        include_guard = "MAHJONG_PRIVATE_H"
        after_includes = "\ntypedef struct MjObject MjObject;"
        enum = { prefix_with_name = true, rename_variants = "None" }
        export.rename = { Builder = "MjBuilder" }
    "#;
    check("mahjong_private.h", config, &["exports.rs", "boundary/value.rs", "boundary/builder.rs", "boundary/call.rs"]);
}
