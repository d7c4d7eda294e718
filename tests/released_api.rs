//! A program written against the first release. It must compile and pass in every later one, so
//! add to it and never change it. It builds every public struct in full, matches every closed enum
//! in full, and implements every public trait with only what that release asked for.

use std::cell::{Ref, RefCell};
use std::ops::Range;
use std::rc::Rc;

use chalkstep::check::{
    self, Checked, Likeness, Parameter, Part, Pattern, Referee, Shrinker, Suite, Table, Tier,
};
use chalkstep::grid::{self, Grid, MAX_SIDE, Point};
use chalkstep::input::{self, Form, MAX_TEXT_BYTES, Options, Readable, Syntax, Warning};
use chalkstep::photo::{self, Group, Photo, PhotoStep, PhotoStrategy};
use chalkstep::practice::{Cue, Game, Quiz, Situation, Stop};
use chalkstep::random::Random;
use chalkstep::terrain::{self, Border, Land, Survey, Terrain, TerrainStep, TerrainStrategy};
use chalkstep::tiles::{self, Board, Tiles, TilesStep, TilesStrategy};
use chalkstep::{
    Answer, Entry, Error, Fault, Generator, Kinds, Lesson, Level, MAX_STEPS, Moment, Place, Result,
    Step, Strategy, Timeline, link,
};

/// A caller's own lesson: counting down to zero.
struct Countdown;

#[derive(Clone, Debug, PartialEq)]
struct Start(u32);

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
struct Tick(u32);

#[derive(Clone)]
struct Clock(u32);

impl Step for Tick {
    const KINDS: &'static [(&'static str, Level)] = &[("Tick", Level::Decision)];

    fn kind(&self) -> usize {
        0
    }
}

impl Iterator for Clock {
    type Item = Tick;

    fn next(&mut self) -> Option<Tick> {
        self.0 = self.0.checked_sub(1)?;
        Some(Tick(self.0))
    }
}

impl Strategy<Tick> for Clock {
    fn work(&self) -> u64 {
        0
    }

    fn answer(&self) -> Option<Answer> {
        (self.0 == 0).then_some(Answer::Number(0))
    }

    fn scope(&self) -> Vec<u32> {
        Vec::new()
    }
}

impl Lesson for Countdown {
    const ID: &'static str = "countdown";
    const STRATEGIES: &'static [Entry<Self>] =
        &[Entry { id: "clock", start: |start| Box::new(Clock(start.0)) }];
    const MISTAKES: &'static [Entry<Self>] = &[];
    const GENERATORS: &'static [Generator<Start>] =
        &[Generator { id: "size", make: |size, _: &mut Random| Ok(Start(size as u32)) }];
    const SIZES: [usize; 2] = [1, 9];

    type Problem = Start;
    type Step = Tick;
    type Strategy = dyn Strategy<Tick>;

    fn solve(_: &Start) -> Answer {
        Answer::Number(0)
    }

    fn fits_judge(_: &Start) -> bool {
        true
    }

    fn verdict(step: &Tick) -> Option<u32> {
        Some(step.0)
    }
}

impl Quiz for Countdown {
    const CUES: &'static [Cue] = &[Cue { topic: 0, outcome: &["Tick"], asked_at: &[] }];

    type Question = u8;
    type Reason = ();

    fn ask(situation: &Situation<'_, Self>) -> u8 {
        situation.topic
    }

    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, ()) {
        (situation.outcome == guess.map(Tick), ())
    }
}

impl Game<Start> for Clock {
    type View = u32;

    fn new(start: Rc<Start>, moves: &[u32]) -> Self {
        Self(start.0 - moves.len() as u32)
    }

    fn view(&self) -> u32 {
        self.0
    }
}

impl Checked for Countdown {
    const SUITE: &'static Suite = Photo::SUITE;

    fn problem(table: &Table) -> Result<Start> {
        Ok(Start(table.rows() as u32))
    }
}

impl Readable for Start {
    fn read(text: &str, _: Options) -> Result<Vec<input::Case<Self>>> {
        let problem = Start(text.parse().map_err(|_| Fault::Empty)?);
        Ok(vec![input::Case { problem, expected: None, warnings: Vec::new(), form: Form::Rows }])
    }

    fn print(&self, _: Syntax) -> String {
        self.0.to_string()
    }

    fn resembles(_: &str) -> bool {
        false
    }
}

