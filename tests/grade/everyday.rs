//! Right answers as children and adults really type them.

use serde_json::{Value, json};

use super::{expect, grade_in, message};

#[test]
fn a_right_answer_is_understood_in_everyday_words() {
    let quiet = "4k3/8/8/8/8/8/8/R3K2R w";
    let check = "4k3/8/8/8/8/5n2/8/R3K2R w";
    let step = |kind: &str, board: &str| json!({ "kind": kind, "board": board });
    let count = json!({ "kind": "attacks", "board": "white: Qa1", "square": "a1", "ask": "count" });
    let illegal = json!({ "kind": "is-legal", "board": quiet, "move": "Ke3" });
    let castle = json!({ "kind": "play", "board": quiet, "goal": "castle-long" });
    let square = json!({ "kind": "name-square", "square": "e4" });
    for (step, en, pt, es) in [
        (step("status", quiet), "none of these", "nada disso", "nada de eso"),
        (
            step("is-check", quiet),
            "not in check/no check/it is not in check",
            "não está em xeque/naum",
            "no está en jaque/creo que no/claro que no",
        ),
        (step("is-check", check), "yes the knight", "acho que sim", "sí está en jaque"),
        (illegal, "it is not legal", "não é legal", "no es legal"),
        (step("can-castle", quiet), "O-O O-O-O/O-O, O-O-O", "0-0 e 0-0-0", "O-O y O-O-O/hacia los dos lados"),
        (
            step("can-castle", "4k3/8/8/8/8/8/8/4K2R w"),
            "O-O",
            "roque do rei",
            "enroque de rey/enroque pequeño/enroco corto",
        ),
        (castle, "castle queenside", "roque da dama", "enroque de dama/enroco largo"),
        (step("result", "R3k3/8/4K3/8/8/8/8/8 b"), "black loses", "as pretas perderam", "pierden las negras"),
        (count.clone(), "twenty-one", "vinte e um", "veintiuno/veintiuna casillas"),
        (square, "file e rank 4/e four", "coluna e linha 4/linha 4, coluna e", "columna e fila 4"),
    ] {
        for (lang, lines) in [("en", en), ("pt", pt), ("es", es)] {
            expect(lang, &step, &lines.split('/').map(|line| (line, "right")).collect::<Vec<_>>());
        }
    }
    expect("en", &count, &[("-21", "unclear"), ("20 1", "unclear")]);
    let unsure =
        |lang, lines: [&str; 3]| expect(lang, &step("is-check", quiet), &lines.map(|line| (line, "unclear")));
    unsure("es", ["no sé", "creo que no sé", "no, no sé"]);
    unsure("pt", ["não sei", "acho que não sei", "sim ou não"]);
}

/// Each of the lines, which have `/` between them, is right.
#[track_caller]
fn all_right(step: Value, pt: &str, es: &str) {
    for (lang, lines) in [("pt", pt), ("es", es)] {
        expect(lang, &step, &lines.split('/').map(|line| (line, "right")).collect::<Vec<_>>());
    }
}

#[test]
fn squares_come_in_sentences() {
    all_right(
        json!({ "kind": "name-square", "square": "a4" }),
        "é a a4/acho que é a casa A4!/a resposta é a quatro/a4 😀",
        "La casilla marcada es a4./«a4»/a4, creo",
    );
    all_right(
        json!({ "kind": "captures", "board": "3n4/8/3p4/8/b2R1N1q/8/3r4/8 w", "square": "d4" }),
        "bisbo piao tore/a torre ataca o bispo, o peão e a outra torre/a4-d2-d6 só isso",
        "Puede comerse el arfil, el peón y la torre negra./¿a4, d2 y d6?",
    );
    all_right(
        json!({ "kind": "attackers", "board": "white: Re1 Bh2 c5; black: e5", "square": "e5" }),
        "a torre e o bispo atacam o peão",
        "lo atacan e1 y h2",
    );
    all_right(
        json!({ "kind": "captures", "board": "white: Kd4; black: Bd5 Bc3", "square": "d4" }),
        "os dois bispos",
        "los 2 alfiles",
    );
    all_right(
        json!({ "kind": "setup", "piece": "pawn", "side": "black" }),
        "os peões ficam na sétima linha/7ª linha",
        "en toda la fila 7/la 7.ª fila",
    );
    all_right(
        json!({ "kind": "moves", "board": "white: d4; black: Bd5", "square": "d4" }),
        "pra nenhuma/o peão não pode andar/nenuma/nenhuma porque d5 está ocupada",
        "A ninguna casilla./no puede moverse",
    );
    all_right(
        json!({ "kind": "attacks", "board": "white: Qa1", "square": "a1", "ask": "count" }),
        "a dama ataca 21 casas/7+7+7=21",
        "creo que son 21 en total",
    );
}

