//! Homework with no server: a link sets it, a name seeds its inputs, and a code brings the picks back.
//!
//! A hand-in names its homework in full and holds no score, so it is graded from its code alone.
//!
//! ```
//! use chalkstep::homework::{HandIn, Homework, Name};
//!
//! let homework = Homework::new(7, &["root", "heap"], 4)?;
//! let code = HandIn::new(homework, Name::new("학생 7")?, vec![None])?.code();
//! let tasks = HandIn::read(&code)?.tasks();
//! assert_eq!(tasks.len(), 4);
//! assert_eq!((tasks[0].is_right, tasks[1].is_right), (Some(false), None));
//! # Ok::<(), chalkstep::homework::Flaw>(())
//! ```

mod class;
mod code;
mod deal;
mod find;
mod name;
mod seal;

use serde::Serialize;

use crate::lessons::numbered::TOPICS;
pub use class::{Standing, standings};
pub use deal::Task;
pub(crate) use deal::Topic;
pub use find::{Code, find};
pub use name::Name;

/// The most questions in one homework.
pub const MOST_QUESTIONS: usize = 30;
/// The longest name, in characters.
pub const LONGEST_NAME: usize = 40;
/// The longest title, in characters.
pub const LONGEST_TITLE: usize = 80;

/// Why a homework, a name or a code is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Flaw {
    #[error("the code is damaged or cut off")]
    Damaged,
    #[error("the code was made by a newer version")]
    Newer,
    #[error("the name is empty")]
    NoName,
    #[error("the name is too long")]
    LongName,
    #[error("the title is too long")]
    LongTitle,
    #[error("no concept is chosen, or one that does not exist")]
    NoConcept,
    #[error("there are fewer questions than concepts")]
    FewQuestions,
    #[error("there are too many questions or picks")]
    ManyQuestions,
}

/// What a teacher has set. Its title travels in the link alone, which keeps a code short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Homework {
    serial: u32,
    /// A bit for each of `TOPICS`.
    topics: u64,
    questions: usize,
}

impl Homework {
    /// `serial` is drawn at random, so that the same choices made twice are different homework.
    ///
    /// # Errors
    /// Unless there is a concept, a question for each, and at most [`MOST_QUESTIONS`].
    pub fn new(serial: u32, concepts: &[impl AsRef<str>], questions: usize) -> Result<Self, Flaw> {
        let mut topics = 0;
        for id in concepts {
            let place = TOPICS.iter().position(|topic| topic.concept == id.as_ref());
            topics |= 1 << place.ok_or(Flaw::NoConcept)?;
        }
        Self { serial, topics, questions }.checked()
    }

    fn checked(self) -> Result<Self, Flaw> {
        match self.topics.count_ones() as usize {
            0 => Err(Flaw::NoConcept),
            _ if self.topics >> TOPICS.len() > 0 => Err(Flaw::Newer),
            concepts if self.questions < concepts => Err(Flaw::FewQuestions),
            _ if self.questions > MOST_QUESTIONS => Err(Flaw::ManyQuestions),
            _ => Ok(self),
        }
    }

    /// The concept of each question. They take turns, in the same order for every student.
    pub fn concepts(self) -> Vec<&'static str> {
        self.turns().map(|topic| topic.concept).collect()
    }

    fn turns(self) -> impl Iterator<Item = &'static Topic> {
        let chosen = (0..TOPICS.len()).filter(move |place| self.topics >> place & 1 == 1);
        chosen.map(|place| &TOPICS[place]).cycle().take(self.questions)
    }
}

/// A student's picks for the first questions of a homework. The rest are unanswered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    homework: Homework,
    name: Name,
    picks: Vec<Option<u32>>,
}

impl HandIn {
    /// A pick of `None` is the answer that nothing fits.
    ///
    /// # Errors
    /// When there are more picks than questions.
    pub fn new(homework: Homework, name: Name, picks: Vec<Option<u32>>) -> Result<Self, Flaw> {
        let fits = picks.len() <= homework.questions;
        fits.then_some(Self { homework, name, picks }).ok_or(Flaw::ManyQuestions)
    }

    /// What it answers.
    pub fn homework(&self) -> Homework {
        self.homework
    }

    /// Whose it is.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The answers given.
    pub fn picks(&self) -> &[Option<u32>] {
        &self.picks
    }
}
