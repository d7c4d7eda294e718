//! The compressed link parameter.

use chalkstep::Fault;
use chalkstep::input::MAX_TEXT_BYTES;
use chalkstep::link::{pack, unpack};
use chalkstep::random::Random;

const TEXT: &str = "height = 3 // 높이\n1 4\n5 9";
/// Made by zlib itself. Links are stored data, so this must always open.
const GOLDEN: &str = "eJzLSM1MzyhRsFUwVtDXV3jdNunN3C1chgomXKYKlgCNBgkv";

#[test]
fn a_stored_link_opens() {
    assert_eq!(unpack(GOLDEN).as_deref(), Ok(TEXT));
}

#[test]
fn packing_is_undone_and_is_safe_in_a_url() {
    let mut random = Random::new(1);
    for length in [0, 1, 100, 32_768, 65_536, 200_000] {
        let text: String = (0..length).map(|_| char::from(b'0' + random.below(10) as u8)).collect();
        let packed = pack(&text);
        assert!(packed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        assert_eq!(unpack(&packed), Ok(text));
    }
}

#[test]
fn a_cut_or_changed_link_is_refused() {
    for at in 0..GOLDEN.len() {
        let changed = format!("{}!{}", &GOLDEN[..at], &GOLDEN[at + 1..]);
        for broken in [&GOLDEN[..at], &changed] {
            assert_eq!(unpack(broken), Err(Fault::BadLink.into()), "{broken}");
        }
    }
    let altered = format!("{}AA{}", &GOLDEN[..10], &GOLDEN[12..]);
    for broken in [altered, format!("{GOLDEN}AAAA")] {
        assert_eq!(unpack(&broken), Err(Fault::BadLink.into()));
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    let mut text = " ".repeat(MAX_TEXT_BYTES);
    assert_eq!(unpack(&pack(&text)).map(|text| text.len()), Ok(MAX_TEXT_BYTES));
    text.push(' ');
    assert_eq!(unpack(&pack(&text)), Err(Fault::TextTooLong { limit: MAX_TEXT_BYTES }.into()));
}
