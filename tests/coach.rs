//! What the coach says during a game and after it.

use crate::harness::{Output, Sandbox, run};

const FREE_QUEEN: &str = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq";

fn from(fen: &str, lines: &str) -> Output {
    run(&["play", "--seed", "1", "--from", fen], lines).succeeds()
}

fn between_friends(moves: &str) -> Output {
    run(&["play", "--friend"], moves.replace(", ", "\n") + "\n").succeeds()
}

#[test]
fn a_missed_win_is_pointed_at_and_told_only_if_the_move_stands() {
    from(FREE_QUEEN, "Nc3\n").says("you could win 9 points").says("the queen on h4").never_says("Nxh4");
    from(FREE_QUEEN, "Nc3\nno\n").says("The move was knight takes h4 (Nxh4)");
    from(FREE_QUEEN, "Nc3\nNxh4\n").says("Well played: knight takes h4").says("a hanging piece");
}

#[test]
fn a_hung_piece_is_told_to_someone_who_is_already_behind() {
    from("r2qk2r/ppp2ppp/2n1pn2/3p4/P5PP/bP3P1b/2PPP3/1NBQKBNR w Kkq", "Bb2\n")
        .says("takes the bishop on b2");
}

#[test]
fn a_warning_that_was_waved_aside_is_not_repeated() {
    let game =
        run(&["play", "--friend", "--from", "6k1/5ppp/8/2p5/8/5N2/5PPP/6K1 w"], "Nd4\nno\nh6\nno\nh3\ng6\n");
    assert_eq!(game.says("Move 3: White").stdout.matches("Wait:").count(), 2);
}

#[test]
fn each_habit_is_spoken_of_once() {
    let queens = between_friends("e4, e5, Qf3, Nc6, Qd1, Nf6, d3, Bc5, Qf3");
    assert_eq!(queens.stdout.matches("has come out early").count(), 1, "{}", queens.stdout);
    between_friends("e4, e6, Ke2").says("can no longer castle");
    between_friends("a3, Nf6, h3, Nc6, b3, e6, g3, Be7, e3").says("b1, c1, f1 and g1 have not come out");
    between_friends("e4, e5, Nf3, Nc6, Bc4, Bc5").never_says("A tip");
    between_friends("coach off, e4, e6, Ke2").never_says("A tip");
}

#[test]
fn the_coach_tells_the_threat_when_asked() {
    between_friends("e4, e5, Bc4, Nc6, Qh5, what is the threat?")
        .says("White threatens queen takes f7, checkmate")
        .says("h5->f7");
    between_friends("e4, threat").says("I see no direct threat from White");
}

#[test]
fn who_is_winning_is_more_than_a_count() {
    between_friends("Who is winning?").says("The game is about level. Material is equal.");
    from(FREE_QUEEN, "who's winning\n")
        .says("White is winning. Material is equal.")
        .says("wins something soon")
        .never_says("h4)");
}

#[test]
fn was_that_good_is_about_the_learners_own_move() {
    run(&["play"], "was that good?\ne4\nwas that good?\n")
        .says("No move has been played")
        .says("Yes, pawn to e4 was a good move. That takes space");
    from(FREE_QUEEN, "coach off\nNc3\nwas that a good move?\n")
        .says("(Nc3) was a mistake")
        .says("Better was Nxh4");
}

#[test]
fn the_questions_are_understood_in_every_language() {
    let asked = |lang, lines| run(&["play", "--friend", "--lang", lang], lines).succeeds();
    asked("pt", "e4\nfoi bom?\nquem está ganhando?\nqual é a ameaça?\n")
        .says("foi um bom lance")
        .says("O material está igual")
        .says("não vejo ameaça");
    asked("es", "e4\n¿estuvo bien?\n¿quién va ganando?\n¿cuál es la amenaza?\n")
        .says("fue una buena jugada")
        .says("está igualado")
        .says("no veo que");
}

#[test]
fn a_childs_own_words_ask_for_help() {
    let heard = run(
        &["play", "--lang", "pt"],
        "o que eu jogo agora?\ne4\nfoi bom meu lance?\nquem ta ganhando?\nta dificil\n",
    );
    heard.says("Não há nada para ganhar").says("foi um bom lance").says("material").never_says("\n? ");
}

#[test]
fn a_hint_gives_its_reason() {
    from("r3k3/7p/8/3N4/8/8/6PP/5K2 w", &"hint\n".repeat(4))
        .says("Look for a fork")
        .says("I would play knight to c7, check. The idea is a fork");
    run(&["play"], "hint\nhint\nhint\n").says("nothing to win at once").says(". That ");
}

#[test]
fn moves_are_in_words_until_the_learner_has_met_notation() {
    let asks_in_notation =
        |sandbox: &Sandbox| sandbox.run(&["play", "--from", FREE_QUEEN], "b1 c3\n").stdout.contains("(Nc3)");
    let [typist, reader] = [Sandbox::new(), Sandbox::new()];
    assert!(!asks_in_notation(&typist));
    typist.run(&["play", "--new"], "Nf3\n");
    reader.run(&["learn", "notation"], "");
    assert!(asks_in_notation(&typist) && asks_in_notation(&reader));
}

#[test]
fn a_win_is_celebrated() {
    from("7k/5K2/8/6Q1/8/8/8/8 w", "Qg7\n")
        .says("You have beaten level 1, and I saw no mistake")
        .never_says("another try");
}

#[test]
fn at_most_three_moments_are_played_again_and_all_stay_due() {
    let sandbox = Sandbox::new();
    let lines =
        "Ba6\nyes\nh3\nBb5\nyes\na3\nBc4\nyes\nKh1\nBd3\nyes\nresign\nyes\nsolution\nsolution\nsolution\n";
    sandbox
        .run(
            &["play", "--level", "4", "--seed", "1", "--from", "1k6/1p4pp/2p5/3p4/4p3/4P3/PP3PPP/5BK1 w"],
            lines,
        )
        .says("another try at your 3 costliest mistakes")
        .says("Your game again · 3 of 3")
        .says("The game is over");
    sandbox.run(&["review"], "").says("1 of 4");
}

#[test]
fn a_rook_left_to_a_bishop_is_a_threat_and_a_mistake() {
    let rook_on_h3 = "rnbqkbnr/ppp2ppp/8/3pp3/P6P/7R/1PPPPPP1/RNBQKBN1 w Qkq";
    from(rook_on_h3, "threat\ne3\n")
        .says("Black threatens bishop takes h3")
        .says("takes the rook on h3. You lose 2 points");
}

#[test]
fn a_lost_pawn_race_is_told_as_one() {
    from("white: b3 h2; black: a4 h7", "h3\n").says("reaches the last rank first").never_says("points");
}
