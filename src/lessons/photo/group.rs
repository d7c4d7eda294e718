//! A validated cast with its conditions.

use crate::error::excerpt;
use crate::{Fault, Result};

/// The judge's eight people.
pub const JUDGE_CAST: &str = "ACFJMNRT";
/// The largest cast.
pub const MAX_PEOPLE: usize = 16;
/// The most conditions.
pub const MAX_CONDITIONS: usize = 1000;
/// The smallest cast.
pub(super) const MIN_PEOPLE: usize = 2;
/// The largest number in a condition.
pub(super) const MAX_GAP: u8 = 99;

/// How a condition compares the number of people between two others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `=`
    Exactly,
    /// `<`
    Fewer,
    /// `>`
    More,
}

impl Operator {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Exactly, Self::Fewer, Self::More];

    /// The character that the judge writes.
    pub fn symbol(self) -> char {
        match self {
            Self::Exactly => '=',
            Self::Fewer => '<',
            Self::More => '>',
        }
    }
}

/// What two people ask for, such as `N~F=0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    /// One person, as an index into the cast.
    pub a: u8,
    /// The other.
    pub b: u8,
    /// The comparison.
    pub operator: Operator,
    /// The number that the people between are compared with.
    pub gap: u8,
}

impl Condition {
    /// Whether it holds with `between` people between the two.
    #[inline]
    pub fn holds(self, between: u8) -> bool {
        match self.operator {
            Operator::Exactly => between == self.gap,
            Operator::Fewer => between < self.gap,
            Operator::More => between > self.gap,
        }
    }
}

/// The people to line up and what they ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    people: String,
    conditions: Vec<Condition>,
}

impl Group {
    /// Checks a cast, one letter a person, and the judge's `data` parameter.
    ///
    /// # Errors
    /// When the cast or a condition breaks the rules, or there are too many conditions.
    pub fn new(people: &str, data: &[impl AsRef<str>]) -> Result<Self> {
        let is_new = |(at, person): (usize, char)| {
            person.is_ascii_uppercase() && !people[..at].contains(person)
        };
        if !(MIN_PEOPLE..=MAX_PEOPLE).contains(&people.len()) || !people.char_indices().all(is_new)
        {
            return Err(Fault::BadCast { found: excerpt(people) }.into());
        }
        check_count(data.len())?;
        let conditions = data.iter().zip(1..).map(|(text, n)| condition(text.as_ref(), n, people));
        let conditions = conditions.collect::<std::result::Result<_, _>>()?;
        Ok(Self { people: people.to_owned(), conditions })
    }

    /// The same cast with other conditions, which must name its people.
    pub(crate) fn with_conditions(&self, conditions: Vec<Condition>) -> Self {
        Self { people: self.people.clone(), conditions }
    }

    /// The same problem, with the cast in alphabetical order.
    pub(super) fn alphabetical(&self) -> Self {
        let earlier = |name: char| self.people.chars().filter(|&other| other < name).count() as u8;
        let rank = |person: u8| earlier(self.name(person));
        let renumbered = |&old: &Condition| Condition { a: rank(old.a), b: rank(old.b), ..old };
        Self {
            people: ('A'..='Z').filter(|&name| self.people.contains(name)).collect(),
            conditions: self.conditions.iter().map(renumbered).collect(),
        }
    }

    /// The cast, one letter a person.
    pub fn people(&self) -> &str {
        &self.people
    }

    /// How many people there are.
    #[inline]
    pub fn size(&self) -> usize {
        self.people.len()
    }

    /// The letter of the person with this index.
    #[inline]
    pub fn name(&self, person: u8) -> char {
        char::from(self.people.as_bytes()[usize::from(person)])
    }

    /// The conditions, in the order given.
    #[inline]
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// The judge's `data` parameter.
    pub fn data(&self) -> Vec<String> {
        self.conditions.iter().map(|&condition| self.spell(condition)).collect()
    }

    /// A condition as the judge writes it.
    pub(super) fn spell(&self, Condition { a, b, operator, gap }: Condition) -> String {
        format!("{}~{}{}{gap}", self.name(a), self.name(b), operator.symbol())
    }
}

/// Checks the number of conditions before anything is allocated for them.
///
/// # Errors
/// When there are more than [`MAX_CONDITIONS`].
pub fn check_count(count: usize) -> Result<()> {
    if count > MAX_CONDITIONS {
        return Err(Fault::TooManyConditions { count, limit: MAX_CONDITIONS }.into());
    }
    Ok(())
}

fn condition(text: &str, number: usize, cast: &str) -> std::result::Result<Condition, Fault> {
    let malformed = || Fault::BadCondition { number, found: excerpt(text) };
    let mut chars = text.chars();
    let (Some(first), Some('~'), Some(second)) = (chars.next(), chars.next(), chars.next()) else {
        return Err(malformed());
    };
    let rest = chars.as_str();
    let gap = rest.trim_start_matches(['=', '<', '>', '!', '≤', '≥', '≠']);
    let operator = match &rest[..rest.len() - gap.len()] {
        sign if sign.is_empty() || gap.is_empty() => return Err(malformed()),
        "=" => Operator::Exactly,
        "<" => Operator::Fewer,
        ">" => Operator::More,
        other => return Err(Fault::BadOperator { number, found: excerpt(other) }),
    };
    let index = |person: char| {
        let found = cast.bytes().position(|name| char::from(name) == person);
        found.ok_or_else(|| Fault::Stranger { number, person, cast: cast.to_owned() })
    };
    let (a, b) = (index(first)? as u8, index(second)? as u8);
    if a == b {
        return Err(Fault::SamePerson { number, person: first });
    }
    match gap.parse() {
        Ok(gap) if gap <= MAX_GAP => Ok(Condition { a, b, operator, gap }),
        _ => Err(Fault::BadGap { number, found: excerpt(gap) }),
    }
}
