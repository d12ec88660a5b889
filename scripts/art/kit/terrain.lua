-- What palette models share. Their materials are greys: mid grey shows as the tile's colour.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")

local terrain = {}

---@type table<string, exile.Material>
local MATERIALS = {
  rock = {
    color = "#949494",
    stain = "#6c6c6c",
    stained = 0.45,
    grain = { 3, 3, 7 },
    rough = 0.045,
    bump = 0.55,
    cracks = 0.3,
    gloss = 0,
    vary = 0.3,
  },
  boulder = {
    color = "#8c8c8c",
    stain = "#686868",
    grain = { 6, 6, 6 },
    rough = 0.02,
    bump = 0.5,
    cracks = 0.3,
    vary = 0.3,
  },
  ashlar = {
    color = "#8c8c8c",
    stain = "#626262",
    grain = { 5, 5, 5 },
    rough = 0.018,
    bump = 0.35,
    cracks = 0.5,
    vary = 0.38,
  },
  bark = { color = "#868686", stain = "#4c4c4c", grain = { 17, 17, 2.2 }, bump = 1, gloss = 0, vary = 0.3 },
  stake = {
    color = "#888888",
    stain = "#606060",
    accent = 0.08,
    grain = { 14, 14, 4 },
    bump = 0.3,
    vary = 0.4,
  },
  leaf = { color = "#707070", stain = "#505050", accent = 0.4, gloss = 0.25, vary = 0.6 },
  straw = { color = "#b4b4b4", stain = "#8c8c8c", bump = 0, gloss = 0, vary = 0.5 },
  shadow = { color = "#2c2c2c", bump = 0.6, gloss = 0 },
  hollow = { color = "#101010", gloss = 0 },
  bone = { color = "#848484", stain = "#5c5c5c", stained = 0.35, gloss = 0.2, vary = 0.2 },
  trim = {
    color = "#787878",
    stain = "#585858",
    accent = 0.85,
    bump = 0.1,
    gloss = 0.6,
    metal = 0.4,
    vary = 0.2,
  },
  bloom = { color = "#989898", accent = 1, grain = { 30, 30, 30 }, bump = 0.8, gloss = 0, vary = 0.3 },
  glow = { color = "#808080", accent = 1, bump = 0, glow = 1 },
}

---@return art.Builder
function terrain.builder()
  local body = Builder.new({ palette = true, atlas = "obstacles" })
  body.library = MATERIALS
  return body
end

---Defines `name_1` to `name_<count>`, each with dice of its own.
---@param name string
---@param count integer
---@param build fun(dice: art.Dice, variant: integer): exile.ModelFields
function terrain.define_variants(name, count, build)
  for variant = 1, count do
    exile.define.model(
      name .. "_" .. variant,
      build(Dice.new(name:byte(1) * 100 + #name * 10 + variant), variant)
    )
  end
end

---Defines a family of walls: four tall ones, and two low ones for the side nearest the camera.
---Each is baked from three sides, which gives twelve and six variants.
---@param name string
---@param tall fun(dice: art.Dice, variant: integer): exile.ModelFields
---@param low fun(dice: art.Dice, variant: integer): exile.ModelFields
function terrain.define_walls(name, tall, low)
  ---@param family string
  ---@param count integer
  ---@param build fun(dice: art.Dice, variant: integer): exile.ModelFields
  local function define(family, count, build)
    terrain.define_variants(family, count, function(dice, variant)
      local model = build(dice, variant)
      model.atlas = name
      model.headings = model.headings or { 0, 2, 4 }
      return model
    end)
  end
  define(name, 4, tall)
  define(name .. "_low", 2, low)
end

return terrain
