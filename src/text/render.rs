//! Putting a [`Text`] into one language's words.

use fluent_bundle::FluentArgs;

use super::{Lang, Markup, Text, catalogue, markup, msg};
use crate::chess::{Bitboard, Move, Piece, Position, Role, Side, Square, Wing, notation};

/// How text is worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub lang: Lang,
    /// Moves are said in full, for a screen reader.
    pub spoken: bool,
    /// For someone who taps and does not type. A message `ID` is replaced by `ID-pointing`, where there is one.
    pub pointing: bool,
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Self { lang, spoken: false, pointing: false }
    }
}

impl Text {
    pub fn render(&self, voice: impl Into<Voice>) -> Markup {
        Markup::parse(&voice.into().say(self))
    }

    pub fn plain(&self, voice: impl Into<Voice>) -> String {
        self.render(voice).to_string()
    }
}

/// A message to look up, with its arguments.
struct Phrase {
    id: &'static str,
    args: FluentArgs<'static>,
}

impl Voice {
    fn say(self, text: &Text) -> String {
        match text {
            Text::Message(id, args) => catalogue::format(self.lang, self.version(id), &self.arguments(args)),
            Text::Written(translations) => markup::literal(translations.get(self.lang)),
            Text::Literal(text) => markup::literal(text),
            Text::Number(number) => number.to_string(),
            Text::Key(key) => (*key).to_owned(),
            Text::Word(word) => super::Word(self.version(word.0)).shown(self.lang),
            Text::Squares(squares) => self.squares(*squares),
            Text::Sentences(parts) => self.each(parts).join(" "),
            Text::Lines(lines) => self.each(lines).join("\n"),
            Text::Moves(moves) if self.spoken => self.each(&with_sides(&without_repeats(moves))).join("; "),
            Text::Moves(moves) => self.each(moves).join(" "),
            Text::Series(items) => self.each(items).join(if self.spoken { "; " } else { ", " }),
            Text::And(items) => self.list("list-and", self.each(items)),
            Text::Or(items) => self.list("list-or", self.each(items)),
            Text::Piece(..) | Text::Side(_) | Text::Move(..) => self
                .phrase(text)
                .map(|phrase| catalogue::format(self.lang, phrase.id, &phrase.args))
                .unwrap_or_default(),
        }
    }

