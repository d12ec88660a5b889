//! The part of the `ui` table that draws shapes and pictures.

use crate::{
    api::{Binding, api},
    interface::{
        context::UiContext,
        draw_commands::{
            Circle, DrawCommand, Frame, Gauge, HeroFigure, Line, MapView, Panel, Picture, Texture,
        },
    },
    vm::{ScriptResult, Vm},
};
use std::cell::RefCell;

pub(super) fn draw(vm: &Vm, ui: &RefCell<UiContext>, command: DrawCommand) -> ScriptResult<()> {
    vm.expect_drawing()?;
    Ok(ui.borrow_mut().push_draw_command(command)?)
}

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Draws a rectangle.
        fn panel(vm, panel: Panel) {
            if panel.solid {
                ui.borrow_mut().add_solid(panel.rect());
            }
            draw(vm, ui, DrawCommand::Panel(panel))
        }

        /// Draws a model's icon.
        fn picture(vm, picture: Picture) {
            draw(vm, ui, DrawCommand::Picture(picture))
        }

        /// Draws a model's icon as a frame of any size.
        fn frame(vm, frame: Frame) {
            draw(vm, ui, DrawCommand::Frame(frame))
        }

        /// Fills a rectangle with copies of a model's icon.
        fn texture(vm, texture: Texture) {
            draw(vm, ui, DrawCommand::Texture(texture))
        }

        /// Draws the player's hero in what it wears. A frame shows at most eight.
        fn hero(vm, figure: HeroFigure) {
            draw(vm, ui, DrawCommand::Hero(figure))
        }

        /// Draws a stroke.
        fn line(vm, line: Line) {
            draw(vm, ui, DrawCommand::Line(line))
        }

        /// Draws a circle, a ring, a sector or a polygon.
        fn circle(vm, circle: Circle) {
            draw(vm, ui, DrawCommand::Circle(circle))
        }

        /// Draws a globe.
        fn gauge(vm, gauge: Gauge) {
            draw(vm, ui, DrawCommand::Gauge(gauge))
        }

        /// Draws the explored land around the hero. A frame shows at most two.
        fn map(vm, map: MapView) {
            draw(vm, ui, DrawCommand::Map(map))
        }

        /// From here on this element draws, and can be pointed at, only within a rectangle. Nil ends that.
        fn clip(vm, area: Option<Panel>) {
            let clip = area.map(|area| area.rect());
            draw(vm, ui, DrawCommand::Clip(clip))?;
            ui.borrow_mut().clip = clip;
            Ok(())
        }

        /// Multiplies the alpha of all that this element draws from here on.
        fn opacity(vm, opacity: f32 => range(0, 1)) {
            vm.expect_drawing()?;
            ui.borrow_mut().opacity = opacity;
            Ok(())
        }
    }
}
