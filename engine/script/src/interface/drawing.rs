//! The part of the `ui` table that draws, and hears the pointer.

use super::{Circle, DrawCommand, Gauge, Label, Line, Panel, Picture};
use crate::{
    api::{Member, api},
    vm::{Outcome, Stage, Vm},
};
use exile_data::{Callback, Id, suggest};
use glam::Vec2;

const MAX_DRAW_COMMANDS: usize = 10_000;
const MAX_TEXT_BYTES: usize = 2000;

pub fn expect_drawing(vm: &Vm) -> Outcome<()> {
    if vm.stage.get() == Stage::Drawing {
        Ok(())
    } else {
        Err("do this inside an element; see `ui.element`".into())
    }
}

fn push_draw_command(vm: &Vm, mark: DrawCommand) -> Outcome<()> {
    expect_drawing(vm)?;
    let mut frame = vm.frame.borrow_mut();
    if frame.output.draw_commands.len() - frame.first_draw_command >= MAX_DRAW_COMMANDS {
        return Err(format!("an element can have at most {MAX_DRAW_COMMANDS} marks in a frame").into());
    }
    frame.output.draw_commands.push(mark);
    Ok(())
}

fn translate(vm: &Vm, text: &str) -> Outcome<String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(format!("a line of text is at most {MAX_TEXT_BYTES} bytes").into());
    }
    Ok(vm.frame.borrow().translator.translate(text))
}

fn is_clicked(vm: &Vm, area: &Panel, button: usize) -> bool {
    let mut frame = vm.frame.borrow_mut();
    let (middle, is_over) =
        (Vec2::new(area.x + area.width / 2.0, area.y + area.height / 2.0), frame.is_hovered(area));
    if !frame.is_covered(middle) && frame.output.click_targets.len() < MAX_DRAW_COMMANDS {
        frame.output.click_targets.push(middle);
    }
    frame.output.captures_pointer |= is_over;
    let is_clicked = is_over && std::mem::take(&mut frame.clicks[button]);
    frame.output.was_clicked |= is_clicked;
    is_clicked
}

pub fn members() -> Vec<Member> {
    api! {
        /// Adds an element, which draws itself on every frame, over those before it. Another mod's
        /// full id replaces that mod's element, and with nil removes it. It draws on the title screen only
        /// if `on_title` is true.
        fn element(vm, name: String, draw: Option<Callback> => signature("fun(view: exile.Summary)"), on_title: Option<bool>) {
            vm.expect_loading("ui.element")?;
            let owner = vm.calling_mod();
            let id = Id::candidates(&name, &owner).next().unwrap_or_default();
            let elements = &mut vm.frame.borrow_mut().elements;
            match (elements.iter().position(|(known, ..)| *known == id), draw) {
                (Some(place), Some(draw)) => elements[place] = (id, draw, on_title.unwrap_or(elements[place].2)),
                (Some(place), None) => drop(elements.remove(place)),
                (None, Some(draw)) if id.owner() == &*owner => elements.push((id, draw, on_title == Some(true))),
                _ => {
                    let hint = suggest(&name, elements.iter().map(|(known, ..)| &**known));
                    return Err(format!("there is no element `{name}`{hint}").into());
                }
            }
            Ok(())
        }

        /// Adds a function that decides how an item on the ground is marked, by changing the table that it is
        /// given. Filters run in the order of their mods, once for each item.
        fn loot_filter(vm, filter: Callback => signature("fun(drop: exile.GroundItem)")) {
            vm.expect_loading("ui.loot_filter")?;
            vm.frame.borrow_mut().loot_filters.push(filter);
            Ok(())
        }

        /// Draws a rectangle.
        fn panel(vm, panel: Panel) {
            if panel.solid {
                let frame = &mut *vm.frame.borrow_mut();
                frame.output.captures_pointer |= panel.contains(frame.pointer);
                frame.solid_panels.push((frame.current_element, panel.clone()));
            }
            push_draw_command(vm, DrawCommand::Panel(panel))
        }

        /// Draws a line of text, in the player's language.
        fn label(vm, label: Label) {
            let text = Some(translate(vm, &label.text)?).filter(|_| !label.literal).unwrap_or(label.text);
            let taken = |most: f32| (vm.frame.borrow().text_width)(&text, label.size) / most;
            let size = (label.size / label.width.map_or(1.0, taken).max(1.0)).floor().max(4.0);
            push_draw_command(vm, DrawCommand::Label(Label { text, size, ..label }))
        }

        /// Draws a model's icon.
        fn picture(vm, picture: Picture) {
            push_draw_command(vm, DrawCommand::Picture(picture))
        }

        /// Draws a stroke.
        fn line(vm, line: Line) {
            push_draw_command(vm, DrawCommand::Line(line))
        }

        /// Draws a circle or polygon.
        fn circle(vm, circle: Circle) {
            push_draw_command(vm, DrawCommand::Circle(circle))
        }

        /// Draws a globe.
        fn gauge(vm, gauge: Gauge) {
            push_draw_command(vm, DrawCommand::Gauge(gauge))
        }

        /// A text in the player's language. Use it before you break a text into lines.
        fn translate(vm, text: String) -> String {
            translate(vm, &text)
        }

        /// How wide a label would be.
        fn text_width(vm, text: String, size: f32 => range(4, 128)) -> f32 {
            let text = translate(vm, &text)?;
            Ok((vm.frame.borrow().text_width)(&text, size))
        }

        /// Whether the pointer is over a rectangle, with no solid panel of a later element between.
        fn is_hovered(vm, area: Panel) -> bool {
            Ok(vm.frame.borrow().is_hovered(&area))
        }

        /// Whether a rectangle was clicked or tapped on this frame. It keeps the pointer from the world, and a
        /// gamepad can step to it.
        fn is_clicked(vm, area: Panel) -> bool {
            Ok(is_clicked(vm, &area, 0))
        }

        /// The same for the right button, or a gamepad's X. Fingers have none, so use it only as a shortcut.
        fn is_right_clicked(vm, area: Panel) -> bool {
            Ok(is_clicked(vm, &area, 1))
        }
    }
}