    fn version(self, id: &'static str) -> &'static str {
        self.pointing.then(|| catalogue::find(self.lang, &format!("{id}-pointing"))).flatten().unwrap_or(id)
    }

    fn each(self, texts: &[Text]) -> Vec<String> {
        texts.iter().map(|text| self.say(text)).filter(|said| !said.is_empty()).collect()
    }

    /// The arguments for a Fluent message. Each argument `x` is given as `$x`, and its other grammatical
    /// forms as `$x-form`: a `piece` also gives `$piece-plural`, for example. A list also gives `$x-count`.
    fn arguments(self, given: &[(&'static str, Text)]) -> FluentArgs<'static> {
        let mut args = FluentArgs::new();
        for (name, value) in given {
            match (value, self.phrase(value)) {
                (Text::Number(number), _) => args.set(*name, *number),
                (_, None) => args.set(*name, self.say(value)),
                (_, Some(phrase)) => {
                    args.set(*name, catalogue::format(self.lang, phrase.id, &phrase.args));
                    for (form, said) in catalogue::forms(self.lang, phrase.id, &phrase.args) {
                        args.set(format!("{name}-{form}"), said);
                    }
                }
            }
            match value {
                Text::Squares(squares) => args.set(format!("{name}-count"), squares.len()),
                Text::And(items) | Text::Or(items) => args.set(format!("{name}-count"), items.len()),
                _ => {}
            }
        }
        args
    }

    /// The message that names a value with several grammatical forms.
    fn phrase(self, text: &Text) -> Option<Phrase> {
        let mut args = FluentArgs::new();
        let id = match text {
            Text::Piece(Piece { side, role }, square) => {
                args.set("role", role.name());
                args.set("side", side.name());
                args.set("gender", catalogue::format(self.lang, "piece-gender", &args));
                args.set("at", square.map_or_else(String::new, |square| self.at(square)));
                "piece"
            }
            Text::Side(Side::White) => "side-white",
            Text::Side(Side::Black) => "side-black",
            Text::Move(position, m) => {
                let san = notation::san(position, *m, self.lang.lexicon());
                args = self.arguments(&parts_of_move(position, *m));
                args.set("san", markup::chess_move(&san));
                args.set("bare", if san == m.to.to_string() { "yes" } else { "no" });
                if self.spoken { "move-spoken" } else { "move-written" }
            }
            _ => return None,
        };
        Some(Phrase { id, args })
    }

    fn at(self, square: Square) -> String {
        format!(" {}", self.say(&msg!("piece-at", square = square)))
    }

    /// A few squares read as a sentence; a long list is easier to scan without commas.
    fn squares(self, squares: Bitboard) -> String {
        let names: Vec<String> = squares.sorted().into_iter().map(markup::square).collect();
        if names.len() > 4 && !self.spoken { names.join(" ") } else { self.list("list-and", names) }
    }

    fn list(self, id: &str, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        // The last item's first letter can change the word before it: "clara u oscura".
        let initial = last.chars().take(1).collect();
        let args = FluentArgs::from_iter([("first", items.join(", ")), ("last", last), ("initial", initial)]);
        catalogue::format(self.lang, id, &args)
    }
}

/// Where one piece goes on from square to square, as on a route, it is named only once.
fn without_repeats(moves: &[Text]) -> Vec<Text> {
    let told = |(at, text): (usize, &Text)| match (at.checked_sub(1).map(|before| &moves[before]), text) {
        (Some(Text::Move(_, last)), Text::Move(position, m))
            if last.to == m.from && m.promotion.is_none() && !position.after(*m).is_check() =>
        {
            msg!("spoken-goes-on", takes = position.captured(*m).is_some(), to = m.to)
        }
        _ => text.clone(),
    };
    moves.iter().enumerate().map(told).collect()
}

/// Names who plays each move where both sides move the same kind of piece, as two kings do in an ending.
fn with_sides(moves: &[Text]) -> Vec<Text> {
    let mover = |text: &Text| match text {
        Text::Move(position, m) => position.board().piece_at(m.from),
        _ => None,
    };
    let has_rival = |piece: &Piece| moves.iter().any(|text| mover(text) == Some(piece.role.of(!piece.side)));
    let is_unclear = moves.iter().filter_map(mover).any(|piece| has_rival(&piece));
    let named = |text: &Text| match mover(text).filter(|_| is_unclear) {
        Some(piece) => msg!("spoken-turn", side = piece.side, played = text.clone()),
        None => text.clone(),
    };
    moves.iter().map(named).collect()
}

/// What there is to say about a move, from which each language builds its own sentences.
fn parts_of_move(position: &Position, m: Move) -> Vec<(&'static str, Text)> {
    let board = position.board();
    let piece = board.piece_at(m.from);
    let twins = piece.map_or(Bitboard::EMPTY, |piece| board.pieces(piece) - m.from);
    let rivalled = twins.into_iter().any(|twin| position.destinations(twin).has(m.to));
    let castle = match position.castle_of(m).map(|castle| castle.wing) {
        Some(Wing::Short) => "short",
        Some(Wing::Long) => "long",
        None => "no",
    };
    let after = position.after(m);
    let check = match after.is_check() {
        true if after.has_legal_move() => "check",
        true => "mate",
        false => "no",
    };
    vec![
        ("piece", piece.map(|piece| Text::Piece(piece, rivalled.then_some(m.from))).into()),
        ("to", m.to.into()),
        ("takes", position.captured(m).is_some().into()),
        ("castle", Text::Key(castle)),
        ("passant", position.is_en_passant(m).into()),
        ("promotion", Text::Key(m.promotion.map_or("no", Role::name))),
        ("check", Text::Key(check)),
    ]
}
