-- The one great set piece of each biome.

exile.declare.field("biome", "monument", {
  doc = "Its one great set piece. The icon of that prop's model stands for the land.",
  holds = "id",
  of = "prop",
  optional = true,
})

---@type { id: string, name: string, radius: number, light: string }[]
local LANDMARKS = {
  { id = "sword_grave", name = "Sword Grave", radius = 1.1, light = "#ff9a4040" },
  { id = "drowned_shrine", name = "Drowned Shrine", radius = 1.1, light = "#a4f04048" },
  { id = "weeping_tree", name = "Weeping Tree", radius = 0.9, light = "#ff806038" },
  { id = "great_winch", name = "Great Winch", radius = 1.1, light = "#ff9a4050" },
  { id = "fallen_bell", name = "Fallen Bell", radius = 1.1, light = "#c860ff48" },
  { id = "titan_hand", name = "Titan's Hand", radius = 0.9, light = "#40d8ff70" },
  { id = "frozen_wreck", name = "Frozen Wreck", radius = 1.1, light = "#a8d8ff30" },
  { id = "rose_fountain", name = "Rose Fountain", radius = 1.15, light = "#ffe0a038" },
  { id = "golden_throne", name = "Golden Throne", radius = 1.15, light = "#ffcc6038" },
  { id = "glass_spire", name = "Glass Spire", radius = 0.95, light = "#40f0d848" },
  { id = "great_crucible", name = "Great Crucible", radius = 1.15, light = "#ff8a2478" },
  { id = "mother_cap", name = "Mother Cap", radius = 0.9, light = "#70b8ff68" },
  { id = "ice_sarcophagus", name = "Ice Sarcophagus", radius = 1, light = "#58ffa048" },
  { id = "pale_tree", name = "Pale Tree", radius = 0.8, light = "#ffd0e838" },
  { id = "broken_orrery", name = "Broken Orrery", radius = 1, light = "#58f0dc60" },
}

for _, landmark in ipairs(LANDMARKS) do
  exile.define.prop(landmark.id, {
    name = landmark.name,
    model = landmark.id,
    radius = landmark.radius,
    light = { color = landmark.light, radius = 5.5 },
    visual = "landmark",
  })
end
