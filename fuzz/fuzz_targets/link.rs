//! Any link parameter is refused, or gives a text that packs and unpacks again.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chalkstep::link::{pack, unpack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Encoding the bytes lets the fuzzer steer the zlib stream itself.
    for packed in [URL_SAFE_NO_PAD.encode(bytes), String::from_utf8_lossy(bytes).into_owned()] {
        if let Ok(text) = unpack(&packed) {
            assert_eq!(unpack(&pack(&text)), Ok(text));
        }
    }
});
