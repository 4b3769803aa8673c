//! C's view of the public ABI, checked by C.

use std::{env, path::Path, process::Command};

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{:?}: {}\n{text}", command.get_program(), output.status);
    text
}

fn after<'a>(label: &str, text: &'a str) -> &'a str {
    text.lines().find_map(|line| Some(line.split_once(label)?.1)).unwrap()
}

#[test]
fn a_c_program_reads_the_table() {
    let (folder, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    // `cargo test` leaves no static library, so ask for one. Naming the tests too lets Cargo reuse what it built for them.
    output_of(Command::new(env!("CARGO")).args(["build", "--workspace", "--lib", "--tests"]).current_dir(folder));
    let empty_library = ["-", "--crate-type=staticlib", "--color=never", "--print=native-static-libs", "-o"];
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let notes = output_of(Command::new(rustc).args(empty_library).arg(scratch.join("libempty.a")));
    let version = output_of(Command::new(env!("CARGO")).arg("-vV"));
    let host = after("host: ", &version);

    let mut compiler = cc::Build::new();
    compiler.host(host).target(host).opt_level(0).cargo_metadata(false).warnings_into_errors(true);
    let mut compile = compiler.include(folder.join("../../perl")).get_compiler().to_command();
    compile.arg(folder.join("tests/abi.c")).arg(scratch.join("../debug/libmahjong_ffi.a"));
    output_of(
        compile.args(after("native-static-libs: ", &notes).split_whitespace()).arg("-o").arg(scratch.join("abi")),
    );
    output_of(&mut Command::new(scratch.join("abi")));
}
