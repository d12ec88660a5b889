-- The twenty tiles, in the colours that they have where a biome gives no others.

local variants = require("lib.variants")

---@param striker exile.Entity
---@param at exile.Point
local function splinter(striker, at)
  striker.zone:set_tile(at.x, at.y, "floor")
  striker.zone:play("splinters", at)
end

exile.define.tile("void", {
  code = 0,
  walkable = false,
  blocks_sight = true,
  base = "#050508",
  side = "#020204",
  blend = false,
})

exile.define.tile("floor", {
  code = 1,
  base = "#2e3440",
  side = "#222730",
  edge = "#ffffff0f",
  pattern = "flagstone",
})

exile.define.tile("wall", {
  code = 2,
  walkable = false,
  blocks_sight = true,
  base = "#52525b",
  side = "#27272a",
  edge = "#ffffff38",
  height = 18,
  pattern = "rubble",
  models = variants("rock", 4),
  low_models = variants("rock_low", 2),
})

exile.define.tile("barricade", {
  code = 3,
  walkable = false,
  base = "#78350f",
  side = "#451a03",
  edge = "#d97706",
  height = 14,
  pattern = "rubble",
  models = variants("barricade", 2),
  on_struck = splinter,
})

exile.define.tile("mud_pool", {
  code = 4,
  cost = 2,
  speed = 0.5,
  base = "#3b2716",
  side = "#23170d",
  edge = "#b482504d",
  height = -2,
  pattern = "mud",
  ripple = 0.25,
})

exile.define.tile("spike_trap", {
  code = 5,
  base = "#334155",
  side = "#1e293b",
  edge = "#e2e8f0",
  pattern = "spikes",
  models = { "spikes_1" },
  blend = false,
})

exile.define.tile("debris", {
  code = 6,
  walkable = false,
  base = "#475569",
  side = "#1e293b",
  edge = "#94a3b8",
  height = 10,
  pattern = "rubble",
  models = variants("debris", 3),
})

exile.define.tile("bone_pile", {
  code = 7,
  base = "#e4e4e7",
  side = "#71717a",
  edge = "#ffffff",
  height = 6,
  pattern = "gravel",
  models = variants("bones", 3),
})

exile.define.tile("poison_vent", {
  code = 8,
  base = "#14532d",
  side = "#052e16",
  edge = "#22c55e",
  pattern = "vent",
  models = { "vent_1" },
  glow = 0.7,
  visual = "vent",
})

exile.define.tile("chasm", {
  code = 9,
  walkable = false,
  base = "#09090b",
  side = "#000000",
  edge = "#71717a",
  height = -8,
  pattern = "chasm",
})

exile.define.tile("boss_gate", {
  code = 10,
  walkable = false,
  blocks_sight = true,
  base = "#581c87",
  side = "#3b0764",
  edge = "#e879f9",
  height = 22,
  pattern = "runes",
  models = { "gate_seal_1" },
  visual = "seal",
  glow = 1,
  blend = false,
})

exile.define.tile("boss_altar", {
  code = 11,
  walkable = false,
  base = "#1e1b4b",
  side = "#0f172a",
  edge = "#a855f7",
  height = 12,
  pattern = "runes",
  models = { "altar_1" },
  visual = "seal",
  glow = 1,
})

exile.define.tile("runic_floor", {
  code = 12,
  base = "#1e293b",
  side = "#0f172a",
  edge = "#818cf8",
  pattern = "runes",
  glow = 0.5,
})

exile.define.tile("path", {
  code = 13,
  cost = 0.8,
  speed = 1.2,
  base = "#574c3e",
  side = "#3d3429",
  edge = "#d97706",
  pattern = "cobbles",
})

exile.define.tile("dense_terrain", {
  code = 14,
  cost = 1.43,
  speed = 0.7,
  base = "#1c3321",
  side = "#0f1f13",
  edge = "#4ade80",
  height = 3,
  pattern = "roots",
  models = variants("briars", 3),
})

exile.define.tile("poi", {
  code = 15,
  base = "#78350f",
  side = "#451a03",
  edge = "#fbbf24",
  pattern = "rubble",
})

exile.define.tile("encounter_low", {
  code = 16,
  base = "#362a22",
  side = "#231c17",
  edge = "#d97706",
  pattern = "dust",
})

exile.define.tile("encounter_medium", {
  code = 17,
  base = "#3d2320",
  side = "#271513",
  edge = "#ea580c",
  pattern = "scorch",
  glow = 0.2,
})

exile.define.tile("encounter_high", {
  code = 18,
  base = "#45181b",
  side = "#2d0f11",
  edge = "#ef4444",
  pattern = "lair",
  glow = 0.3,
})

exile.define.tile("water", {
  code = 19,
  walkable = false,
  base = "#0c4a6e",
  side = "#082f49",
  edge = "#38bdf8",
  height = -4,
  pattern = "waves",
  ripple = 1,
})
