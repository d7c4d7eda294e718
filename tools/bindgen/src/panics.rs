//! In WebAssembly a panic formats a message that nobody sees, and then traps. Trapping at once
//! keeps every check, and takes about a tenth off the file.

use walrus::Module;

/// How the names of functions that only ever panic begin.
const PANICS: [&str; 10] = [
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::handle_error",
    "core::cell::panic_already",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "std::panicking::panic_with_hook",
];

/// Makes each panic a bare trap, so that wasm-opt can drop its formatting and its arguments.
pub fn trap_at_once(module: &mut Module) {
    let named = module.funcs.iter().filter_map(|it| Some((it.id(), it.name.as_deref()?)));
    let panics: Vec<_> = named.filter(|it| only_panics(it.1)).map(|it| it.0).collect();
    for (_, function) in module.funcs.iter_local_mut().filter(|(id, _)| panics.contains(id)) {
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

fn only_panics(name: &str) -> bool {
    // A crate's name may carry a hash, as in `core[1a2b]::panicking::panic`.
    let plain: String = name.split(['[', ']']).step_by(2).collect();
    PANICS.iter().any(|start| plain.starts_with(start))
}
