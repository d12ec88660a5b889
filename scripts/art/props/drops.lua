-- What every model of loot has in common.

local Builder = require("art.kit.builder")

local drops = {}

---Defines a model that is built facing the viewer, and shows the same side in its icon.
---@param id string
---@param materials table<string, exile.Material>
---@param build fun(body: art.Builder)
function drops.define(id, materials, build)
  local body = Builder.new({
    atlas = "loot",
    headings = { 1 },
    outline = true,
    icon = { pixels = 96, turn = 0, pitch = 25 },
    materials = materials,
  })
  build(body)
  exile.define.model(id, body.model)
end

return drops
