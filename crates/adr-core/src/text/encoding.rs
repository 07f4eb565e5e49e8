//! Bytes to text and back.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

struct Decoded<'a> {
    text: Cow<'a, str>,
    encoding: &'static Encoding,
}

/// Decodes a whole file: as its byte order mark says, else as UTF-8, else in the legacy encoding
/// that fits it best. Binary data, which is a text that holds NUL, gives `None`.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(decode_file(bytes)?.text)
}

/// Like [`decode`], with no copy for plain UTF-8.
pub(crate) fn decode_owned(bytes: Vec<u8>) -> Option<String> {
    match decode(&bytes)? {
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).ok(),
        text => Some(text.into_owned()),
    }
}

/// Encodes `text` the way `original` is encoded. Gives `None` if either direction would lose a
/// character.
pub fn encode_like(original: &[u8], text: &str) -> Option<Vec<u8>> {
    let old = decode_file(original)?;
    let mark_length = Encoding::for_bom(original).map_or(0, |(_, length)| length);
    let (mark, content) = original.split_at(mark_length);
    // Bytes that the old text does not give back were lost in decoding.
    if encode(&old.text, old.encoding)? != content {
        return None;
    }
    Some([mark, &encode(text, old.encoding)?].concat())
}

fn decode_file(bytes: &[u8]) -> Option<Decoded<'_>> {
    // A byte order mark overrides the encoding that `decode` is called on.
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return None;
    }
    if !is_malformed {
        return Some(Decoded { text, encoding });
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    Some(Decoded { text, encoding })
}

/// `None` if the encoding lacks one of the characters.
fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    // `encoding_rs` reads UTF-16 but does not write it.
    if encoding == UTF_16LE {
        return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if encoding == UTF_16BE {
        return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let (bytes, _, _) = encoding.encode(text);
    // An encoder reports only some losses: Shift_JIS silently writes `¥` as a backslash.
    if encoding.decode_without_bom_handling(&bytes).0 != text {
        return None;
    }
    Some(bytes.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    const JAPANESE: &str = "# 1. 注文をキューに入れる\n\nステータス: 承認済み\n";

    #[test]
    fn a_legacy_encoding_is_read_and_written_back() {
        for (encoding, text) in [
            (SHIFT_JIS, JAPANESE),
            (GBK, "# 1. 把订单放入队列\n\n状态：已接受\n"),
            (EUC_KR, "# 1. 주문을 대기열에 넣는다\n\n상태: 승인됨\n"),
            (WINDOWS_1251, "# 1. Заказы идут через очередь\n"),
            (
                WINDOWS_1252,
                "# 1. Différer les commandes\n\nÉtat : accepté\n",
            ),
        ] {
            let saved = encoding.encode(text).0;
            assert_eq!(decode(&saved).as_deref(), Some(text));
            let edited = encode_like(&saved, &format!("{text}ADR-2\n"));
            assert_eq!(edited, Some([&saved, &b"ADR-2\n"[..]].concat()));
        }
    }

    #[test]
    fn a_byte_order_mark_is_no_text_and_stays() {
        for (saved, edited) in [
            (&b"\xef\xbb\xbfa"[..], &b"\xef\xbb\xbfb"[..]),
            (b"\xff\xfea\0", b"\xff\xfeb\0"),
            (b"\xfe\xff\0a", b"\xfe\xff\0b"),
        ] {
            assert_eq!(decode_owned(saved.into()).as_deref(), Some("a"));
            assert_eq!(encode_like(saved, "b").as_deref(), Some(edited));
        }
    }

    #[test]
    fn plain_utf8_is_not_copied() {
        assert!(matches!(
            decode(JAPANESE.as_bytes()),
            Some(Cow::Borrowed(_))
        ));
        let bytes = Vec::from(JAPANESE);
        let address = bytes.as_ptr();
        let text = decode_owned(bytes).unwrap();
        assert_eq!(text.as_ptr(), address);
    }

    #[test]
    fn a_text_with_nul_is_binary() {
        assert_eq!(
            decode(format!("{}\0", JAPANESE.repeat(500)).as_bytes()),
            None
        );
    }

    #[test]
    fn nothing_is_written_with_loss() {
        let damaged = b"\xef\xbb\xbfcaf\xe9";
        assert_eq!(decode(damaged).as_deref(), Some("caf\u{fffd}"));
        assert_eq!(encode_like(damaged, "tea"), None);

        let saved = SHIFT_JIS.encode(JAPANESE).0;
        assert_eq!(encode_like(&saved, "승인"), None);
        assert_eq!(encode_like(&saved, "¥100"), None);
    }
}
