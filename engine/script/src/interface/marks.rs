//! The `ui` table, and the marks that it puts on the screen.

use crate::{
    api::{Section, api},
    vm::{Outcome, Stage, Vm},
};
use exile_data::{Callback, Color, Id, Value, choice, record, suggest};
use exile_sim::Command;
use glam::Vec2;
use std::sync::LazyLock;

const MOST_MARKS: usize = 10_000;
const MOST_COMMANDS: usize = 16;
const LONGEST_TEXT: usize = 2000;

choice! {
    pub enum Align {
        Left = "left",
        Centre = "centre",
        Right = "right",
    }
}

record! {
    /// A rectangle, in the interface's pixels from the top left of the window.
    pub struct Panel {
        /// Its left edge.
        x: f32 => range(-1e5, 1e5),
        /// Its top edge.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        width: f32 => range(0, 1e5),
        /// In pixels.
        height: f32 => range(0, 1e5),
        /// Its fill.
        color: Color = "#00000000",
        /// The fill at its bottom, for a gradient.
        fade: Option<Color>,
        /// A line around it.
        border: Option<Color>,
        /// Whether it keeps the pointer from the world.
        solid: bool = false,
    }

    /// A line of text, drawn exactly as it is written.
    pub struct Label {
        /// What it says.
        text: String,
        /// Where it is aligned to.
        x: f32 => range(-1e5, 1e5),
        /// The middle of its height.
        y: f32 => range(-1e5, 1e5),
        /// The height of its letters.
        size: f32 = 16 => range(4, 128),
        /// Its colour.
        color: Color = "#e8dfcc",
        /// Which part of it is at `x`.
        align: Align = "left",
    }

    /// A model's `icon`.
    pub struct Picture {
        /// The model.
        model: Id => of("model"),
        /// Its centre.
        x: f32 => range(-1e5, 1e5),
        /// Its centre.
        y: f32 => range(-1e5, 1e5),
        /// The side of its square.
        size: f32 => range(1, 2000),
        /// Multiplies its colours.
        color: Color = "#ffffff",
    }

    /// A glass globe, filled from the bottom.
    pub struct Gauge {
        /// Its centre.
        x: f32 => range(-1e5, 1e5),
        /// Its centre.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        radius: f32 => range(1, 2000),
        /// How full it is, from 0 to 1.
        fill: f32,
        /// The colour of what fills it.
        color: Color,
    }
}

pub enum Mark {
    Panel(Panel),
    Label(Label),
    Gauge(Gauge),
    Picture(Picture),
}

impl Panel {
    fn contains(&self, point: Vec2) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }
}

fn expect_drawing(vm: &Vm) -> Outcome<()> {
    if vm.stage.get() == Stage::Drawing {
        Ok(())
    } else {
        Err("do this inside an element; see `ui.element`".into())
    }
}

fn add_mark(vm: &Vm, mark: Mark) -> Outcome<()> {
    expect_drawing(vm)?;
    let marks = &mut vm.frame.borrow_mut().drawing.marks;
    if marks.len() >= MOST_MARKS {
        return Err(format!("a frame can have at most {MOST_MARKS} marks").into());
    }
    marks.push(mark);
    Ok(())
}

fn send(vm: &Vm, command: Command) -> Outcome<()> {
    expect_drawing(vm)?;
    let commands = &mut vm.frame.borrow_mut().drawing.commands;
    if commands.len() >= MOST_COMMANDS {
        return Err(format!("a frame can send at most {MOST_COMMANDS} commands").into());
    }
    commands.push(command);
    Ok(())
}

fn check_length(text: &str) -> Outcome<()> {
    if text.len() <= LONGEST_TEXT {
        Ok(())
    } else {
        Err(format!("a line of text is at most {LONGEST_TEXT} bytes").into())
    }
}

pub static UI: LazyLock<Section> = LazyLock::new(|| Section {
    name: "ui",
    doc: "The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids` and the helpers work there.",
    is_class: false,
    members: api! {
        /// Adds an element, which draws itself on every frame, over those before it. Another mod's
        /// full id replaces that mod's element, and with nil removes it.
        fn element(vm, name: String, draw: Option<Callback> => signature("fun(view: exile.Summary)")) {
            vm.expect_loading("ui.element")?;
            let owner = vm.caller().owner;
            let id = Id::candidates(&name, &owner).next().unwrap_or_default();
            let elements = &mut vm.frame.borrow_mut().elements;
            match (elements.iter().position(|(known, _)| *known == id), draw) {
                (Some(place), Some(draw)) => elements[place].1 = draw,
                (Some(place), None) => drop(elements.remove(place)),
                (None, Some(draw)) if id.owner() == &*owner => elements.push((id, draw)),
                _ => {
                    let hint = suggest(&name, elements.iter().map(|(known, _)| &**known));
                    return Err(format!("there is no element `{name}`{hint}").into());
                }
            }
            Ok(())
        }

        /// Draws a rectangle.
        fn panel(vm, panel: Panel) {
            let mut frame = vm.frame.borrow_mut();
            frame.drawing.has_pointer |= panel.solid && panel.contains(frame.pointer);
            drop(frame);
            add_mark(vm, Mark::Panel(panel))
        }

        /// Draws a line of text.
        fn label(vm, label: Label) {
            check_length(&label.text)?;
            add_mark(vm, Mark::Label(label))
        }

        /// Draws a model's icon.
        fn picture(vm, picture: Picture) {
            add_mark(vm, Mark::Picture(picture))
        }

        /// Draws a globe.
        fn gauge(vm, gauge: Gauge) {
            add_mark(vm, Mark::Gauge(gauge))
        }

        /// How wide a line of text would be.
        fn text_width(vm, text: String, size: f32 => range(4, 128)) -> f32 {
            check_length(&text)?;
            Ok((vm.frame.borrow().text_width)(&text, size))
        }

        /// Whether the pointer is over a rectangle.
        fn is_hovered(vm, area: Panel) -> bool {
            Ok(area.contains(vm.frame.borrow().pointer))
        }

        /// Whether a rectangle was clicked on this frame. It keeps the pointer from the world.
        fn is_clicked(vm, area: Panel) -> bool {
            let mut frame = vm.frame.borrow_mut();
            let is_over = area.contains(frame.pointer);
            frame.drawing.has_pointer |= is_over;
            let is_clicked = is_over && std::mem::take(&mut frame.has_click);
            frame.drawing.was_clicked |= is_clicked;
            Ok(is_clicked)
        }

        /// Answers the open menu with a choice, counted from 1. Nil closes it.
        fn choose(vm, choice: Option<u32> => range(1, 256)) {
            send(vm, Command::Choose(choice.map(|choice| choice as usize - 1)))
        }

        /// Uses the skill in a slot, counted from 1, on the nearest enemy.
        fn use_skill(vm, slot: u8 => range(1, 32)) {
            expect_drawing(vm)?;
            vm.frame.borrow_mut().drawing.skills = vec![usize::from(slot) - 1];
            Ok(())
        }

        /// Asks the rules for something; they hear it as the `request` event.
        fn request(vm, name: String, data: Value) {
            send(vm, Command::Request { name, data })
        }
    },
});