#[test]
fn words_come_with_reasons_and_slips() {
    all_right(
        json!({ "kind": "is-legal", "board": "white: Ra1 a4", "move": "a1a7" }),
        "nãooo/ñ/nao pq tem um peao/a torre não pode pular/nao o peao ta na frente",
        "no porque hay un peón/No. Hay un peón./no es posible",
    );
    all_right(
        json!({ "kind": "square-color", "square": "h4" }),
        "h4 é iscura/é escura porque h1 é clara",
        "es de color negro",
    );
    all_right(
        json!({ "kind": "status", "board": "8/8/5K1k/8/8/8/8/7R b" }),
        "as pretas estão em xeque-mate/xequi mate",
        "el rey está en jaque mate",
    );
    all_right(
        json!({ "kind": "choice", "question": "?", "options": ["A rook", "The queen"], "answer": 2 }),
        "acho que é a letra B/é a b/a segunda/rainha",
        "creo que la b/la reina",
    );
}

#[test]
fn moves_come_in_sentences() {
    all_right(
        json!({ "kind": "play", "board": "white: Rf2; black: f7", "goal": "capture" }),
        "a tore come o piao/vou comer o peão de f7/quero mover a torre pra f7",
        "me como el peón con la torre/llevo la torre a f7",
    );
    all_right(
        json!({ "kind": "all-moves", "board": "r3k3/8/8/8/6R1/K7/8/8 w", "goal": "move" }),
        "rei b2 b3 b4 torre a4/Rb2 ou Rb3 ou Rb4 ou Ta4, só isso",
        "rey a b2, b3 o b4, y torre a a4",
    );
    all_right(
        json!({ "kind": "all-moves", "board": "start", "goal": "move", "piece": "knight" }),
        "cavalo f3 e h3, cavalo a3 e c3",
        "Cf3, h3, Ca3, c3",
    );
    all_right(
        json!({ "kind": "route", "board": "white: Rb2", "stars": "b7 g7 g4" }),
        "torre b7 g7 g4/primeiro b7, aí g7 e por último g4/b7 e depois g7 e então g4/b 7 g 7 g 4 pronto",
        "primero b7, luego g7 y después g4",
    );
}

#[test]
fn a_guess_at_a_slip_is_never_held_against_the_learner() {
    let light = json!({ "kind": "square-color", "square": "h1" });
    expect("pt", &light, &[("iscura", "unclear"), ("acho que é escuraaa", "wrong other-color")]);
    assert!(message(&grade_in("pt", &light, &["iscura"])).contains("escura"));
    let step = json!({ "kind": "play", "board": "white: Rf2; black: f7", "goal": "capture" });
    expect("pt", &step, &[("trore f6", "unclear"), ("trore g7", "unclear"), ("trore f6|f7", "right")]);
}

#[test]
fn a_path_goes_on_with_another_piece_where_only_that_one_can() {
    let bishops = json!({ "kind": "route", "board": "white: Bc1 Bf1", "stars": "f4 b8 b5 e8" });
    expect(
        "en",
        &bishops,
        &[("f4 b8 b5 e8", "right"), ("c1 f4 b8 b5 e8", "right"), ("c1 b5", "illegal wrong-shape")],
    );
}

#[test]
fn a_square_may_be_named_in_the_questions_words_or_with_a_key_held_too_long() {
    let step = json!({ "kind": "name-square", "square": "g7" });
    expect("pt", &step, &[("o nome da casa é g7", "right"), ("gg7", "right"), ("gg8", "unclear")]);
}

#[test]
fn no_to_the_other_castling_is_not_quoted_as_neither() {
    let step = json!({ "kind": "can-castle", "board": "white: Ke1 Ra1 Rh1; black: Ke8" });
    let reply = grade_in("en", &step, &["short", "no"]);
    assert!(reply["verdict"] == "wrong" && !message(&reply).contains("neither"), "{reply}");
}

#[test]
fn an_option_made_of_signs_is_chosen_only_by_those_signs() {
    let step = json!({ "kind": "choice", "question": "Mate?", "options": ["#", "x"], "answer": 1 });
    expect("en", &step, &[("#", "right"), ("a", "right"), ("?", "unclear"), ("", "unclear")]);
}
