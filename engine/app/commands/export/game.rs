//! The part of an export that is the same on every platform: the mods as zips, with their art baked.

use super::folder::Files;
use crate::{
    arguments::{ExportOptions, GlobalOptions},
    built_in,
    commands::modding::{checking, packing::ensure_packable},
    output, setup,
};
use anyhow::{Context, Result, ensure};
use exile_assets::{
    AtlasRecipes, AtlasStore, BakeQuality,
    images::{self, Encoding},
};
use exile_data::{BASE_MOD, is_valid_name};
use exile_script::{API_VERSION, MANIFEST, Mod, Rules};
use exile_storage::{Bundle, ModPackage, ModSource, files};
use glam::UVec2;
use image::{RgbaImage, imageops};
use std::path::Path;

const ICON_SIDE: u32 = 512;
/// The id of the mod that gives the game the name of `--name`.
const NAMING_MOD: &str = "exported_name";

pub struct ExportedGame {
    pub name: String,
    /// The name of its program and of its data folder.
    pub id: String,
    pub icon: Option<RgbaImage>,
    pub mod_ids: Vec<String>,
    /// The bundle's files.
    pub files: Files,
    /// The file names of the atlases that it uses.
    pub atlases: Vec<String>,
}

/// Where a mod that was read came from. A zip's mod may lie in a folder within it.
fn source_of(game_mod: &Mod) -> Option<ModSource> {
    Path::new(&game_mod.location).ancestors().find(|path| path.exists()).map(ModSource::from_path)
}

/// The mods that the runtime lacks, in the order in which they load.
fn own_packages(rules: &Rules) -> Result<Vec<(String, ModPackage)>> {
    let built_in = built_in::base_game().read()?;
    let base_location = rules.mods().get(BASE_MOD).map_or(setup::BASE_FOLDER, |base| &base.location);
    let mut packages = Vec::new();
    for game_mod in rules.mods().iter() {
        let is_in_runtime = match game_mod.id() {
            BASE_MOD => {
                game_mod.files().eq(built_in.files()) && game_mod.media_paths().eq(built_in.media_paths())
            }
            // A library is cut from the base game.
            _ => {
                game_mod.location == base_location
                    && exile_script::LIBRARIES.iter().any(|kit| kit.id == game_mod.id())
            }
        };
        if !is_in_runtime {
            ensure_packable(game_mod, rules)?;
            let source = source_of(game_mod).with_context(|| format!("cannot find {}", game_mod.location))?;
            packages.push((game_mod.id().into(), source.package()?));
        }
    }
    Ok(packages)
}

fn naming_mod(rules: &Rules, name: &str) -> ModPackage {
    let needed: String = rules.mods().iter().map(|other| format!("{} = '*'\n", other.id())).collect();
    let manifest = format!(
        "id = '{NAMING_MOD}'\nname = 'Name'\nversion = '1.0.0'\napi = {API_VERSION}\n[dependencies]\n{needed}"
    );
    let escaped: String = name.bytes().map(|byte| format!("\\{byte:03}")).collect();
    let rule = format!("exile.patch.game(exile.ids.game()[1], {{ name = \"{escaped}\" }})\n");
    let files = vec![("init.lua".into(), rule.into()), (MANIFEST.into(), manifest.into())];
    ModPackage { files, left_out: Vec::new() }
}

/// Bakes what neither the runtime nor a mod has, into the last mod.
fn bake_into(
    global: &GlobalOptions,
    rules: &Rules,
    recipes: &AtlasRecipes,
    package: &mut ModPackage,
) -> Result<()> {
    let store = global.atlas_store();
    let shipped = AtlasStore { cache: None, folder: None, ..store.clone() };
    let recipes = recipes.all().into_iter();
    let missing: Vec<_> =
        recipes.filter(|it| it.is_worth_shipping() && shipped.find(it, rules.mods()).is_none()).collect();
    let bar = output::progress_bar(missing.len());
    for (recipe, done) in missing.into_iter().zip(1..) {
        let atlas = match store.find(recipe, rules.mods()) {
            Some(atlas) => atlas,
            None => {
                let baked = exile_assets::bake(recipe, BakeQuality::Full, &|_| true);
                let atlas = baked.with_context(|| format!("cannot bake {}", recipe.name))?;
                store.write_to_cache(recipe, &atlas)?;
                atlas
            }
        };
        let path = format!("{}/{}", AtlasStore::FOLDER, recipe.file_name());
        package.files.retain(|(other, _)| !other.eq_ignore_ascii_case(&path));
        package.files.push((path, atlas.to_bytes()?));
        bar.set_position(done);
    }
    bar.finish_and_clear();
    Ok(())
}