/// A caller's own strategy for any of our lessons, which has nothing to do.
#[derive(Clone)]
struct Idle<S>(Option<S>, Land, RefCell<Vec<Border>>);

fn idle<S>() -> Idle<S> {
    Idle(None, Land::new(&[[1]], 0).unwrap(), RefCell::default())
}

impl<S> Iterator for Idle<S> {
    type Item = S;

    fn next(&mut self) -> Option<S> {
        self.0.take()
    }
}

impl<S: Clone> Strategy<S> for Idle<S> {
    fn work(&self) -> u64 {
        0
    }

    fn answer(&self) -> Option<Answer> {
        None
    }

    fn scope(&self) -> Vec<u32> {
        Vec::new()
    }
}

impl TilesStrategy for Idle<TilesStep> {
    fn snapshot(&self) -> tiles::TilesSnapshot {
        let at = Point { row: 0, col: 0 };
        let ray = tiles::Ray { from: at, corner: at, end: at, by: None };
        tiles::TilesSnapshot {
            order: String::new(),
            free: vec![tiles::Match { letter: 'A', path: vec![at] }],
            active: Some(at),
            rays: vec![ray],
            bound: None,
            heap: String::new(),
            due: String::new(),
            waits: vec![tiles::Wait { letter: 'B', on: "A".into() }],
            stuck: vec![tiles::Blocked { letter: 'B', rays: vec![ray] }],
        }
    }
}

impl Survey for Idle<TerrainStep> {
    fn land(&self) -> &Land {
        &self.1
    }

    fn region(&self, _: usize) -> Option<u32> {
        Some(4)
    }

    fn region_count(&self) -> u32 {
        5
    }

    fn group(&self, region: u32) -> u32 {
        region
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        Ref::map(self.2.borrow(), Vec::as_slice)
    }

    fn each_waiting(&self, _: &mut dyn FnMut(usize)) {}
}

impl TerrainStrategy for Idle<TerrainStep> {
    fn snapshot(&self) -> terrain::TerrainSnapshot {
        let edge = terrain::Edge { id: 0, from: Point::UP, to: Point::DOWN, cost: 1 };
        let listed = terrain::Listed { index: 0, edge, joins: None, fate: terrain::Fate::Taken };
        terrain::TerrainSnapshot {
            phase: 0,
            regions: 5,
            reached: 0,
            waiting: 0,
            queue: Vec::new(),
            listed: 1,
            edges: vec![listed],
            graph: vec![listed],
            forest: vec![terrain::Node { region: 0, parent: 0, size: 1 }],
            ladders: 0,
            total: 0,
        }
    }
}

impl PhotoStrategy for Idle<PhotoStep> {
    fn snapshot(&self) -> photo::PhotoSnapshot {
        let outcome = photo::Outcome::Ahead;
        photo::PhotoSnapshot {
            line: String::new(),
            gaps: vec![photo::Gap { condition: 0, seats: [0, 1], between: 0, met: true }],
            tree: vec![vec![photo::Branch { person: 'A', outcome, ways: 0 }]],
            count: 0,
            spared: 0,
            gallery: 1,
            entries: 1,
            memo: vec![photo::Remembered { entry: 0, people: "A".into(), seats: vec![1], ways: 1 }],
        }
    }

    fn gallery(&self, _: Range<usize>) -> Vec<photo::Found> {
        vec![photo::Found { line: "AB".into(), position: 1 }]
    }
}

#[test]
fn a_callers_own_lesson_runs() -> Result<()> {
    let start: Start = input::read_one("3", Options { height: None })?;
    assert_eq!(Countdown::generate("size", 3, 0)?, start);
    assert_eq!(Clock::new(Rc::new(start.clone()), &[0]).view(), 2);
    let mut run = Timeline::<Countdown>::new(start, "clock")?;
    assert_eq!((run.length()?, run.is_scouted(), run.horizon().position()), (3, true, 3));
    run.seek_nth(Kinds::named::<Tick>(&["Tick"]), 2);
    let now: &Moment<Countdown> = run.now();
    assert_eq!((now.step(), now.tally(), now.strategy().weight()), (Some(&Tick(1)), &[2][..], 0));
    assert_eq!(run.plan_quiz(3, 1)[0], Stop { position: 0, reveal: 1, topic: 0 });
    let (problem, state) = (run.problem(), run.now().strategy());
    let situation = Situation::<Countdown> { problem, state, topic: 0, outcome: Some(Tick(2)) };
    assert!(Countdown::grade(&situation, Some(2)).0);
    assert!(Referee::of::<Countdown>().allows(&Table::of_lines("A~C=0")));
    Ok(())
}

