-- Starts the model of a hero or a monster.

local Builder = require("art.kit.builder")
local materials = require("art.kit.materials")

-- These have less noise than the scenery's materials: noise blurs a small moving shape, and costs bytes in every
-- frame.
---@type table<string, exile.Material>
local MATERIALS = setmetatable({
  bone = { color = "#e2d4b2", stain = "#9c8058", stained = 0.3, grain = { 6, 6, 6 }, bump = 0.1, gloss = 0.3 },
  horn = { color = "#54463e", stain = "#2a211e", grain = { 6, 6, 16 }, bump = 0.15, gloss = 0.6 },
  sinew = { color = "#541c1c", stain = "#2c1010", bump = 0.2, gloss = 0.5, blend = 0.04 },
  steel = { color = "#a8b2c2", stain = "#6c707a", stained = 0.25, bump = 0.02, gloss = 1, metal = 1 },
  iron = { color = "#605e62", stain = "#54423a", stained = 0.25, bump = 0.1, gloss = 0.7, metal = 0.8 },
  leather = { color = "#64422a", stain = "#3c281c", bump = 0.1, gloss = 0.2, vary = 0.2 },
}, { __index = materials })

local actor = {}

---@param settings table Fields of the model, as for `Builder.new`.
---@return art.Builder
function actor.new(settings)
  local body = Builder.new(settings)
  body.library = MATERIALS
  body.model.outline = true
  return body
end

return actor
