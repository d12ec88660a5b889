-- What the biomes are put together from.

local variants = require("lib.variants")

local kit = {}

---@param family string
---@param look exile.TileLook
---@return exile.TileLook
function kit.wall(family, look)
  look.models = variants(family, 4)
  look.low_models = variants(family .. "_low", 2)
  return look
end

---The tall walls of a family, with others mixed in.
---@param family string It shows as twelve variants.
---@param features string[]
---@param weight integer How many variants each feature counts as.
---@return string[]
function kit.mixed_walls(family, features, weight)
  local models = variants(family, 4)
  for _, feature in ipairs(features) do
    for _ = 1, weight do
      table.insert(models, feature)
    end
  end
  return models
end

---@param family string
---@param chance number
---@param by_walls number
---@param base string?
---@param edge string?
---@return exile.Litter
function kit.litter(family, chance, by_walls, base, edge)
  return { models = variants(family, 2), chance = chance, by_walls = by_walls, base = base, edge = edge }
end

kit.REMAINS = kit.litter("remains", 0.12, 0.2, "#b0a488")
kit.SEAL = { base = "#5c5468", side = "#28222e", edge = "#b858d0" }

---The floor of a boss's arena.
---@param stone string
---@param light string The colour that glows in its joints and sigils, as `#rrggbb`.
---@return exile.TileLook
function kit.arena(stone, light)
  local scatter = {
    kit.litter("sigil", 0.1, 0, stone, light),
    kit.litter("stones", 0.1, 0.6),
    kit.litter("remains", 0.1, 0.3, "#b0a488"),
  }
  return { base = stone, edge = light, scatter = scatter }
end

---@class base.Land
---@field floor exile.TileLook It must give `base`, `side`, `edge`, `pattern` and `scatter`.
---@field camps string[] The ground of the three tiers of encounter, from the lowest.
---@field stone string The colour of debris and of the arena.
---@field bones string The colour of heaps of bones and of the ground beneath them, so near that of the floor.
---@field magic string The colour that glows in the arena and in the cracks of camps, as `#rrggbb`.

---A biome's `tiles`. Those that follow from the land are filled in, so that no colour is left over from the biome
---that it extends.
---@param land base.Land
---@param tiles table<string, exile.TileLook> The others.
---@return table<string, exile.TileLook>
function kit.tiles(land, tiles)
  local floor = land.floor
  local derived = {
    floor = floor,
    poi = floor,
    debris = { base = land.stone, side = floor.side, edge = floor.edge },
    bone_pile = { base = land.bones, side = floor.base },
    spike_trap = { base = land.stone, side = floor.side },
    runic_floor = kit.arena(land.stone, land.magic),
    boss_altar = { edge = land.magic },
    encounter_low = {
      base = land.camps[1],
      side = floor.side,
      edge = floor.edge,
      pattern = floor.pattern,
      scatter = floor.scatter,
    },
    encounter_medium = { base = land.camps[2], side = floor.side, edge = land.magic .. "70" },
    encounter_high = { base = land.camps[3], side = floor.side, edge = land.magic .. "80" },
  }
  for tile, look in pairs(tiles) do
    derived[tile] = look
  end
  return derived
end

---Defines a biome that extends another, but for its `code`, which two biomes cannot share.
---@param id string
---@param fields exile.BiomeFields
function kit.define_offshoot(id, fields)
  exile.define.biome(id, fields)
  exile.patch.biome(id, function(biome)
    biome.code = nil
  end)
end

return kit
