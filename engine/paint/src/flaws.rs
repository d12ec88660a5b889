//! The mistakes in a model that its shape cannot show: wrong names, wrong order, missing measures.

use crate::{Bone, Form, Model, Part, Role};
use exile_data::{Flaw, Key, Path, suggest};

impl Model {
    /// All that is wrong with a model that has passed its shape check. It can be painted regardless.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut review = Review { model: self, flaws: Vec::new() };
        for (position, bone) in self.bones.iter().enumerate() {
            review.bone(position, bone);
        }
        for (position, part) in self.parts.iter().enumerate() {
            review.part(position, part);
        }
        review.clips();
        review.flaws
    }
}

struct Review<'a> {
    model: &'a Model,
    flaws: Vec<Flaw>,
}

impl Review<'_> {
    fn flaw(&mut self, path: &[Key], message: impl Into<String>) {
        self.flaws.push(Flaw { path: Path(path.to_vec()), message: message.into() });
    }

    fn find_bone(&mut self, path: &[Key], name: Option<&String>) -> Option<usize> {
        let found = self.model.bone_index(name);
        if let (Some(name), None) = (name, found) {
            let hint = suggest(name, self.model.bones.iter().map(|bone| bone.name.as_str()));
            self.flaw(path, format!("is wrong: there is no bone `{name}`{hint}"));
        }
        found
    }

    fn bone(&mut self, position: usize, bone: &Bone) {
        let path = |field: &str| ["bones".into(), Key::index(position), field.into()];
        if self.model.bone_index(Some(&bone.name)) != Some(position) {
            self.flaw(&path("name"), format!("gives `{}` a second time", bone.name));
        }
        // Asking for this order also rules out cycles.
        for (field, name) in [("parent", &bone.parent), ("follows", &bone.follows)] {
            if self.find_bone(&path(field), name.as_ref()).is_some_and(|found| found >= position) {
                self.flaw(&path(field), "must name a bone that comes earlier in the list");
            }
        }
        let parent = self.model.bone_index(bone.parent.as_ref());
        if bone.follows.is_some() && parent.is_none_or(|parent| self.model.bones[parent].parent.is_none()) {
            self.flaw(&path("follows"), "needs a parent and a grandparent to bend");
        }
    }

    fn part(&mut self, position: usize, part: &Part) {
        let path = |field: &str| ["parts".into(), Key::index(position), field.into()];
        self.find_bone(&path("bone"), part.bone.as_ref());
        if !self.model.materials.contains_key(&part.material) {
            let hint = suggest(&part.material, self.model.materials.keys().map(String::as_str));
            self.flaw(&path("material"), format!("is wrong: there is no material `{}`{hint}", part.material));
        }
        let joins_points = matches!(part.shape, Form::Limb | Form::Sheet);
        let missing = [
            ("size", part.size.is_none() && !joins_points),
            ("to", part.to.is_none() && joins_points),
            ("via", part.via.is_none() && part.shape == Form::Sheet),
            ("radius", part.radius.is_none() && matches!(part.shape, Form::Limb | Form::Ring)),
        ];
        for (field, _) in missing.into_iter().filter(|(_, is_missing)| *is_missing) {
            self.flaw(&path(field), format!("is missing; a {} needs it", part.shape.word()));
        }
        if matches!(part.role, Role::Flame | Role::Swirl) && part.shape != Form::Ball {
            self.flaw(&path("shape"), format!("must be \"ball\" for a {}", part.role.word()));
        }
    }

    fn clips(&mut self) {
        for (clip, animation) in &self.model.clips {
            for (position, key) in animation.keys.iter().enumerate() {
                let path = |rest: &[Key]| {
                    [&["clips".into(), clip.word().into(), "keys".into(), Key::index(position)], rest]
                        .concat()
                };
                if position > 0 && key.time <= animation.keys[position - 1].time {
                    self.flaw(&path(&["time".into()]), "must be later than that of the key before");
                }
                for name in key.bones.keys() {
                    self.find_bone(&path(&["bones".into(), name.as_str().into()]), Some(name));
                }
            }
        }
    }
}
