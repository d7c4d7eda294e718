//! Homework: its codes, what becomes of them on the way, its seeds and its marks.

mod common;

use std::collections::BTreeSet;
use std::fmt::Write;

use chalkstep::homework::{
    Code, Flaw, HandIn, Homework, LONGEST_NAME, LONGEST_TITLE, MOST_QUESTIONS, Name, Standing,
    Task, find, standings,
};
use chalkstep::photo::Photo;
use chalkstep::pool::{Pool, exercise};
use chalkstep::terrain::Terrain;
use chalkstep::tiles::Tiles;
use common::seeded;
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

fn every_concept() -> Vec<&'static str> {
    fn of<L: Pool>() -> Vec<&'static str> {
        L::CONCEPTS.iter().map(|concept| concept.id).collect()
    }
    [of::<Tiles>(), of::<Terrain>(), of::<Photo>()].concat()
}

fn hand_in(homework: Homework, name: &str, picks: &[Option<u32>]) -> HandIn {
    HandIn::new(homework, Name::new(name).unwrap(), picks.to_vec()).unwrap()
}

fn homeworks() -> impl Strategy<Value = Homework> {
    let concepts = prop::sample::subsequence(every_concept(), 1..=every_concept().len());
    (any::<u32>(), concepts, 1..=MOST_QUESTIONS).prop_map(|(serial, concepts, questions)| {
        Homework::new(serial, &concepts, questions.max(concepts.len())).unwrap()
    })
}

fn names() -> impl Strategy<Value = String> {
    let letters = prop::sample::select("학생가힣aZéÅσж07 -=\"😀".chars().collect::<Vec<_>>());
    prop::collection::vec(letters, 0..LONGEST_NAME).prop_map(|it| String::from_iter(it) + "1")
}

fn hand_ins() -> impl Strategy<Value = HandIn> {
    let pick = prop::option::of(prop_oneof![0..4u32, any::<u32>(), Just(u32::MAX)]);
    (homeworks(), names(), prop::collection::vec(pick, 0..=MOST_QUESTIONS)).prop_map(
        |(homework, name, mut picks)| {
            picks.truncate(homework.concepts().len());
            hand_in(homework, &name, &picks)
        },
    )
}

/// What the question shows, a right answer and a wrong one, from its lesson's own run.
fn solved(task: &Task) -> (String, Option<u32>, Option<u32>) {
    fn solve<L: Pool>(task: &Task) -> (String, Option<u32>, Option<u32>)
    where
        L::Problem: std::fmt::Debug,
    {
        let (made, mut run) = exercise::<L>(task.exercise.question.concept, task.seed).unwrap();
        assert_eq!(made, task.exercise);
        if let Some(posed) = run.pose(made.question) {
            let wrong = (0..9).find(|guess| !posed.right.contains(guess));
            return (format!("{:?}", posed.probe), posed.right.last().copied(), wrong);
        }
        let situation = run.situation(made.question.stop);
        let first = |wanted| {
            let mut guesses = (0..300).map(Some).chain([None]);
            guesses.find(|&guess| L::grade(&situation, guess).0 == wanted).unwrap()
        };
        (format!("{:?}", situation.problem), first(true), first(false))
    }
    match task.lesson {
        "tiles" => solve::<Tiles>(task),
        "terrain" => solve::<Terrain>(task),
        _ => solve::<Photo>(task),
    }
}

