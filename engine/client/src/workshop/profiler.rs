//! Where the scripts' time went in the last second, by mod and by function.

use super::{BACKING, CODE_SIZE, DIM, LINE, PLAIN, write_lines};
use crate::ui::pen::{FontFace, Pen};
use exile_data::Color;
use exile_script::FunctionCost;
use glam::Vec2;
use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

const MAX_MODS: usize = 6;
const MAX_FUNCTIONS: usize = 4;

#[derive(Default)]
pub struct Profiler {
    pub is_open: bool,
    seconds: f32,
    frames: u32,
    pub lines: Vec<(String, Color)>,
}

impl Profiler {
    pub fn update(&mut self, seconds: f32, take_costs: impl FnOnce() -> Vec<FunctionCost>) {
        (self.seconds, self.frames) = (self.seconds + seconds, self.frames + 1);
        if self.seconds >= 1.0 {
            self.lines = table(take_costs(), self.seconds, self.frames);
            (self.seconds, self.frames) = (0.0, 0);
        }
    }

    pub fn draw(&self, pen: Pen) {
        if self.is_open {
            let width = self
                .lines
                .iter()
                .map(|(line, _)| FontFace::Monospace.text_width(line, CODE_SIZE))
                .fold(0.0, f32::max);
            let corner = Vec2::new((pen.window.x - width - 32.0).max(0.0), 156.0);
            pen.rectangle(corner, Vec2::new(width + 20.0, self.lines.len() as f32 * LINE + 12.0), BACKING);
            write_lines(
                pen,
                corner + Vec2::new(10.0, 6.0),
                self.lines.iter().map(|(line, color)| (line.as_str(), *color)),
            );
        }
    }
}

fn table(mut costs: Vec<FunctionCost>, seconds: f32, frames: u32) -> Vec<(String, Color)> {
    costs.sort_by_key(|cost| Reverse(cost.time));
    let mut by_mod = BTreeMap::<&str, Vec<&FunctionCost>>::new();
    costs.iter().for_each(|cost| by_mod.entry(&cost.origin.owner).or_default().push(cost));
    let total = |costs: &[&FunctionCost]| {
        (
            costs.iter().map(|cost| cost.time).sum::<Duration>(),
            costs.iter().map(|cost| cost.calls).sum::<u32>(),
        )
    };
    let mut mods: Vec<_> = by_mod.into_iter().collect();
    mods.sort_by_key(|(_, costs)| Reverse(total(costs)));

    let row = |(time, calls): (Duration, u32), name: String| {
        format!("{:6.2} {:7.0}  {name}", time.as_secs_f32() * 1e3 / seconds, calls as f32 / seconds)
    };
    let mut lines = vec![(format!("  ms/s calls/s  {:.0} frames/s", frames as f32 / seconds), DIM)];
    for (name, costs) in mods.iter().take(MAX_MODS) {
        lines.push((row(total(costs), name.to_string()), PLAIN));
        let function = |cost: &&FunctionCost| {
            (row((cost.time, cost.calls), format!("  {}:{}", cost.origin.file, cost.origin.line)), DIM)
        };
        lines.extend(costs.iter().take(MAX_FUNCTIONS).map(function));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::SourceLocation;

    #[test]
    fn the_dearest_mod_comes_first_with_its_dearest_function() {
        let cost = |owner: &str, line, millis| FunctionCost {
            origin: SourceLocation { owner: owner.into(), file: "a.lua".into(), line },
            calls: 2,
            time: Duration::from_millis(millis),
        };
        let lines = table(vec![cost("base", 1, 10), cost("slow", 1, 4), cost("slow", 9, 8)], 2.0, 60);
        let words: Vec<Vec<&str>> =
            lines[1..].iter().map(|(line, _)| line.split_whitespace().collect()).collect();
        assert_eq!(words[..3], [["6.00", "2", "slow"], ["4.00", "1", "a.lua:9"], ["2.00", "1", "a.lua:1"]]);
    }
}
