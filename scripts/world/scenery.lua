-- Props that are only decoration.

---@type { id: string, name: string, radius: number, light: string?, reach: number?, visual: string? }[]
local SCENERY = {
  { id = "brazier", name = "Brazier", radius = 0.25, light = "#ff7a24e0", reach = 5, visual = "brazier" },
  {
    id = "spirit_brazier",
    name = "Brazier",
    radius = 0.3,
    light = "#b048ffd0",
    reach = 5,
    visual = "brazier",
  },
  { id = "campfire", name = "Campfire", radius = 0.5, light = "#ff7a24e0", reach = 5.5, visual = "campfire" },
  { id = "rib_arch", name = "Ribs", radius = 0.8 },
  { id = "great_skull", name = "Skull", radius = 0.7 },
  { id = "spine_ridge", name = "Spine", radius = 0.7 },
  { id = "bone_totem", name = "Totem", radius = 0.35 },
  { id = "dead_tree", name = "Dead Tree", radius = 0.3 },
  { id = "mangrove", name = "Mangrove", radius = 0.5 },
  { id = "swamp_stump", name = "Stump", radius = 0.45 },
  { id = "sunken_idol", name = "Idol", radius = 0.6, light = "#a4f04050" },
  { id = "glow_mushrooms", name = "Mushrooms", radius = 0.4, light = "#40f0c0a0", visual = "glimmer" },
  { id = "blood_tree", name = "Blood Tree", radius = 0.4 },
  { id = "thorn_stump", name = "Stump", radius = 0.5 },
  { id = "blood_altar", name = "Altar", radius = 0.7, light = "#ff4030a0", visual = "glimmer" },
  { id = "mine_timber", name = "Timber", radius = 0.5, light = "#ff9a4080" },
  { id = "mine_cart", name = "Cart", radius = 0.55 },
  { id = "crates", name = "Crates", radius = 0.65 },
  { id = "ore_crystals", name = "Crystals", radius = 0.5, light = "#38c8ffa0", visual = "glimmer" },
  { id = "ruined_pillar", name = "Pillar", radius = 0.45 },
  { id = "broken_arch", name = "Arch", radius = 0.8 },
  { id = "fiend_statue", name = "Statue", radius = 0.55, light = "#c860ff50" },
  { id = "titan_skull", name = "Skull", radius = 0.6, light = "#40d8ff50" },
  { id = "snowy_fir", name = "Fir", radius = 0.4 },
  { id = "golden_tree", name = "Golden Tree", radius = 0.4 },
  { id = "rose_arch", name = "Rose Arch", radius = 0.65 },
  { id = "winged_statue", name = "Statue", radius = 0.45 },
  { id = "stone_lantern", name = "Lantern", radius = 0.25, light = "#ffc06070", visual = "glimmer" },
  { id = "sun_column", name = "Pillar", radius = 0.35, light = "#ffcc6040" },
  { id = "sunken_obelisk", name = "Obelisk", radius = 0.45, light = "#40f0d850" },
  { id = "slag_furnace", name = "Furnace", radius = 0.55, light = "#ff7a24d0", visual = "brazier" },
  { id = "giant_fungus", name = "Mushrooms", radius = 0.45, light = "#6098ffa0", visual = "glimmer" },
  { id = "rimed_graves", name = "Graves", radius = 0.6, light = "#58ffa030" },
  { id = "blossom_tree", name = "Blossom Tree", radius = 0.3 },
  { id = "lectern", name = "Lectern", radius = 0.55, light = "#ffc06060" },
  {
    id = "brass_lamp",
    name = "Lantern",
    radius = 0.25,
    light = "#ffb850c0",
    reach = 4.5,
    visual = "glimmer",
  },
  { id = "tent", name = "Tent", radius = 1.1, visual = "hearth" },
  { id = "banner", name = "Banner", radius = 0.25 },
}