fn read_icon(options: &ExportOptions, rules: &Rules) -> Result<Option<RgbaImage>> {
    let game = rules.mods().get(rules.mods().game_id()).into_iter();
    let own = game.chain(rules.mods().iter().rev()).find_map(|game_mod| game_mod.media(Bundle::ICON));
    let bytes = match (&options.icon, own) {
        (Some(path), _) => files::read(path)?,
        (None, Some(media)) => (media.read)()?.into(),
        (None, None) => {
            log::warn!(
                "warning: it keeps FreeExile's icon; put an icon.png beside its mod.toml, or give --icon"
            );
            return Ok(None);
        }
    };
    let picture = images::decode(&bytes).context("cannot use the icon")?;
    let size = UVec2::from(picture.dimensions());
    let fitted = (size * ICON_SIDE / size.max_element()).max(UVec2::ONE);
    let corner = (UVec2::splat(ICON_SIDE) - fitted) / 2;
    let mut square = RgbaImage::new(ICON_SIDE, ICON_SIDE);
    imageops::replace(&mut square, &images::resize(&picture, fitted), corner.x.into(), corner.y.into());
    Ok(Some(square))
}

impl ExportedGame {
    pub fn new(global: &GlobalOptions, options: &ExportOptions) -> Result<Self> {
        let rules = match &options.path {
            Some(path) => checking::load_checked(global, path)?.1,
            None => global.load(&checking::scan_with_dependencies(global, None))?.rules,
        };
        let own_name = &rules.content.game_rules().name;
        let name = options.name.as_ref().unwrap_or(own_name).trim().to_owned();
        let game = rules.mods().game_id();
        let id = if options.name.is_some() || game == BASE_MOD { setup::id_for(&name) } else { game.into() };
        ensure!(
            is_valid_name(&id)
                && !name.contains(char::is_control)
                && !["freeexile", Bundle::FOLDER].contains(&&*id),
            "give it a name of its own with --name, of up to 64 letters; its program and its data folder are named after that"
        );
        let icon = read_icon(options, &rules)?;

        let mut packages = own_packages(&rules)?;
        let mod_ids = packages.iter().map(|(id, _)| id.clone()).collect();
        if name != *own_name {
            packages.push((NAMING_MOD.into(), naming_mod(&rules, &name)));
        }
        let recipes = AtlasRecipes::new(&rules.catalog());
        if let Some((_, last)) = packages.last_mut() {
            bake_into(global, &rules, &recipes, last)?;
        }
        let mut files = Files::new();
        for (id, package) in &packages {
            files.insert(format!("{id}.zip"), package.to_zip(id)?);
        }
        let mods = packages.iter().map(|(id, _)| format!("{id}.zip").into()).collect();
        files.insert(
            Bundle::FILE.into(),
            Bundle { id: id.clone(), game: game.into(), mods }.to_text()?.into(),
        );
        let atlases = recipes.all().iter().map(|recipe| recipe.file_name()).collect();
        Ok(Self { name, id, icon, mod_ids, files, atlases })
    }

    /// The icon as a PNG of that side.
    pub fn icon_png(&self, side: u32) -> Result<Option<Vec<u8>>> {
        self.icon
            .as_ref()
            .map(|icon| Encoding::Png.encode(&images::resize(icon, UVec2::splat(side))))
            .transpose()
    }
}
