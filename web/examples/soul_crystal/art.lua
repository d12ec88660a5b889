-- Lengths are in tiles, and z is up. Try 9 shards.
local SHARDS = 5
local COLOR = "#50e0ff"

local parts = {
  { shape = "slab", material = "stone", size = { 0.4, 0.4, 0.2 } },
  { shape = "blade", material = "soul", at = { 0, 0, 1 }, size = { 0.25, 0.2, 0.8 } },
}

for shard = 1, SHARDS do
  local angle = 2 * math.pi * shard / SHARDS
  table.insert(parts, {
    shape = "blade",
    material = "soul",
    at = { 0.45 * math.cos(angle), 0.45 * math.sin(angle), 0.5 },
    size = { 0.12, 0.1, 0.4 },
    turn = { 0, 30, math.deg(angle) },
  })
end

exile.define.model("crystal", {
  headings = { 0 },
  materials = {
    stone = { color = "#4a4650", rough = 0.05 },
    soul = { color = COLOR, gloss = 0.9, glow = 0.4 },
  },
  parts = parts,
})
