//! Writes the JavaScript bindings for a wasm file. It shares `Cargo.lock` with the crate, so its
//! version always matches the crate's `wasm-bindgen`.

mod panics;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: chalkstep-bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A trap poisons the instance; this lets the library swap in a fresh one.
        .reset_state_function(true)
        .generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    panics::forget_locations(output.wasm_mut());
    Ok(output.emit(folder)?)
}
