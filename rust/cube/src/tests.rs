use crate::*;
use plumbing::Named;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn lenient(text: &str) -> Algorithm {
    Algorithm::parse(text, Grammar::Lenient).unwrap()
}

fn algorithms() -> impl Strategy<Value = Algorithm> {
    let turn = prop::sample::select(Turn::all().collect::<Vec<_>>());
    prop::collection::vec(turn, 1..40).prop_map(|turns| turns.try_into().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_algorithm_and_its_inverse_solve_the_cube(algorithm in algorithms()) {
        prop_assert_eq!(State::SOLVED.apply(&algorithm).apply(&algorithm.inverse()), State::SOLVED);
    }

    #[test]
    fn both_kernels_turn_alike(algorithm in algorithms()) {
        let numbered = std::array::from_fn(|place| place as u8);
        let (fast, plain) = (kernel::turn_stickers(numbered, algorithm.turns()), kernel::one_by_one(numbered, algorithm.turns()));
        prop_assert_eq!(&fast[..54], &plain[..54]);
    }

    #[test]
    fn simplify_keeps_the_effect_and_never_lengthens(algorithm in algorithms()) {
        let simple = algorithm.simplify();
        prop_assert!(simple.same_effect(&algorithm));
        prop_assert!(Metric::ALL.iter().all(|metric| simple.count(*metric) <= algorithm.count(*metric)));
        prop_assert_eq!(simple.simplify(), simple);
        prop_assert_eq!(algorithm.append(&algorithm.inverse()).unwrap().simplify(), Algorithm::default());
    }

    #[test]
    fn mirroring_keeps_the_order_and_twice_changes_nothing(algorithm in algorithms()) {
        for &plane in Plane::ALL {
            prop_assert_eq!(&algorithm.mirror(plane).mirror(plane), &algorithm);
            prop_assert_eq!(algorithm.mirror(plane).order(), algorithm.order());
        }
    }

    #[test]
    fn printing_and_parsing_agree(algorithm in algorithms()) {
        prop_assert_eq!(&lenient(&algorithm.to_string()), &algorithm);
        let repeats = algorithm.turns().windows(2).any(|pair| pair[0].turnable == pair[1].turnable);
        let strict = Algorithm::parse(&algorithm.to_string(), Grammar::Strict).map_err(|error| error.fault);
        prop_assert_eq!(strict, if repeats { Err(Fault::RepeatedTurnable) } else { Ok(algorithm) });
    }

    #[test]
    fn no_text_panics_the_parser(text in r"(?s)([RUrwxX023'’ ()\[\],:*×/\n]{1,5}|.){0,12}") {
        let strict = Algorithm::parse(&text, Grammar::Strict);
        let lenient = Algorithm::parse(&text, Grammar::Lenient);
        for error in [&strict, &lenient].into_iter().filter_map(|outcome| outcome.as_ref().err()) {
            prop_assert!(error.index <= error.end && error.end <= text.chars().count());
            prop_assert!(error.pointer().ends_with('^') && error.to_string().contains("column"));
        }
    }
}

#[test]
fn known_algorithms_have_their_known_orders() {
    assert_eq!(["R U", "R U R' U'", "R y", "x", "R R'"].map(|text| lenient(text).order()), [105, 6, 1260, 4, 1]);
}

#[test]
fn slices_follow_their_faces() {
    for (one, other) in [("L M", "Lw"), ("D E", "Dw"), ("F S", "Fw"), ("R M' L'", "x"), ("U Dw'", "y"), ("Fw B'", "z")]
    {
        assert!(lenient(one).same_effect(&lenient(other)), "{one}");
    }
}

#[test]
fn lenient_reading_takes_algorithms_as_printed() {
    for (text, plain) in [
        ("R’\u{a0}U′ // setup\r\nF` R'2 X", "R' U' F' R2' x"),
        ("(R U)2 (F)x3 (D) * 2", "R U R U F F F D D"),
        ("(R U2)' (F D)2'", "U2' R' D' F' D' F'"),
        ("[F: [R, U]] [r]", "F R U R' U' F' Rw"),
        ("(R U) x2 (R)x'", "R U x2 R x'"),
    ] {
        assert_eq!(lenient(text).to_string(), plain);
    }
}

#[test]
fn what_would_pass_a_limit_is_refused() {
    let fault = |text: &str| Algorithm::parse(text, Grammar::Lenient).unwrap_err().fault;
    assert_eq!(fault("((R U)9999)9999"), Fault::TooManyTurns);
    assert_eq!(fault("(R)99999999999999999999999"), Fault::TooManyTurns);
    assert_eq!(fault(&format!("{}R{}", "[".repeat(30), ",U]".repeat(30))), Fault::TooManyTurns);
    assert_eq!(fault(&"(".repeat(33)), Fault::NestedTooDeep);
    assert_eq!(fault(&" ".repeat(TEXT_LIMIT + 1)), Fault::TextTooLong);
    assert_eq!(fault("(R U)x2"), Fault::AmbiguousRepeat);
    assert_eq!(fault("(R U)0"), Fault::InvalidRepeat);
    assert_eq!(lenient("(R U)500000").turns().len(), TURN_LIMIT);
}

fn leniently(text: &str) -> Algorithm {
    Algorithm::parse(text, Grammar::Lenient).unwrap()
}

#[test]
fn the_notations_of_sheets_are_read_leniently() {
    for (text, meant) in [
        ("[U: R' D R, U2]", "[U: [R' D R, U2]]"),
        ("[F: U: R, D]2", "[F: [U: [R, D]]]2"),
        ("(U+D') R (L + R2)", "U D' R L R2"),
        ("(R U)^3", "R U R U R U"),
        ("↑R ·U↓ R'", "R U R'"),
    ] {
        assert_eq!(leniently(text), leniently(meant), "{text}");
    }
    assert_eq!(leniently("[U: R' D R, U2]").order(), 3);
}

#[test]
fn no_message_advises_removing_a_symbol() {
    for text in
        ["[U: R/E]", "[R, U, F]", "[R, U: F]", "R+ U", "R- U", "(R, U)", "R U]", "[R, U", "R*2", "[R, ]", "R & U"]
    {
        for grammar in [Grammar::Strict, Grammar::Lenient] {
            let message = Algorithm::parse(text, grammar).unwrap_err().to_string();
            assert!(!message.contains("remove"), "{text}: {message}");
        }
    }
    assert!(Algorithm::parse("[U: R/E]", Grammar::Lenient).unwrap_err().to_string().contains("'/' is not read"));
    assert_eq!(
        Algorithm::parse(&("[".to_owned() + &"R:".repeat(99)), Grammar::Lenient).unwrap_err().fault,
        Fault::NestedTooDeep
    );
}

#[test]
fn an_effect_names_the_cycles_and_what_is_kept() {
    let effect = |text| {
        let Effect { corners, edges, keeps } = leniently(text).effect();
        format!("{} | {} | {keeps}", corners.join(", "), edges.join(", "))
    };
    assert_eq!(effect("x y2"), " |  | all");
    assert_eq!(effect("U"), "URF UFL ULB UBR | UF UL UB UR | first_two_layers");
    assert_eq!(effect("Dw"), effect("U"));
    assert_eq!(effect("[(R' D' R D)2, U]"), "URF-, UBR+ |  | first_two_layers");
    assert_eq!(effect("(M' U)4"), " | UB+, UL+, DF+, DB+ | nothing");
    assert!(effect("R U R'").ends_with("cross"));
}

#[test]
fn algorithms_can_be_compared_up_to_a_turn_of_the_top() {
    let sune = leniently("R U R' U R U2 R'");
    assert!(sune.same_effect_up_to_auf(&leniently("U2 R U R' U R U2 R' U")));
    assert!(sune.same_effect_up_to_auf(&leniently("y R U R' U R U2 R'")));
    assert!(leniently("y' R U R' U R U2 R' x").same_effect_up_to_auf(&sune));
    assert!(!sune.same_effect_up_to_auf(&sune.inverse()));
}
