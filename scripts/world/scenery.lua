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
