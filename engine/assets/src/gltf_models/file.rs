//! Opens a glTF file, and reads its arrays. Nothing in it is trusted: the library panics on some bad files.

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use gltf::{Accessor, Document, accessor::DataType, buffer::View, json::validation::Checked};
use std::cell::Cell;

const MAX_JSON_BYTES: usize = 48 << 20;
/// Many objects can share one array, so this bounds the work.
const MAX_NUMBERS: usize = 40_000_000;
const MAX_NAME_LETTERS: usize = 64;
const AS_GLB: &str = "export it in the format \"glTF Binary (.glb)\"";
const KNOWN_EXTENSIONS: [&str; 3] =
    ["KHR_materials_emissive_strength", "KHR_texture_transform", "KHR_mesh_quantization"];

pub struct GltfFile {
    pub document: Document,
    buffers: Vec<Vec<u8>>,
    numbers_read: Cell<usize>,
}

fn advice_for(extension: &str) -> &'static str {
    match extension {
        "KHR_draco_mesh_compression" | "EXT_meshopt_compression" => "switch off compression in the exporter",
        "KHR_texture_basisu" | "EXT_texture_webp" => "have the exporter write images as PNG or JPEG",
        "KHR_lights_punctual" => "leave lights out of the export",
        _ => "export it without that",
    }
}

/// A bone's name is copied for every key, so names are cut short.
pub fn short_name(name: &str) -> String {
    name.chars().take(MAX_NAME_LETTERS).collect()
}

/// The bytes of a `data:` URI.
pub fn embedded(uri: &str) -> Result<Vec<u8>> {
    let data = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let (_, data) =
        data.with_context(|| format!("it needs the separate file {:.80}; {AS_GLB}", format!("{uri:?}")))?;
    BASE64_STANDARD.decode(data).context("its embedded data is damaged")
}

/// The JSON and the binary chunk of a `.glb`, or all of a `.gltf`.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    let Some(rest) = bytes.strip_prefix(b"glTF") else { return Ok((bytes, None)) };
    ensure!(rest.starts_with(&[2, 0, 0, 0]), "it is not of version 2; export it as glTF 2.0");
    let chunk = |start: usize| {
        let length = u32::from_le_bytes(*bytes.get(start..)?.first_chunk()?) as usize;
        bytes.get(start + 8..)?.get(..length)
    };
    let json = chunk(12).context("it is cut short")?;
    Ok((json, chunk(20 + json.len())))
}

impl GltfFile {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let (json, blob) = chunks(bytes)?;
        ensure!(json.len() <= MAX_JSON_BYTES, "its JSON is over {} MiB; {AS_GLB}", MAX_JSON_BYTES >> 20);
        let text = exile_data::decode_text(json).ok().context("it is no glTF")?;
        let mut root = gltf::json::Root::from_str(text.trim_end_matches('\0'))
            .map_err(|error| anyhow!("it is no glTF ({error})"))?;
        for extension in std::mem::take(&mut root.extensions_required) {
            ensure!(
                KNOWN_EXTENSIONS.contains(&&*extension),
                "it needs {:.60}; {}",
                extension.escape_debug().to_string(),
                advice_for(&extension)
            );
        }
        ensure_safe_to_validate(&root)?;
        let document = Document::from_json(root)
            .map_err(|error| anyhow!("it is damaged ({:.300})", error.to_string()))?;
        ensure!(
            document.buffers().filter(|it| matches!(it.source(), gltf::buffer::Source::Bin)).count() <= 1,
            "it is damaged"
        );
        let read = |buffer: gltf::Buffer| match buffer.source() {
            gltf::buffer::Source::Bin => Ok(blob.context("it is cut short")?.to_vec()),
            gltf::buffer::Source::Uri(uri) => embedded(uri),
        };
        let buffers = document.buffers().map(read).collect::<Result<_>>()?;
        Ok(Self { document, buffers, numbers_read: Cell::new(0) })
    }

    pub fn bytes(&self, view: &View) -> Result<&[u8]> {
        let rest = self.buffers[view.buffer().index()].get(view.offset()..);
        rest.and_then(|rest| rest.get(..view.length())).context("it is cut short")
    }

    /// An array's elements. Each is cut to `N` numbers, or filled up with ones.
    pub fn array<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>> {
        ensure!(accessor.sparse().is_none(), "it has a sparse accessor; switch those off in the exporter");
        let view = accessor.view().context("an array has no data")?;
        let count = accessor.count();
        self.numbers_read.set(self.numbers_read.get().saturating_add(count.saturating_mul(N)));
        ensure!(self.numbers_read.get() <= MAX_NUMBERS, "it has more than {MAX_NUMBERS} numbers");
        let bytes = self.bytes(&view)?.get(accessor.offset()..).context("it is cut short")?;
        let size = accessor.data_type().size();
        let stride = view.stride().unwrap_or(accessor.size());
        let scaled =
            |number: f32, max: f32| if accessor.normalized() { (number / max).max(-1.0) } else { number };
        let number = |bytes: &[u8]| match (accessor.data_type(), bytes) {
            (DataType::U8, &[byte]) => scaled(byte.into(), 255.0),
            (DataType::I8, &[byte]) => scaled(byte.cast_signed().into(), 127.0),
            (DataType::U16, &[low, high]) => scaled(u16::from_le_bytes([low, high]).into(), 65535.0),
            (DataType::I16, &[low, high]) => scaled(i16::from_le_bytes([low, high]).into(), 32767.0),
            (DataType::U32, _) => {
                bytes.first_chunk().map_or(f32::NAN, |four| u32::from_le_bytes(*four) as f32)
            }
            _ => bytes.first_chunk().map_or(f32::NAN, |four| f32::from_le_bytes(*four)),
        };
        let element = |index: usize| {
            let bytes = bytes.get(index.checked_mul(stride)?..)?.get(..accessor.size())?;
            let mut numbers = bytes.chunks(size).map(number);
            Some(std::array::from_fn(|_| numbers.next().unwrap_or(1.0)))
        };
        let elements: Vec<[f32; N]> =
            (0..count).map(element).collect::<Option<_>>().context("it is cut short")?;
        ensure!(
            elements.as_flattened().iter().all(|number| number.abs() < 1e9),
            "it has a number that is infinite or none"
        );
        Ok(elements)
    }
}

/// Checks what the library's validation takes for granted or leaves out.
fn ensure_safe_to_validate(root: &gltf::json::Root) -> Result<()> {
    let mut attributes =
        root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|it| it.attributes.values());
    let mut targets = root.animations.iter().flat_map(|it| &it.channels).map(|channel| &channel.target);
    let has_source = |image: &gltf::json::Image| {
        if image.buffer_view.is_some() { image.mime_type.is_some() } else { image.uri.is_some() }
    };
    if targets.any(|target| target.node.value() >= root.nodes.len() || target.path == Checked::Invalid) {
        bail!(
            "an animation moves something other than an object or a bone; export it without animation pointers"
        );
    }
    ensure!(
        attributes.all(|index| index.value() < root.accessors.len()),
        "it is damaged (a mesh names no array)"
    );
    ensure!(
        root.skins.iter().all(|skin| skin.joints.len() <= root.nodes.len()),
        "it is damaged (a skin repeats its joints)"
    );
    ensure!(root.images.iter().all(has_source), "it is damaged (an image has no data)");
    Ok(())
}
