//! Holds what has been released to a file of hashes.

/// FNV-1a, since the standard library's hash may change between releases.
#[derive(Clone, Copy)]
pub struct Hash(u64);

impl Default for Hash {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl Hash {
    pub fn with(self, text: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Self(text.bytes().fold(self.0, step))
    }
}

impl std::fmt::Display for Hash {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// Prints the lines that `golden` lacks, so that those of something new can be added to it.
pub fn assert_pinned(made: &[String], golden: &str) {
    let pinned: Vec<_> = golden.lines().collect();
    let unpinned: Vec<_> =
        made.iter().map(String::as_str).filter(|line| !pinned.contains(line)).collect();
    assert!(unpinned.is_empty(), "new or changed:\n{}", unpinned.join("\n"));
    assert_eq!(made.len(), pinned.len(), "something pinned is gone");
}
