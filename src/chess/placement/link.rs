//! The FEN inside a link to Lichess's editor or analysis board.

use super::BoardError;

pub(super) fn is_link(folded: &str) -> bool {
    ["http:", "https:", "www.", "lichess.org"].iter().any(|start| folded.starts_with(start))
}

pub(super) fn fen_in(link: &str) -> Result<String, BoardError> {
    let link = link.split('#').next().unwrap_or_default();
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let in_query = query.split('&').find_map(|pair| pair.strip_prefix("fen="));
    let in_path = ["/editor/", "/analysis/"].iter().find_map(|page| Some(path.split_once(page)?.1));
    let fen = unescape(in_query.or(in_path).unwrap_or_default());
    let fen =
        ["standard/", "fromPosition/"].iter().find_map(|variant| fen.strip_prefix(variant)).unwrap_or(&fen);
    if fen.matches('/').count() < 2 {
        return Err(BoardError::LinkWithoutPosition);
    }
    Ok(fen.trim_end_matches('/').to_owned())
}

fn unescape(text: &str) -> String {
    text.replace(['_', '+'], " ").replace("%20", " ").replace("%2F", "/").replace("%2f", "/")
}
