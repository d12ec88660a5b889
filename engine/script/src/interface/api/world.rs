//! The part of the `ui` table that styles the world, frames it, and plays sounds over it.

use crate::{
    api::{Binding, api},
    interface::{context::UiContext, draw_commands::Panel, world_style::WorldStyle},
};
use exile_data::Id;
use std::{cell::RefCell, rc::Rc};

/// Further sounds and pieces of music in one frame are left out.
const MAX_SOUNDS: usize = 8;

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// A copy of how the engine draws plates, labels, numbers and maps. Change it, and give it to `set_world_style`.
        get world_style(_vm) -> WorldStyle {
            Ok((*ui.borrow().world_style).clone())
        }

        /// Sets that style, until it is set again. It may be called while scripts load.
        fn set_world_style(_vm, style: WorldStyle) {
            ui.borrow_mut().world_style = Rc::new(style);
            Ok(())
        }

        /// Says that on this frame the world is seen only within a rectangle. The camera puts the hero, and a `notable`
        /// enemy, in the middle of what all such rectangles share.
        fn keep_in_view(vm, area: Panel) {
            vm.expect_drawing()?;
            let free = &mut ui.borrow_mut().output.free_area;
            *free = Some(free.map_or(area.rect(), |free| free.intersection(area.rect())));
            Ok(())
        }

        /// Plays a sound once, for this player alone.
        fn play(vm, sound: Id => of("sound")) {
            vm.expect_drawing()?;
            let sounds = &mut ui.borrow_mut().output.sounds;
            sounds.push(sound);
            sounds.truncate(MAX_SOUNDS);
            Ok(())
        }

        /// Keeps a looping sound playing for this frame, beside the `music` of a monster. Loops of music that are
        /// equally long play in step, so they can be layers.
        fn music(vm, sound: Id => of("sound"), volume: Option<f32> => range(0, 1)) {
            vm.expect_drawing()?;
            let music = &mut ui.borrow_mut().output.music;
            music.push((sound, volume.unwrap_or(1.0)));
            music.truncate(MAX_SOUNDS);
            Ok(())
        }
    }
}
