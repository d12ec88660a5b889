//! Where the scripts' time went in the last second, by mod and by function.

use crate::theme;
use egui::{Align2, Area, Color32, Context, Frame, Label, RichText};
use exile_script::FunctionCost;
use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

const MAX_MODS: usize = 6;
const MAX_FUNCTIONS: usize = 4;

#[derive(Default)]
pub struct Profiler {
    pub is_open: bool,
    seconds: f32,
    frames: u32,
    lines: Vec<(String, Color32)>,
}

impl Profiler {
    pub fn update(&mut self, seconds: f32, take_costs: impl FnOnce() -> Vec<FunctionCost>) {
        self.seconds += seconds;
        self.frames += 1;
        if self.seconds >= 1.0 {
            self.lines = table(take_costs(), self.seconds, self.frames);
            self.seconds = 0.0;
            self.frames = 0;
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn show(&self, context: &Context) {
        if !self.is_open {
            return;
        }
        let font = theme::code_font(context);
        // It lies below the minimap, and lets the pointer through.
        let area = Area::new("profiler".into())
            .anchor(Align2::RIGHT_TOP, [-12.0, 12.0 * font.size])
            .interactable(false);
        area.show(context, |ui| {
            Frame::new().fill(theme::BACKGROUND).inner_margin(8.0).show(ui, |ui| {
                for (line, color) in &self.lines {
                    ui.add(Label::new(RichText::new(line).font(font.clone()).color(*color)).extend());
                }
            });
        });
    }
}

fn total(costs: &[&FunctionCost]) -> (Duration, u32) {
    let time = costs.iter().map(|cost| cost.time).sum();
    let calls = costs.iter().map(|cost| cost.calls).sum();
    (time, calls)
}

fn table(mut costs: Vec<FunctionCost>, seconds: f32, frames: u32) -> Vec<(String, Color32)> {
    costs.sort_by_key(|cost| Reverse(cost.time));
    let mut by_mod = BTreeMap::<&str, Vec<&FunctionCost>>::new();
    for cost in &costs {
        by_mod.entry(&cost.origin.owner).or_default().push(cost);
    }
    let mut mods: Vec<_> = by_mod.into_iter().collect();
    mods.sort_by_key(|(_, costs)| Reverse(total(costs)));

    let row = |(time, calls): (Duration, u32), name: &str| {
        format!("{:6.2} {:7.0}  {name}", time.as_secs_f32() * 1e3 / seconds, calls as f32 / seconds)
    };
    let mut lines = vec![(format!("  ms/s calls/s  {:.0} frames/s", frames as f32 / seconds), theme::DIM)];
    for (name, costs) in mods.iter().take(MAX_MODS) {
        lines.push((row(total(costs), name), theme::TEXT));
        for cost in costs.iter().take(MAX_FUNCTIONS) {
            let function = format!("  {}:{}", cost.origin.file, cost.origin.line);
            lines.push((row((cost.time, cost.calls), &function), theme::DIM));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::SourceLocation;

    #[test]
    fn the_costliest_mod_comes_first_with_its_costliest_function() {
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
