//! What is painted: a model, alone or on its wearer.

use exile_art::Model;

/// A model, and its wearer if it is an attachment.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub model: &'a Model,
    pub wearer: Option<&'a Model>,
}

impl<'a> From<&'a Model> for Figure<'a> {
    fn from(model: &'a Model) -> Self {
        Self { model, wearer: None }
    }
}

impl<'a> Figure<'a> {
    /// The model that has the bones, clips and headings.
    pub fn rig(self) -> &'a Model {
        self.wearer.unwrap_or(self.model)
    }

    /// Whether the game draws it from a mesh: it is made of parts or triangles in their own colours, and does more than idle.
    pub fn is_actor(self) -> bool {
        let is_meshable = |model: &Model| model.image.is_none() && !model.palette;
        self.rig().is_animated() && is_meshable(self.model) && is_meshable(self.rig())
    }
}
