//! The mistakes in a model that its shape cannot show: wrong names, wrong order, missing measures.

use crate::{Bone, Form, Model, Part, Role};
use exile_data::{ShapeError, TableKey, ValuePath, is_valid_name, suggest};

impl Model {
    /// All that is wrong with a model that has passed its shape check. It can be painted regardless.
    /// The bones of one that is worn are checked only if its wearer is given.
    pub fn validate(&self, wearer: Option<&Model>) -> Vec<ShapeError> {
        let rig = if self.worn_by.is_some() { wearer } else { Some(self) };
        let mut review = Validator { model: self, rig, errors: Vec::new() };
        review.check_model();
        for (position, bone) in self.bones.iter().enumerate() {
            review.check_bone(position, bone);
        }
        for (position, part) in self.parts.iter().enumerate() {
            review.check_part(position, part);
        }
        review.check_clips();
        review.errors
    }
}

struct Validator<'a> {
    model: &'a Model,
    rig: Option<&'a Model>,
    errors: Vec<ShapeError>,
}

impl Validator<'_> {
    fn report(&mut self, path: &[TableKey], message: impl Into<String>) {
        self.errors.push(ShapeError { path: ValuePath(path.to_vec()), message: message.into() });
    }

    fn find_bone(&mut self, path: &[TableKey], name: Option<&String>) -> Option<usize> {
        let rig = self.rig?;
        let found = rig.bone_index(name);
        if let (Some(name), None) = (name, found) {
            let hint = suggest(name, rig.bones.iter().map(|bone| bone.name.as_str()));
            self.report(path, format!("is wrong: there is no bone `{name}`{hint}"));
        }
        found
    }

    fn check_model(&mut self) {
        let Model { parts, image, bones, clips, headings, atlas, worn_by, .. } = self.model;
        let has_rig = !bones.is_empty() || !clips.is_empty() || headings.is_some();
        let is_repeated = |list: &Vec<u8>| (1..list.len()).any(|at| list[..at].contains(&list[at]));
        let wearer_is_plain = self.rig.is_none_or(|rig| rig.worn_by.is_none() && rig.image.is_none());
        let faults = [
            (parts.is_empty() && image.is_none(), "parts", "is missing; a model needs `parts` or an `image`"),
            (!parts.is_empty() && image.is_some(), "image", "cannot go with `parts`; give one of them"),
            (
                worn_by.is_some() && has_rig,
                "worn_by",
                "gives it bones, clips and headings; leave its own out",
            ),
            (
                worn_by.is_some() && !wearer_is_plain,
                "worn_by",
                "must be a model of parts that is not itself worn",
            ),
            (headings.as_ref().is_some_and(is_repeated), "headings", "gives a heading twice"),
            (
                atlas.as_ref().is_some_and(|name| !is_valid_name(name)),
                "atlas",
                "must be 1 to 64 of a-z, 0-9, `_` and `-`",
            ),
        ];
        for (_, field, message) in faults.into_iter().filter(|(applies, ..)| *applies) {
            self.report(&[field.into()], message);
        }
    }

    fn check_bone(&mut self, position: usize, bone: &Bone) {
        let path = |field: &str| ["bones".into(), TableKey::index(position), field.into()];
        if self.model.bone_index(Some(&bone.name)) != Some(position) {
            self.report(&path("name"), format!("gives `{}` a second time", bone.name));
        }
        // Asking for this order also rules out cycles.
        for (field, name) in [("parent", &bone.parent), ("follows", &bone.follows)] {
            if self.find_bone(&path(field), name.as_ref()).is_some_and(|found| found >= position) {
                self.report(&path(field), "must name a bone that comes earlier in the list");
            }
        }
        let parent = self.model.bone_index(bone.parent.as_ref());
        if bone.follows.is_some() && parent.is_none_or(|parent| self.model.bones[parent].parent.is_none()) {
            self.report(&path("follows"), "needs a parent and a grandparent to bend");
        }
    }

    fn check_part(&mut self, position: usize, part: &Part) {
        let path = |field: &str| ["parts".into(), TableKey::index(position), field.into()];
        self.find_bone(&path("bone"), part.bone.as_ref());
        if !self.model.materials.contains_key(&part.material) {
            let hint = suggest(&part.material, self.model.materials.keys().map(String::as_str));
            self.report(
                &path("material"),
                format!("is wrong: there is no material `{}`{hint}", part.material),
            );
        }
        let joins_points = matches!(part.shape, Form::Limb | Form::Sheet);
        let missing = [
            ("size", part.size.is_none() && !joins_points),
            ("to", part.to.is_none() && joins_points),
            ("via", part.via.is_none() && part.shape == Form::Sheet),
            ("radius", part.radius.is_none() && matches!(part.shape, Form::Limb | Form::Ring)),
        ];
        for (field, _) in missing.into_iter().filter(|(_, is_missing)| *is_missing) {
            self.report(&path(field), format!("is missing; a {} needs it", part.shape.word()));
        }
        if matches!(part.role, Role::Flame | Role::Swirl) && part.shape != Form::Ball {
            self.report(&path("shape"), format!("must be \"ball\" for a {}", part.role.word()));
        }
    }

    fn check_clips(&mut self) {
        for (clip, animation) in &self.model.clips {
            for (position, key) in animation.keys.iter().enumerate() {
                let path = |rest: &[TableKey]| {
                    [&["clips".into(), clip.word().into(), "keys".into(), TableKey::index(position)], rest]
                        .concat()
                };
                if position > 0 && key.time <= animation.keys[position - 1].time {
                    self.report(&path(&["time".into()]), "must be later than that of the key before");
                }
                for name in key.bones.keys() {
                    self.find_bone(&path(&["bones".into(), name.as_str().into()]), Some(name));
                }
            }
        }
    }
}
