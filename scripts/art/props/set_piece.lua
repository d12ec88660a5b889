-- The start of a landmark, a piece of scenery or a usable prop, and the materials that they share.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local materials = require("art.kit.materials")

---@alias art.BuildPiece fun(body: art.Builder, dice: art.Dice)

local FACING_VIEWER = 1

---@type table<string, exile.Material>
local MATERIALS = {
  marble = { color = "#e4ded2", stain = "#a8a098", stained = 0.3, bump = 0.1, cracks = 0.25, gloss = 0.45 },
  statuary = {
    color = "#c8c2b2",
    stain = "#747862",
    stained = 0.36,
    grain = { 8, 8, 3 },
    blend = 0.025,
    cracks = 0.25,
  },
  limestone = {
    color = "#b8ae98",
    stain = "#626846",
    grain = { 6, 6, 3 },
    bump = 0.35,
    rough = 0.012,
    cracks = 0.4,
    vary = 0.15,
  },
  sandstone = {
    color = "#c49468",
    stain = "#8c5c48",
    grain = { 3, 3, 11 },
    bump = 0.45,
    rough = 0.025,
    cracks = 0.3,
    vary = 0.2,
  },
  basalt = { color = "#383c48", stain = "#1c1e26", bump = 0.5, rough = 0.035, cracks = 0.4, vary = 0.3 },
  tombstone = {
    color = "#788ca0",
    stain = "#44526a",
    grain = { 7, 7, 3 },
    bump = 0.3,
    rough = 0.012,
    cracks = 0.4,
    vary = 0.15,
  },
  snow = { color = "#dce8f4", stain = "#b4c8e0", bump = 0.25, blend = 0.08, rough = 0.025, gloss = 0.15 },
  ice = {
    color = "#9cd0f0",
    stain = "#4078b4",
    grain = { 5, 5, 2 },
    bump = 0.05,
    cracks = 0.3,
    gloss = 1,
    metal = 0.25,
    glow = 0.15,
    vary = 0.3,
  },
  glass = {
    color = "#88fce8",
    stain = "#1490a4",
    stained = 0.45,
    grain = { 3, 3, 1.2 },
    bump = 0.03,
    cracks = 0.3,
    gloss = 1,
    metal = 0.55,
    glow = 0.06,
    vary = 0.6,
  },
  pond = { color = "#2c6c6c", stain = "#143c44", grain = { 5, 5, 5 }, bump = 0.15, gloss = 1 },
  lava = {
    color = "#ffb434",
    stain = "#f86010",
    stained = 0.5,
    grain = { 5, 5, 2 },
    cracks = 0.7,
    blend = 0.05,
    glow = 1,
  },

  gilding = { color = "#ecb858", stain = "#946428", stained = 0.34, bump = 0.15, gloss = 1, metal = 0.85 },
  brass = { color = "#d0a454", stain = "#3c7468", stained = 0.3, bump = 0.12, gloss = 0.9, metal = 0.65 },
  black_iron = {
    color = "#585860",
    stain = "#2c2624",
    grain = { 6, 6, 4 },
    bump = 0.35,
    gloss = 0.55,
    metal = 0.4,
    vary = 0.2,
  },

  greenery = { color = "#4c7030", stain = "#243c1c", grain = { 3, 3, 3 }, gloss = 0.15, vary = 0.5 },
  rose = { color = "#e03858", stain = "#a01838", grain = { 20, 20, 20 }, gloss = 0.1, vary = 0.3 },
  teal_glow = { color = "#58f0dc", glow = 1 },
  aurora_glow = { color = "#68ffa8", glow = 1 },
}
setmetatable(MATERIALS, { __index = materials })

local set_piece = {}

---@param id string
---@param settings table Fields of the model.
---@param turn number
---@param build art.BuildPiece
local function define(id, settings, turn, build)
  local body = Builder.new(settings)
  body.library = MATERIALS
  body:within({ turn = { 0, 0, turn } }, function()
    build(body, Dice.new(id:byte(1) * 100 + #id))
  end)
  exile.define.model(id, body.model)
end

---Defines a model that is seen from one side, and whose icon stands for its land.
---@param id string
---@param turn number Degrees from facing the viewer. The key light falls on the front of what is turned above 0.
---@param build art.BuildPiece
function set_piece.landmark(id, turn, build)
  define(id, { headings = { FACING_VIEWER }, icon = { turn = 0, pitch = 20 } }, turn, build)
end

---Defines a model that is seen from one side.
---@param id string
---@param turn number As for `landmark`.
---@param build art.BuildPiece
function set_piece.single(id, turn, build)
  define(id, { headings = { FACING_VIEWER } }, turn, build)
end

---Defines a model with both headings that strewn scenery is given.
---@param id string
---@param build art.BuildPiece
function set_piece.scenery(id, build)
  define(id, { headings = { 0, 2 } }, 0, build)
end

return set_piece
