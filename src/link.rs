//! The compressed `z` parameter of a link: zlib, then base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER;
use miniz_oxide::inflate::core::{DecompressorOxide, TINFL_LZ_DICT_SIZE, decompress};

use crate::input::MAX_TEXT_BYTES;
use crate::{Fault, Result};

/// `text`, compressed into characters that a URL keeps as they are.
pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

/// The text that [`pack`] was given.
///
/// # Errors
/// When the parameter is cut off or damaged, or holds more than [`MAX_TEXT_BYTES`].
pub fn unpack(packed: &str) -> Result<String> {
    if packed.len() > 2 * MAX_TEXT_BYTES {
        return Err(Fault::TextTooLong { limit: MAX_TEXT_BYTES }.into());
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Fault::BadLink)?;
    // Measuring first refuses a bomb while holding only zlib's window.
    let mut length = 0;
    inflate(&bytes, &mut |piece| length += piece.len())?;
    let mut text = Vec::with_capacity(length);
    inflate(&bytes, &mut |piece| text.extend_from_slice(piece))?;
    String::from_utf8(text).map_err(|_| Fault::BadLink.into())
}

/// Hands each piece of the output to `take`.
fn inflate(mut bytes: &[u8], take: &mut dyn FnMut(&[u8])) -> Result<()> {
    let mut state = Box::<DecompressorOxide>::default();
    let mut window = vec![0; TINFL_LZ_DICT_SIZE];
    let mut length = 0;
    loop {
        let at = length % window.len();
        let (status, read, written) =
            decompress(&mut state, bytes, &mut window, at, TINFL_FLAG_PARSE_ZLIB_HEADER);
        bytes = &bytes[read..];
        length += written;
        if length > MAX_TEXT_BYTES {
            return Err(Fault::TextTooLong { limit: MAX_TEXT_BYTES }.into());
        }
        take(&window[at..at + written]);
        match status {
            TINFLStatus::HasMoreOutput => {}
            TINFLStatus::Done if bytes.is_empty() => return Ok(()),
            _ => return Err(Fault::BadLink.into()),
        }
    }
}
