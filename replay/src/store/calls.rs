//! The steps, the calls that they are in, and every value of every variable.

use serde::Serialize;

use super::Value;

/// A step is the part of a line that runs before the next call, return or line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// Step 0, before anything has run.
    Start,
    /// A function is entered with its arguments.
    Call,
    /// A line starts.
    Line,
    /// A line goes on after a call.
    Back,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub kind: StepKind,
    pub line: u32,
    pub frame: u32,
}

/// One call. Frame 0 holds the globals, and is its own caller.
#[derive(Clone, Copy)]
pub struct Frame {
    pub name: u32,
    pub caller: u32,
    pub called_from: u32,
    pub depth: u32,
    /// Its last step, if it returned.
    pub closed: Option<u32>,
    pub result: Option<Value>,
}

#[derive(Clone, Copy)]
pub struct Write {
    pub frame: u32,
    pub name: u32,
    pub step: u32,
    /// None once the variable has left its scope.
    pub value: Option<Value>,
}

pub struct Calls {
    pub steps: Vec<Step>,
    pub frames: Vec<Frame>,
    /// In the order of time while reading, and then by frame and name.
    pub(super) writes: Vec<Write>,
}

impl Calls {
    pub(super) fn finish(&mut self) {
        self.writes.sort_by_key(|write| (write.frame, write.name));
    }

    pub fn step(&self, step: u32) -> Step {
        self.steps[step as usize]
    }

    pub fn frame(&self, frame: u32) -> Frame {
        self.frames[frame as usize]
    }

    pub fn depth(&self, step: u32) -> u32 {
        self.frame(self.step(step).frame).depth
    }

    /// The open calls with the line that each is on, innermost first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = (u32, u32)> {
        let Step { frame, line, .. } = self.step(step);
        let outer = |&(frame, _): &(u32, u32)| {
            let Frame { caller, called_from, .. } = self.frame(frame);
            Some((caller, called_from))
        };
        std::iter::successors(Some((frame, line)), outer).take_while(|&(frame, _)| frame != 0)
    }

    /// All writes of each of a frame's variables.
    pub fn histories(&self, frame: u32) -> impl Iterator<Item = &[Write]> {
        let mut rest = &self.writes[self.writes.partition_point(|write| write.frame < frame)..];
        std::iter::from_fn(move || {
            let name = rest.first().filter(|write| write.frame == frame)?.name;
            let end = rest.partition_point(|write| (write.frame, write.name) <= (frame, name));
            rest.split_off(..end)
        })
    }

    pub fn history(&self, frame: u32, name: u32) -> &[Write] {
        let place = |write: &Write| (write.frame, write.name);
        let start = self.writes.partition_point(|write| place(write) < (frame, name));
        &self.writes[start..self.writes.partition_point(|write| place(write) <= (frame, name))]
    }
}

impl Write {
    /// The last write of a history up to and with `step`.
    pub fn latest(history: &[Self], step: u32) -> Option<Self> {
        history[..history.partition_point(|write| write.step <= step)].last().copied()
    }
}
