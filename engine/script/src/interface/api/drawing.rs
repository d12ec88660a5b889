//! The part of the `ui` table that draws, and tests the pointer.

use crate::{
    api::{Binding, api},
    interface::{
        context::{Element, UiContext},
        draw_commands::{Circle, DrawCommand, Gauge, HeroFigure, Label, Line, Panel, Picture},
    },
    vm::{ScriptResult, Vm},
};
use exile_data::{Callback, Id, suggest};
use glam::Vec2;
use std::cell::RefCell;

const MAX_DRAW_COMMANDS: usize = 10_000;
const MAX_TEXT_BYTES: usize = 2000;

fn push_draw_command(vm: &Vm, ui: &RefCell<UiContext>, command: DrawCommand) -> ScriptResult<()> {
    vm.expect_drawing()?;
    let mut context = ui.borrow_mut();
    if context.output.draw_commands.len() - context.first_draw_command >= MAX_DRAW_COMMANDS {
        return Err(format!("an element can have at most {MAX_DRAW_COMMANDS} marks in a frame").into());
    }
    context.output.draw_commands.push(command);
    Ok(())
}

fn translate(ui: &RefCell<UiContext>, text: &str) -> ScriptResult<String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(format!("a line of text is at most {MAX_TEXT_BYTES} bytes").into());
    }
    Ok(ui.borrow().translator.translate(text))
}

fn is_clicked(ui: &RefCell<UiContext>, area: &Panel, button: usize) -> bool {
    let mut context = ui.borrow_mut();
    let middle = Vec2::new(area.x + area.width / 2.0, area.y + area.height / 2.0);
    let is_over = context.is_hovered(area);
    if !context.is_covered(middle) && context.output.click_targets.len() < MAX_DRAW_COMMANDS {
        context.output.click_targets.push(middle);
    }
    context.add_touch_area(area, None);
    context.output.captures_pointer |= is_over;
    let is_clicked = is_over && context.clicks[button];
    if is_clicked {
        context.clicks[button] = false;
    }
    context.output.was_clicked |= is_clicked;
    is_clicked
}

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Adds an element, which draws itself on every frame, over those before it. Another mod's
        /// full id replaces that mod's element, and with nil removes it. It draws on the title screen only
        /// if `on_title` is true.
        fn element(vm, name: String, draw: Option<Callback> => signature("fun(view: exile.Summary)"), on_title: Option<bool>) {
            vm.expect_loading("ui.element")?;
            let owner = vm.calling_mod();
            let id = Id::candidates(&name, &owner).next().unwrap_or_default();
            let elements = &mut ui.borrow_mut().elements;
            match (elements.iter().position(|element| element.id == id), draw) {
                (Some(index), Some(draw)) => {
                    let on_title = on_title.unwrap_or(elements[index].on_title);
                    elements[index] = Element { id, draw, on_title };
                }
                (Some(index), None) => {
                    elements.remove(index);
                }
                (None, Some(draw)) if id.owner() == &*owner => {
                    elements.push(Element { id, draw, on_title: on_title == Some(true) });
                }
                _ => {
                    let hint = suggest(&name, elements.iter().map(|element| &*element.id));
                    return Err(format!("there is no element `{name}`{hint}").into());
                }
            }
            Ok(())
        }

        /// Adds a function that decides how an item on the ground is marked, by changing the table that it is
        /// given. Filters run in the order of their mods, once for each item.
        fn loot_filter(vm, filter: Callback => signature("fun(drop: exile.GroundItem)")) {
            vm.expect_loading("ui.loot_filter")?;
            ui.borrow_mut().loot_filters.push(filter);
            Ok(())
        }

        /// Draws a rectangle.
        fn panel(vm, panel: Panel) {
            if panel.solid {
                let context = &mut *ui.borrow_mut();
                context.output.captures_pointer |= panel.contains(context.pointer);
                context.add_touch_area(&panel, None);
                context.solid_panels.push((context.current_element, panel.clone()));
            }
            push_draw_command(vm, ui, DrawCommand::Panel(panel))
        }

        /// Draws a line of text, in the player's language.
        fn label(vm, label: Label) {
            // This also checks the length of a literal text.
            let translated = translate(ui, &label.text)?;
            let text = if label.literal { label.text } else { translated };
            let overflow = |max_width: f32| (ui.borrow().text_width)(&text, label.size) / max_width;
            let size = (label.size / label.width.map_or(1.0, overflow).max(1.0)).floor().max(4.0);
            push_draw_command(vm, ui, DrawCommand::Label(Label { text, size, ..label }))
        }

        /// Draws a model's icon.
        fn picture(vm, picture: Picture) {
            push_draw_command(vm, ui, DrawCommand::Picture(picture))
        }

        /// Draws the player's hero in what it wears. A frame shows at most eight.
        fn hero(vm, figure: HeroFigure) {
            push_draw_command(vm, ui, DrawCommand::Hero(figure))
        }

        /// Draws a stroke.
        fn line(vm, line: Line) {
            push_draw_command(vm, ui, DrawCommand::Line(line))
        }

        /// Draws a circle or polygon.
        fn circle(vm, circle: Circle) {
            push_draw_command(vm, ui, DrawCommand::Circle(circle))
        }

        /// Draws a globe.
        fn gauge(vm, gauge: Gauge) {
            push_draw_command(vm, ui, DrawCommand::Gauge(gauge))
        }

        /// A text in the player's language. Use it before you break a text into lines.
        fn translate(vm, text: String) -> String {
            translate(ui, &text)
        }

        /// How wide a label would be.
        fn text_width(vm, text: String, size: f32 => range(4, 128)) -> f32 {
            let text = translate(ui, &text)?;
            Ok((ui.borrow().text_width)(&text, size))
        }

        /// Whether the pointer is over a rectangle, with no solid panel of a later element between.
        fn is_hovered(vm, area: Panel) -> bool {
            Ok(ui.borrow().is_hovered(&area))
        }

        /// Whether a rectangle was clicked or tapped on this frame. It keeps the pointer from the world, and a
        /// gamepad can step to it.
        fn is_clicked(vm, area: Panel) -> bool {
            Ok(is_clicked(ui, &area, 0))
        }

        /// Like `is_clicked`, for the right button, or a gamepad's X. Fingers have none, so use it only as a shortcut.
        fn is_right_clicked(vm, area: Panel) -> bool {
            Ok(is_clicked(ui, &area, 1))
        }
    }
}
