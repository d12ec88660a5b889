//! The values of one definition, each with a way to change it and the line that it comes from.

use super::action::ToolAction;
use crate::backend::name_widget;
use egui::{
    self, ComboBox, DragValue, Label, Response, RichText, Slider, SliderClamping, TextEdit, Ui, emath,
};
use exile_data::{Color, Id, Shape, Value, ValuePath};
use exile_lab::Tunable;
use exile_script::{Catalog, TracedValue};
use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    rc::{Rc, Weak},
};

pub struct DefinitionEditor {
    pub kind: String,
    pub id: Id,
    /// The catalog that `values` were traced in.
    catalog: Weak<Catalog>,
    values: Vec<TracedValue>,
    /// Each number as it was first shown. Its slider's ends follow from that, and so stay put.
    initial_values: BTreeMap<ValuePath, f64>,
    filter: String,
    shows_defaults: bool,
}

enum FieldResponse {
    Set(Value),
    Open(String, Id),
}

impl DefinitionEditor {
    pub fn new(kind: &str, id: Id) -> Self {
        Self {
            kind: kind.into(),
            id,
            catalog: Weak::new(),
            values: Vec::new(),
            initial_values: BTreeMap::new(),
            filter: String::new(),
            shows_defaults: false,
        }
    }

    /// Returns the editor of a definition that was clicked in this one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Rc<Catalog>,
        actions: &mut Vec<ToolAction>,
    ) -> Option<Self> {
        if !self.catalog.ptr_eq(&Rc::downgrade(catalog)) {
            self.catalog = Rc::downgrade(catalog);
            self.values = catalog.trace(&self.kind, &self.id);
        }
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.filter).hint_text("Find a field").desired_width(160.0));
            ui.checkbox(&mut self.shows_defaults, "Defaults too");
        });
        let filter = self.filter.trim().to_lowercase();
        let mut next = None;
        let is_listed = |traced: &&TracedValue| {
            (self.shows_defaults || !traced.is_default) && traced.path.to_string().contains(&filter)
        };
        egui::Grid::new("knobs").num_columns(3).striped(true).show(ui, |ui| {
            for traced in self.values.iter().filter(is_listed) {
                let name = traced.path.to_string().replace("base:", "");
                ui.scope(|ui| {
                    ui.set_width(96.0);
                    ui.add(Label::new(name).wrap()).on_hover_text(&traced.doc);
                });
                let response = ui.push_id(&traced.path, |ui| {
                    ui.set_width(150.0);
                    ui.horizontal(|ui| control(ui, traced, &mut self.initial_values)).inner
                });
                match response.inner {
                    Some(FieldResponse::Set(value)) if value != traced.value => {
                        let tunable = Tunable {
                            kind: self.kind.clone(),
                            id: self.id.clone(),
                            path: traced.path.clone(),
                        };
                        actions.push(ToolAction::Tune(tunable, Box::new(traced.clone()), value));
                    }
                    Some(FieldResponse::Open(kind, id)) => next = Some(Self::new(&kind, id)),
                    _ => {}
                }
                source_link(ui, traced, actions);
                ui.end_row();
            }
        });
        next
    }
}

fn source_link(ui: &mut Ui, traced: &TracedValue, actions: &mut Vec<ToolAction>) {
    let origin =
        if let Value::Function(function) = &traced.value { &function.origin } else { &traced.origin };
    let place = format!("{}:{}", origin.file.rsplit('/').next().unwrap_or_default(), origin.line);
    let (label, help) = match (traced.is_default, &traced.value) {
        (true, _) => ("default".into(), "To tune it, give it a value at"),
        (_, Value::Number(_) | Value::Bool(_)) if traced.literals.is_empty() => {
            (place, "It is computed. Open")
        }
        _ => (place, "Open"),
    };
    if ui.link(RichText::new(label).size(11.0)).on_hover_text(format!("{help} {origin}")).clicked() {
        actions.push(ToolAction::OpenInEditor(origin.clone()));
    }
}