#[test]
fn a_callers_own_strategies_fit_our_lessons() {
    let tiles = Entry::<Tiles> { id: "idle", start: |_| Box::new(idle()) };
    assert_eq!((tiles.start)(Board::new(&["AA"]).unwrap().into()).snapshot().waits[0].on, "A");
    let terrain: Box<<Terrain as Lesson>::Strategy> = Box::new(idle());
    let window = terrain::Window { row: 0, col: 0, rows: 1, cols: 1, stride: 1 };
    let patch = terrain::Patch::new(&*terrain, window);
    assert_eq!((patch.width, &patch.regions[..], &patch.flags[..]), (1, &[4][..], &[0][..]));
    assert_eq!(patch.paint(&*terrain, 1, false, false).len(), 4);
    let photo: Box<<Photo as Lesson>::Strategy> = Box::new(idle());
    assert_eq!(photo.gallery(0..1)[0].line, "AB");
}

fn ending<S>(mut run: impl Strategy<S> + Clone) -> String {
    assert_eq!(run.clone().count(), run.by_ref().count());
    run.answer().unwrap().to_string()
}

#[test]
fn each_strategy_has_its_type() -> Result<()> {
    let board = Board::from_grid(Grid::new(4, b"ABBACC..".to_vec())?)?;
    assert_eq!(ending::<TilesStep>(tiles::Rescan::new(board.clone())), "BAC");
    assert_eq!(ending(tiles::Bounded::new(board.clone())), "BAC");
    assert_eq!(ending(tiles::Heap::new(Rc::new(board.clone()))), "BAC");
    assert_eq!(ending(tiles::Indexed::new(board.clone())), "BAC");
    assert_eq!(tiles::Heap::new(board).snapshot(), tiles::TilesSnapshot::default());

    let land = Land::new(&[[1, 3], [9, 4]], 2)?;
    let (kruskal, prim): (terrain::Kruskal, terrain::Prim) =
        (terrain::Kruskal::new(land.clone()), terrain::Prim::new(land.clone()));
    assert_eq!((kruskal.snapshot().regions, prim.region_count()), (0, 0));
    assert_eq!([ending(kruskal), ending(prim)], ["5", "5"]);
    let border = land.border(4).unwrap();
    assert_eq!((border.rise(), land.sides(border), land.edge(border).cost), (5, [2, 3], 5));
    assert_eq!((land.borders().count(), land.span(), land.height()), (4, (1, 9), 2));

    let group = Group::new("ABC", &["A~B=0"])?;
    let runs: (photo::Enumerate, photo::Prune, photo::Memo) = (
        photo::Enumerate::new(group.clone()),
        photo::Prune::new(group.clone()),
        photo::Memo::new(group.clone()),
    );
    assert_eq!([ending(runs.0), ending(runs.1), ending(runs.2)], ["4", "4", "4"]);
    let operator = photo::Operator::Exactly;
    assert_eq!(group.conditions(), [photo::Condition { a: 0, b: 1, operator, gap: 0 }]);
    assert_eq!(photo::count_with_progress(&group, &mut |_| {}), 4);
    assert!(photo::conflict(&group).is_empty() && photo::check_count(1000).is_ok());
    Ok(())
}

#[test]
fn games_and_questions_have_their_fields() -> Result<()> {
    let game = tiles::TilesGame::new(Board::new(&["AA"])?.into(), &[65]);
    let tiles::TilesPlay { order, removed, refusal, hint, stuck, slip, best } = game.view();
    assert_eq!((refusal, hint, stuck, slip, best), (None, None, vec![], None, Answer::Text(order)));
    let (next, letters) = (removed, "A".to_owned());
    let tiles =
        (tiles::TilesQuestion { letters }, tiles::TilesReason { next, blocked: None, later: None });
    assert_eq!(tiles.1.next.unwrap().letter.to_string(), tiles.0.letters);

    let game = terrain::TerrainGame::new(Land::new(&[[1, 9]], 2)?.into(), &[0]);
    let terrain::TerrainPlay { ladders, total, groups, refusal, hint, swap, best } = game.view();
    assert_eq!((total, groups, refusal, hint, swap, best), (8, 1, None, None, None, 8));
    assert_eq!(terrain::TerrainQuestion { pick: true, edges: ladders }.edges.len(), 1);

    let game = photo::PhotoGame::new(Group::new("AB", &["A~B=0"])?.into(), &[1]);
    let photo::PhotoPlay { line, gaps, solved, hint, hopeless } = game.view();
    assert_eq!((line.as_str(), gaps.len(), solved, hint, hopeless), ("BA", 1, true, None, false));
    let broken = Some(photo::Finding { condition: 0, between: None });
    let photo =
        (photo::PhotoQuestion { complete: true }, photo::PhotoReason { broken, sound: None });
    assert!(photo.0.complete && photo.1.broken.is_some());
    Ok(())
}

