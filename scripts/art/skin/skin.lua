-- Defines a piece of the interface's skin: a relief seen face on, within 1 of the origin as `icon.point` measures.

local Builder = require("art.kit.builder")
local materials = require("art.skin.materials")

local skin = {}

---The least that a camera may look down. The model leans back by as much.
local PITCH = 5
---Clear of the ground, and a whole number of pixels up the picture, so that the square is not rounded off centre.
local MIDDLE = { 0, 0, 2 / math.cos(math.rad(PITCH)) }

---The side of one cell of a frame that is cut in thirds.
skin.CELL = 2 / 3

---Pieces are built this much larger and shrunk by their root bone, because the painter softens the edge of a sheet
---over a fixed width, which would show as sparks along every seam.
skin.MAGNIFIED = 6

---Starts a group of parts whose carves and coats leave all earlier parts alone.
---@param body art.Builder
function skin.layer(body)
  body:bone("layer" .. #body.model.bones, "root", { 0, 0, 0 })
end

---@param id string
---@param pixels integer
---@param build fun(body: art.Builder)
---@param settings? { outline?: boolean, materials?: table<string, exile.Material> }
function skin.define(id, pixels, build, settings)
  local body = Builder.new({
    atlas = "skin",
    headings = {},
    shadow = false,
    -- The painter measures occlusion and halos in tiles, so a larger model has tighter ones.
    scale = 2.5,
    outline = settings and settings.outline,
    materials = settings and settings.materials,
    clips = {
      idle = { frames = 1, keys = { { time = 0, bones = { root = { scale = 1 / skin.MAGNIFIED } } } } },
    },
    icon = { at = MIDDLE, radius = 1, turn = 0, pitch = PITCH, pixels = pixels },
  })
  body.library = materials
  body:bone("root", nil, MIDDLE)
  body:within({ at = MIDDLE, turn = { 0, -PITCH, 0 }, scale = skin.MAGNIFIED }, function()
    build(body)
  end)
  -- The id is the same where the interface kit defines it.
  exile.define.model("base:" .. id, body.model)
end

return skin
