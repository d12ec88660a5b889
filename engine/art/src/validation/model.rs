//! Validates a model: unknown names, wrong order and missing dimensions.

use crate::{Animation, Bone, Clip, Form, Model, Part, Role};
use exile_data::{ShapeError, TableKey, Typed, ValuePath, is_valid_name, suggest};

const MAX_GESTURES: usize = 128;

impl Model {
    /// Every error in a model that has passed its shape check. A model with errors can still be painted.
    /// The bone names of an attachment are checked only if its wearer is given.
    pub fn validate(&self, wearer: Option<&Model>) -> Vec<ShapeError> {
        let rig = if self.worn_by.is_some() { wearer } else { Some(self) };
        // The bones of a glTF file are known only once it has been read.
        let rig = rig.filter(|rig| rig.gltf.is_none() || rig.mesh.is_some());
        let mut validator = Validator { model: self, rig, errors: Vec::new() };
        validator.check_model();
        for (index, bone) in self.bones.iter().enumerate() {
            validator.check_bone(index, bone);
        }
        for (index, part) in self.parts.iter().enumerate() {
            validator.check_part(index, part);
        }
        validator.check_clips();
        validator.errors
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
        let bone_index = rig.bone_index(name);
        if let (Some(name), None) = (name, bone_index) {
            let hint = suggest(name, rig.bones.iter().map(|bone| bone.name.as_str()));
            self.report(path, format!("is wrong: there is no bone `{name}`{hint}"));
        }
        bone_index
    }

    fn check_model(&mut self) {
        let Model { parts, image, gltf, palette, bones, clips, gestures, headings, atlas, worn_by, .. } =
            self.model;
        let has_motion = !bones.is_empty() || !clips.is_empty() || !gestures.is_empty();
        let has_rig = has_motion || headings.is_some();
        let is_repeated = |list: &Vec<u8>| (1..list.len()).any(|index| list[..index].contains(&list[index]));
        let wearer_is_plain = self.rig.is_none_or(|rig| rig.worn_by.is_none() && rig.image.is_none());
        let checks = [
            (
                parts.is_empty() && image.is_none() && gltf.is_none(),
                "parts",
                "is missing; a model needs `parts` or an `image`, or else a `gltf`",
            ),
            (
                gltf.is_some()
                    && self.model.mesh.is_none()
                    && (!parts.is_empty() || image.is_some() || *palette || has_motion),
                "gltf",
                "brings its own shapes, colours, bones and clips; leave out those of the model",
            ),
            (
                image
                    .as_ref()
                    .is_some_and(|image| image.data.is_some() && (image.frame.is_some() || has_rig)),
                "image",
                "has `data`, which gives its frames, clips and headings; leave out those of the model",
            ),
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
        for (_, field, message) in checks.into_iter().filter(|(applies, ..)| *applies) {
            self.report(&[field.into()], message);
        }
    }

    fn check_bone(&mut self, index: usize, bone: &Bone) {
        let path = |field: &str| ["bones".into(), TableKey::index(index), field.into()];
        if self.model.bone_index(Some(&bone.name)) != Some(index) {
            self.report(&path("name"), format!("gives `{}` a second time", bone.name));
        }
        // Requiring this order also rules out cycles.
        for (field, name) in [("parent", &bone.parent), ("follows", &bone.follows)] {
            if self.find_bone(&path(field), name.as_ref()).is_some_and(|bone_index| bone_index >= index) {
                self.report(&path(field), "must name a bone that comes earlier in the list");
            }
        }
        let parent = self.model.bone_index(bone.parent.as_ref());
        if bone.follows.is_some() && parent.is_none_or(|parent| self.model.bones[parent].parent.is_none()) {
            self.report(&path("follows"), "needs a parent and a grandparent to bend");
        }
    }

    fn check_part(&mut self, index: usize, part: &Part) {
        let path = |field: &str| ["parts".into(), TableKey::index(index), field.into()];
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
        let Model { clips, gestures, legs, .. } = self.model;
        for (clip, animation) in clips {
            self.check_keys(["clips", clip.standard_name().unwrap_or_default()], animation);
        }
        if gestures.len() > MAX_GESTURES {
            self.report(&["gestures".into()], format!("can have at most {MAX_GESTURES} entries"));
        }
        for (name, animation) in gestures {
            if Clip::from_value(&name.as_str().into()).is_some() {
                self.report(
                    &["gestures".into(), name.as_str().into()],
                    "is a standard clip; put it in `clips`",
                );
            }
            self.check_keys(["gestures", name], animation);
        }
        for (index, name) in legs.iter().enumerate() {
            self.find_bone(&["legs".into(), TableKey::index(index)], Some(name));
        }
    }

    fn check_keys(&mut self, [field, clip]: [&str; 2], animation: &Animation) {
        for (index, key) in animation.keys.iter().enumerate() {
            let path = |rest: &[TableKey]| {
                [&[field.into(), clip.into(), "keys".into(), TableKey::index(index)], rest].concat()
            };
            if index > 0 && key.time <= animation.keys[index - 1].time {
                self.report(&path(&["time".into()]), "must be later than that of the key before");
            }
            for name in key.bones.keys() {
                self.find_bone(&path(&["bones".into(), name.as_str().into()]), Some(name));
            }
        }
    }
}