#[test]
fn checking_has_its_names() -> Result<()> {
    let referee = Referee::of::<Tiles>();
    let table = referee.counterexample("no-restart")?;
    let mut likeness = Likeness::new(referee);
    likeness.observe(&table, &referee.answer(&table, Some("no-restart"))?);
    assert_eq!((likeness.is_open(), likeness.mistakes()), (true, &["no-restart"][..]));
    assert_eq!(Shrinker::new(referee, table.clone()).into_smallest(), table);

    let pattern = Pattern { seed: 1, low: 1, high: 1, scale: 1, period: 1, spread: 1 };
    let table = Table { cols: 1, cells: vec![1], number: 2 };
    assert_eq!(table.arguments(&[Parameter { name: "land", part: Part::Matrix }]), "[[1]]");
    assert_eq!(pattern.table(1, 2), table);
    assert_eq!(check::Case { tier: Tier::Edge, table, pattern: None }.recipe(), [1, 1, 2, 1]);
    assert_eq!(Terrain::SUITE.cases().count(), Terrain::SUITE.count());
    Ok(())
}

#[test]
fn errors_links_and_limits_have_their_names() -> Result<()> {
    let place = Some(Place { line: 1, column: 1, offset: 0, length: 1 });
    let fault = Fault::LoneTile { letter: 'A', row: 1, column: 1 };
    assert_eq!(Board::read("A.", Options::default()), Err(Error { fault, place }));
    assert_eq!(link::unpack(&link::pack("AA"))?, "AA");
    assert_eq!((grid::common_width(&[2, 2])?, grid::check_size(1, 1)?), (2, ()));
    assert!(matches!(Warning::stated("m", 1, 2), Some(Warning::WrongSize { actual: 2, .. })));
    assert_eq!((MAX_STEPS, MAX_SIDE, MAX_TEXT_BYTES), (50_000_000, 1000, 16 << 20));
    assert_eq!((tiles::EMPTY, tiles::WALL, terrain::MAX_LAND), (b'.', b'*', 1_000_000));
    assert_eq!(
        (photo::JUDGE_CAST, photo::MAX_PEOPLE, photo::MAX_CONDITIONS),
        ("ACFJMNRT", 16, 1000)
    );
    Ok(())
}

/// A pattern in a parameter must cover every value, so a new variant fails to compile here.
type Closed = (Answer, Level, Tier, Part, Form, Syntax);
const _: fn(Closed) = |(
    Answer::Text(_) | Answer::Number(_),
    Level::Detail | Level::Decision | Level::Phase,
    Tier::Example | Tier::Edge | Tier::Seeded | Tier::Largest,
    Part::Rows | Part::Cols | Part::Number | Part::Lines | Part::Matrix,
    Form::Rows
    | Form::Cells
    | Form::Json
    | Form::Arguments
    | Form::Table
    | Form::Code
    | Form::JudgeOutput,
    Syntax::Plain | Syntax::Json | Syntax::Java | Syntax::Cpp | Syntax::Python | Syntax::JavaScript,
)| {};

const _: fn((terrain::Fate, terrain::TerrainReason, photo::Outcome, photo::Operator)) = {
    use photo::Operator::{Exactly, Fewer, More};
    use photo::Outcome::{Ahead, Cut, Open, Recalled, Searched};
    use terrain::Fate::{Current, Passed, Taken, Waiting};
    use terrain::TerrainReason::{Apart, Cycle, Dearer, Free, Joins, Nowhere, Ties};
    |(
        Waiting | Current | Taken | Passed,
        Joins { .. }
        | Ties { .. }
        | Dearer { .. }
        | Cycle { .. }
        | Free { .. }
        | Apart { .. }
        | Nowhere,
        Ahead | Open | Searched | Cut | Recalled,
        Exactly | Fewer | More,
    )| {}
};
