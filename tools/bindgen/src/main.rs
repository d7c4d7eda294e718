//! Writes the JavaScript bindings for a wasm file. It shares `Cargo.lock` with the crate, so its
//! version always matches the crate's `wasm-bindgen`.

mod panics;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (wasm, folder, traps_at_once) = match arguments.as_slice() {
        [wasm, folder] => (wasm, folder, false),
        [wasm, folder, flag] if flag == "--trap-at-once" => (wasm, folder, true),
        _ => return Err("usage: chalkstep-bindgen WASM_FILE OUTPUT_FOLDER [--trap-at-once]".into()),
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A trap poisons the instance; this lets the library swap in a fresh one.
        .reset_state_function(true)
        .generate_output()?;
    if traps_at_once {
        panics::trap_at_once(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}
