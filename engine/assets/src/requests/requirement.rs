//! What a missing file is for, how urgent it is, and what it must be like.

use super::ticket::{ArtRequest, Priority};
use crate::picture::{grid::GridSpec, sheets};
use exile_art::{Channel, Model, Sound};
use exile_data::{Id, Typed, Value};
use exile_script::{Catalog, FileReference};

use glam::UVec2;

/// The kinds of definition that use models, the most visible first, with the category and priority that they give.
const MODEL_USERS: [(&str, &str, Priority); 8] = [
    ("hero", "actor", Priority::High),
    ("monster", "actor", Priority::High),
    ("tile", "terrain", Priority::High),
    ("biome", "terrain", Priority::High),
    ("prop", "prop", Priority::Normal),
    ("item", "item", Priority::Normal),
    ("skill", "skill", Priority::Normal),
    ("visual", "effect", Priority::Normal),
];

pub enum Requirement {
    /// A sprite sheet. `headings` has the number of frames that each heading needs.
    Sheet {
        grid: GridSpec,
        headings: Vec<usize>,
    },
    Pattern,
    Sound(Box<Sound>),
}

impl Requirement {
    pub fn for_file(catalog: &Catalog, file: &FileReference) -> Self {
        let value = &catalog.definitions[file.kind][&file.id];
        let sheet = |model: Model| {
            let grid = model.image.as_ref().map(GridSpec::from).unwrap_or_default();
            Self::Sheet { grid, headings: sheets::frames_by_heading(&model) }
        };
        let requirement = match file.kind {
            "model" => Model::from_value(value).map(sheet),
            "sound" => Sound::from_value(value).map(|sound| Self::Sound(sound.into())),
            _ => None,
        };
        requirement.unwrap_or(Self::Pattern)
    }
}

fn mentions(value: &Value, id: &Id) -> bool {
    match value {
        Value::Text(text) => **text == **id,
        Value::List(items) => items.iter().any(|item| mentions(item, id)),
        Value::Map(fields) => fields.values().any(|field| mentions(field, id)),
        _ => false,
    }
}

pub fn new_request(catalog: &Catalog, file: &FileReference) -> ArtRequest {
    let requirement = Requirement::for_file(catalog, file);
    let is_user = |kind: &str| {
        catalog
            .definitions
            .get(kind)
            .into_iter()
            .flatten()
            .any(|(_, definition)| mentions(definition, &file.id))
    };
    let user = MODEL_USERS
        .into_iter()
        .find(|(kind, ..)| is_user(kind))
        .map(|(_, category, priority)| (category, priority));
    let (category, priority) = match &requirement {
        // A derived map stands in well enough.
        _ if file.field != "file" => ("map", Priority::Low),
        Requirement::Sheet { .. } => user.unwrap_or(("picture", Priority::Low)),
        Requirement::Pattern => ("terrain", Priority::High),
        Requirement::Sound(sound) if sound.channel == Channel::Music => ("music", Priority::Low),
        Requirement::Sound(_) => ("sound", Priority::Normal),
    };
    let wanted = match &requirement {
        _ if file.field != "file" => {
            format!("The {} map, a PNG of the same size as the picture,", file.field)
        }
        Requirement::Sheet { grid: GridSpec { frame: Some(UVec2 { x, y }), .. }, headings } => {
            let frames: usize = headings.iter().sum();
            format!(
                "A PNG with sides that are powers of two, a clear background and {frames} frames of {x}x{y}"
            )
        }
        Requirement::Sheet { .. } => "A PNG with sides that are powers of two and a clear background".into(),
        Requirement::Pattern => {
            "A square PNG with sides that are a power of two, repeating without a seam,".into()
        }
        Requirement::Sound(sound) => {
            format!("An OGG Vorbis, WAV, FLAC or MP3 {}", if sound.loops { "loop" } else { "sound" })
        }
    };
    let brief = format!("{wanted} for the {} `{}` ({}).", file.kind, file.id, file.origin);
    ArtRequest {
        file: file.path.clone(),
        category: category.into(),
        priority,
        brief,
        artist: None,
        faults: Vec::new(),
    }
}
