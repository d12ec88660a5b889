-- Starts the model of a hero or a monster.

local Builder = require("art.kit.builder")
local materials = require("art.kit.materials")

-- These have less noise than the scenery's materials, since noise blurs a small moving shape. The lights are paler,
-- so that an eye of two pixels still shines.
---@type table<string, exile.Material>
local MATERIALS = setmetatable({
  bone = {
    color = "#e8dab8",
    stain = "#a88c64",
    stained = 0.26,
    grain = { 6, 6, 6 },
    bump = 0.04,
    gloss = 0.4,
  },
  horn = { color = "#54463e", stain = "#2a211e", grain = { 6, 6, 16 }, bump = 0.15, gloss = 0.6 },
  sinew = { color = "#541c1c", stain = "#2c1010", bump = 0.2, gloss = 0.5, blend = 0.04 },
  steel = { color = "#a8b2c2", stain = "#6c707a", stained = 0.25, bump = 0.02, gloss = 1, metal = 1 },
  iron = { color = "#6c6c74", stain = "#54423a", stained = 0.2, bump = 0.04, gloss = 1, metal = 0.9 },
  gold = { color = "#e8b450", stain = "#a87830", stained = 0.2, bump = 0.02, gloss = 1, metal = 1 },
  leather = { color = "#64422a", stain = "#3c281c", bump = 0.1, gloss = 0.2, vary = 0.2 },
  cyan_glow = { color = "#48ecff", bump = 0, glow = 1 },
  ember_glow = { color = "#ff9420", bump = 0, glow = 1 },
  green_glow = { color = "#98ff30", bump = 0, glow = 1 },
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
