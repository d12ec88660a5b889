-- Helpers that define the models of loot.

local Builder = require("art.kit.builder")

local loot_model = {
  ---What has been defined, for models that copy it.
  ---@type table<string, exile.ModelFields>
  built = {},
}

---Defines a model that is built facing the viewer, and shows the same side in its icon.
---@param id string
---@param materials table<string, exile.Material>
---@param build fun(body: art.Builder)
function loot_model.define(id, materials, build)
  local body = Builder.new({
    atlas = "loot",
    headings = { 1 },
    outline = true,
    icon = { pixels = 96, turn = 0, pitch = 25 },
    materials = materials,
  })
  build(body)
  loot_model.built[id] = body.model
  exile.define.model(id, body.model)
end

---Defines a model that is built upright within 1 of the origin, and shown leaning back to face the viewer.
---@param id string
---@param materials table<string, exile.Material>
---@param size number Half its height in tiles.
---@param lean number Degrees clockwise. A long thing fills its icon best at 45.
---@param build fun(body: art.Builder)
function loot_model.propped(id, materials, size, lean, build)
  loot_model.define(id, materials, function(body)
    local height = size * (0.25 + 0.75 * math.cos(math.rad(lean)))
    body:within({ at = { 0, 0, height }, turn = { lean, -22, 0 }, scale = size }, function()
      build(body)
    end)
  end)
end

return loot_model