fn found(text: &str) -> Vec<Result<Code, Flaw>> {
    find(text).into_iter().map(|(_, code)| code).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn codes_read_back(hand_in in hand_ins(), title in names()) {
        let code = hand_in.code();
        prop_assert!(code.bytes().all(|it| it.is_ascii_digit() || it.is_ascii_uppercase()));
        prop_assert_eq!(HandIn::read(&code), Ok(hand_in.clone()));
        let tidy = title.split_whitespace().collect::<Vec<_>>().join(" ");
        let set = hand_in.homework().code(&title).unwrap();
        prop_assert_eq!(Homework::read(&set), Ok((hand_in.homework(), tidy)));
    }

    #[test]
    fn codes_survive_chats_mail_and_spreadsheets(
        class in prop::collection::vec(hand_ins(), 1..5),
        width in 1..80usize,
        wrap in prop::sample::select(vec!["", "\n", "\r\n> ", "=\r\n", " ", "\u{200B}", "-\n"]),
        between in prop::sample::select(vec!["", " ", "\",\"", "\t", "입니다.\n[학생 2] ", " and 7 more"]),
        is_lower: bool,
    ) {
        let wrapped = |hand_in: &HandIn| {
            let code = if is_lower { hand_in.code().to_lowercase() } else { hand_in.code() };
            code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(wrap)
        };
        let codes: Vec<String> = class.iter().map(wrapped).collect();
        let text = format!("\u{FEFF}CS101 needs chalk 2 times: {}{between}", codes.join(between));
        prop_assert_eq!(found(&text), class.into_iter().map(|it| Ok(Code::HandIn(it))).collect::<Vec<_>>());
    }

    #[test]
    fn damage_is_named_once_and_spares_the_neighbours(
        class in prop::array::uniform3(hand_ins()),
        place: prop::sample::Index,
        letter in prop::sample::select(vec!['0', '7', 'Z', 'O', 'A']),
        harm in 0..4,
    ) {
        let whole = class[1].code();
        let (mut code, at) = (whole.clone(), place.index(whole.len()));
        match harm {
            0 => code.replace_range(at..=at, &letter.to_string()),
            1 => drop(code.remove(at)),
            2 => code.insert(at, letter),
            _ => code.truncate(at.max(6)),
        }
        prop_assume!(!code.contains(&whole) && code.len() >= 6);
        let all = find(&format!("{}\r\n{code}\r\n{}", class[0].code(), class[2].code()));
        prop_assert_eq!(all.iter().map(|it| it.0).collect::<Vec<_>>(), [1, 2, 3], "{}", code);
        prop_assert!(all[1].1.is_err());
        for at in [0, 2] {
            prop_assert_eq!(&all[at].1, &Ok(Code::HandIn(class[at].clone())));
        }
    }

    #[test]
    fn a_name_is_the_same_however_it_is_typed(name in names()) {
        let plain = Name::new(&name).unwrap();
        let parted: String = name.nfd().collect();
        let spaced: String = name.chars().flat_map(|it| [it, '\u{200B}']).collect();
        let others = [parted, spaced, name.to_uppercase(), name.replace(' ', ""), name.replace('7', "７")];
        for other in others {
            prop_assert_eq!(Name::new(&format!("\u{3000}{other}\n")).unwrap().key(), plain.key());
        }
        prop_assert_eq!(Name::new(plain.as_str()), Ok(plain));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn marks_are_the_chosen_hits_and_misses(
        homework in homeworks(),
        name in names(),
        mut hits in prop::collection::vec(any::<bool>(), 0..=MOST_QUESTIONS),
    ) {
        let tasks = hand_in(homework, &name, &[]).tasks();
        hits.truncate(tasks.len());
        let pick = |(task, &is_hit)| if is_hit { solved(task).1 } else { solved(task).2 };
        let picks: Vec<_> = tasks.iter().zip(&hits).map(pick).collect();
        let graded = HandIn::read(&hand_in(homework, &name.to_uppercase(), &picks).code()).unwrap().tasks();
        for (at, task) in graded.iter().enumerate() {
            prop_assert_eq!(task.is_right, hits.get(at).copied());
            prop_assert_eq!(&task.exercise, &tasks[at].exercise);
            prop_assert_eq!(task.exercise.question.concept, homework.concepts()[at]);
        }
    }

    #[test]
    fn concepts_are_spread_evenly(homework in homeworks()) {
        let concepts = homework.concepts();
        let times = |id| concepts.iter().filter(|&other| other == id).count();
        let counts: BTreeSet<usize> = concepts.iter().map(times).collect();
        prop_assert!(counts.last().unwrap() - counts.first().unwrap() <= 1);
    }
}

#[test]
fn no_two_questions_of_a_student_look_alike() {
    for concept in every_concept() {
        let homework = Homework::new(1, &[concept], MOST_QUESTIONS).unwrap();
        for student in 0..5 {
            let tasks = hand_in(homework, &student.to_string(), &[]).tasks();
            let looks: BTreeSet<String> = tasks.iter().map(|task| solved(task).0).collect();
            assert_eq!(looks.len(), MOST_QUESTIONS, "{concept}");
        }
    }
}

#[test]
fn each_student_and_each_homework_has_inputs_of_its_own() {
    let mut seeds = BTreeSet::new();
    for serial in 0..2 {
        let homework = Homework::new(serial, &["take-or-skip"], 3).unwrap();
        for student in 0..300 {
            let tasks = hand_in(homework, &format!("학생 {student}"), &[]).tasks();
            assert!(tasks.iter().all(|task| seeds.insert(task.seed)));
        }
    }
}

#[test]
fn limits_are_held() {
    let make = |concepts: &[&str], questions| Homework::new(1, concepts, questions);
    assert_eq!(make(&[], 5), Err(Flaw::NoConcept));
    assert_eq!(make(&["sorting"], 5), Err(Flaw::NoConcept));
    assert_eq!(make(&["root", "heap"], 1), Err(Flaw::FewQuestions));
    assert_eq!(make(&["root"], MOST_QUESTIONS + 1), Err(Flaw::ManyQuestions));
    let homework = make(&every_concept(), MOST_QUESTIONS).unwrap();
    assert!(Homework::read(&homework.code(&"😀".repeat(LONGEST_TITLE)).unwrap()).is_ok());
    assert_eq!(homework.code(&"a".repeat(LONGEST_TITLE + 1)), Err(Flaw::LongTitle));
    assert!(Name::new(&"힣".repeat(LONGEST_NAME).nfd().collect::<String>()).is_ok());
    assert_eq!(Name::new(&"a".repeat(LONGEST_NAME + 1)), Err(Flaw::LongName));
    assert_eq!(Name::new(" \u{3164}\u{200B}\t"), Err(Flaw::NoName));
    let code = hand_in(homework, "1", &[]).code();
    assert_eq!(found(&code.replacen("CHALK1", "CHALK2", 1)), [Err(Flaw::Newer)]);
}

#[test]
fn the_first_hand_in_counts_unless_a_later_one_adds_to_it() {
    use Standing::{Counts, Differs, Foreign, Repeated, Shorter};
    let [ours, other] = [1, 2].map(|serial| Homework::new(serial, &["root"], 3).unwrap());
    let class = [
        hand_in(other, "학생 1", &[None]),
        hand_in(ours, "학생 1", &[Some(1)]),
        hand_in(ours, "학생 2", &[Some(1)]),
        hand_in(ours, "학생1", &[Some(1), Some(2)]),
        hand_in(ours, "학생 1", &[Some(1), Some(3), Some(4)]),
        hand_in(ours, "학생 2", &[Some(1)]),
    ];
    let expected =
        [Foreign, Shorter { of: 3 }, Counts, Counts, Differs { of: 3 }, Repeated { of: 2 }];
    assert_eq!(standings(ours, &class), expected);
}

/// Each line has a code, and then what it must give in every release.
#[test]
fn released_codes_keep_their_questions_and_marks() {
    for line in include_str!("golden/homework.txt").lines() {
        let code = line.split(' ').next().unwrap();
        let hand_in = HandIn::read(code).unwrap();
        let mut now = format!("{} {}", hand_in.code(), hand_in.name().key());
        for Task { exercise, is_right, .. } in hand_in.tasks() {
            let (question, mark) =
                (exercise.question, is_right.map_or('-', |it| ['x', 'o'][usize::from(it)]));
            write!(
                now,
                " {}/{}/{}/{mark}",
                question.concept, exercise.recipe, question.stop.position
            )
            .unwrap();
        }
        assert_eq!(now, line);
    }
}
