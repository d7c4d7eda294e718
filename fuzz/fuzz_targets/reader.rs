//! Any text gives a placed error, or problems that read back as they are printed.
#![no_main]

use chalkstep::input::{Options, Readable, Syntax, read_one};
use chalkstep::{graph::Network, photo::Group, terrain::Land, tiles::Board};

fn check<P: Readable + PartialEq + std::fmt::Debug>(text: &str) {
    match P::read(text, Options { height: Some(1) }) {
        Ok(cases) => {
            let printed = cases[0].problem.print(Syntax::Plain);
            assert_eq!(read_one(&printed, Options::default()).as_ref(), Ok(&cases[0].problem));
        }
        Err(error) => assert!(error.place.is_some()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Board>(text);
    check::<Land>(text);
    check::<Group>(text);
    check::<Network>(text);
});
