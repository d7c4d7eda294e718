//! In WebAssembly a panic formats a message that nobody sees, and then traps. Trapping at once
//! keeps every check, and takes about a tenth off the file.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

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

/// Blanks the source locations that only panics read, and with them the builder's own paths.
pub fn forget_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind
        else {
            continue;
        };
        let data = segment.value.clone();
        let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
        // A location is four words: the address and length of a file's name, a line and a column.
        let file_of = |at: usize| {
            let start = word(at)?.checked_sub(base as usize)?;
            let file = start..start + word(at + 4)? + 1;
            let name = data.get(file.clone())?.strip_suffix(b".rs\0")?;
            (!name.contains(&0) && str::from_utf8(name).is_ok()).then_some(file)
        };
        for at in (0..data.len().saturating_sub(15)).step_by(4) {
            if let Some(file) = file_of(at) {
                segment.value[file].fill(0);
                segment.value[at..at + 16].fill(0);
            }
        }
    }
}