fn control(
    ui: &mut Ui,
    traced: &TracedValue,
    initial_values: &mut BTreeMap<ValuePath, f64>,
) -> Option<FieldResponse> {
    let is_tunable = !traced.literals.is_empty();
    let changed = match (&traced.value, &traced.shape) {
        (Value::Text(id), Shape::Reference(kind)) => {
            let id = Id::from(&**id);
            return ui.link(id.name()).clicked().then(|| FieldResponse::Open(kind.clone(), id));
        }
        (&Value::Number(number), shape) if is_tunable => {
            let initial = *initial_values.entry(traced.path.clone()).or_insert(number);
            slider(ui, &traced.path, number, initial, shape).map(Value::Number)
        }
        (&Value::Bool(mut flag), _) if is_tunable => {
            ui.checkbox(&mut flag, "").changed().then(|| flag.into())
        }
        (Value::Text(text), Shape::Color) if is_tunable => {
            picker(ui, Color::parse(text)?).map(|color| color.to_string().as_str().into())
        }
        (Value::Text(text), Shape::Choice(words)) if is_tunable => {
            let list = |ui: &mut Ui| {
                words.iter().filter(|word| ui.selectable_label(***word == **text, *word).clicked()).last()
            };
            ComboBox::from_id_salt("choice")
                .selected_text(&**text)
                .show_ui(ui, list)
                .inner
                .flatten()
                .map(|word| word.as_str().into())
        }
        (value, _) => {
            let text = if let Value::Text(text) = value { text.to_string() } else { value.describe() };
            ui.add(Label::new(RichText::new(text).weak()).truncate());
            None
        }
    };
    changed.map(FieldResponse::Set)
}

/// A slider that reaches three times as far as the first value. Any other number can be typed beside it.
fn slider(ui: &mut Ui, path: &ValuePath, mut number: f64, first: f64, shape: &Shape) -> Option<f64> {
    let (min, max, whole) =
        if let Shape::Number { min, max, whole } = *shape { (min, max, whole) } else { (-1e12, 1e12, false) };
    let reach = if first == 0.0 { 1.0 } else { 3.0 * first.abs() };
    let ends = (if first < 0.0 { -reach } else { 0.0 }).clamp(min, max)..=reach.clamp(min, max);
    ui.spacing_mut().slider_width = 90.0;
    let slider = Slider::new(&mut number, ends.clone()).clamping(SliderClamping::Never).show_value(false);
    let mut slid = ui.add(slider);
    name_widget(&slid, format!("slider:{path}"));
    if let Some(tapped) = tapped_value(&slid, ends) {
        number = tapped;
        slid.mark_changed();
    }
    let typed = ui.add(DragValue::new(&mut number).speed(reach / 300.0).update_while_editing(false));
    let rounded = if whole { number.round() } else { (number * 1e6).round() / 1e6 };
    (slid.changed() || typed.changed()).then(|| rounded.clamp(min, max)).filter(|number| number.is_finite())
}

/// egui's slider senses only drags, and so misses a tap that begins and ends within one frame.
fn tapped_value(slider: &Response, ends: RangeInclusive<f64>) -> Option<f64> {
    let is_tap =
        slider.ctx.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    let pointer = slider.hover_pos().filter(|_| is_tap)?;
    let handle_radius = slider.rect.height() / 2.5;
    let rail = slider.rect.x_range().shrink(handle_radius);
    let value_at = |x: f32| emath::lerp(ends.clone(), f64::from(emath::remap_clamp(x, rail, 0.0..=1.0)));
    Some(emath::smart_aim::best_in_range_f64(value_at(pointer.x - 1.0), value_at(pointer.x + 1.0)))
}

fn picker(ui: &mut Ui, color: Color) -> Option<Color> {
    let Color([red, green, blue, mut alpha]) = color;
    let mut rgb = [red, green, blue];
    let is_picked = ui.color_edit_button_srgb(&mut rgb).changed();
    let is_faded =
        alpha < u8::MAX && ui.add(DragValue::new(&mut alpha).range(0..=254).prefix("alpha ")).changed();
    (is_picked || is_faded).then_some(Color([rgb[0], rgb[1], rgb[2], alpha]))
}