for _, piece in ipairs(SCENERY) do
  exile.define.prop(piece.id, {
    name = piece.name,
    model = piece.id,
    radius = piece.radius,
    light = piece.light and { color = piece.light, radius = piece.reach or 3.8 },
    visual = piece.visual,
  })
end

local FROST = { "#182434", "#7890ac", "#d8e8f4", "#ffffff", "#ffffff" }
local MARBLE = { "#282430", "#a8a098", "#f0e8dc", "#ffd870", "#fff0c0" }
local DROWNED = { "#04100f", "#407078", "#80a8a8", "#f0b850", "#ffe8a0" }
local MOONLIT = { "#080a10", "#384050", "#8490a0", "#c8d4e0", "#f0f8ff" }

---The same models in the colours of other biomes, which costs no baking.
---@type { id: string, like: string, dye: string[], light: string? }[]
local RECOLOURED = {
  { id = "ashen_ribs", like = "rib_arch", dye = MOONLIT },
  { id = "ashen_spine", like = "spine_ridge", dye = MOONLIT },
  { id = "charred_tree", like = "dead_tree", dye = { "#040408", "#20242c", "#586478", "#90a8c0" } },
  {
    id = "soul_brazier",
    like = "brazier",
    dye = { "#04060c", "#303848", "#1890d0", "#50e0ff", "#e8ffff" },
    light = "#30c8ffd0",
  },
  { id = "frosted_stump", like = "swamp_stump", dye = FROST },
  { id = "frosted_tree", like = "dead_tree", dye = FROST },
  {
    id = "ice_shards",
    like = "ore_crystals",
    dye = { "#101c30", "#4874a4", "#a0d0f0", "#e8f8ff", "#ffffff" },
    light = "#90d0ff50",
  },
  {
    id = "gilded_statue",
    like = "winged_statue",
    dye = { "#201008", "#805018", "#d8a038", "#ffe088", "#fffce8" },
  },
  { id = "marble_arch", like = "broken_arch", dye = MARBLE },
  {
    id = "gilded_brazier",
    like = "brazier",
    dye = { "#281404", "#c89030", "#f89020", "#ffc848", "#fff8d0" },
    light = "#ffa85080",
  },
  {
    id = "glass_shards",
    like = "ore_crystals",
    dye = { "#281418", "#286c70", "#38d0c0", "#a0fff0", "#ffffff" },
    light = "#40f0d870",
  },
  { id = "sooty_cart", like = "mine_cart", dye = { "#060404", "#403c3c", "#807068", "#ff9830", "#ffe080" } },
  {
    id = "ember_crystals",
    like = "ore_crystals",
    dye = { "#060404", "#382420", "#e86010", "#ffc040", "#fff0b0" },
    light = "#ff7a24a0",
  },
  {
    id = "violet_mushrooms",
    like = "glow_mushrooms",
    dye = { "#100820", "#48288c", "#a850d8", "#ff90f0", "#ffe8ff" },
    light = "#e060ffa0",
  },
  { id = "mouldy_stump", like = "swamp_stump", dye = { "#0c0818", "#504480", "#70c8f0", "#e0ffff" } },
  {
    id = "frozen_statue",
    like = "winged_statue",
    dye = { "#081020", "#305078", "#70a0c8", "#c0e8f8", "#ffffff" },
  },
  {
    id = "aurora_brazier",
    like = "spirit_brazier",
    dye = { "#060c18", "#486484", "#28c080", "#70ffb0", "#f0fff8" },
    light = "#40ff90a0",
  },
  { id = "ghost_tree", like = "dead_tree", dye = { "#484450", "#d8d4d8", "#ffffff", "#ffffff", "#ffffff" } },
  { id = "drowned_pillar", like = "ruined_pillar", dye = DROWNED },
  { id = "drowned_arch", like = "broken_arch", dye = DROWNED },
}

for _, piece in ipairs(RECOLOURED) do
  exile.define.prop(piece.id, {
    extends = piece.like,
    dye = piece.dye,
    light = piece.light and { color = piece.light },
  })
end
