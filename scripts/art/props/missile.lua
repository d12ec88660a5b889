-- Helpers that define the models of projectiles.

local Builder = require("art.kit.builder")

local missile = {}

local HEIGHT = 0.8

---Turns a flame, which rises along its z, to trail behind.
missile.TRAILING = { 0, -90, 0 }

---@param id string
---@param settings table Fields of the model.
---@param build fun(body: art.Builder) Builds about the missile's middle.
function missile.define(id, settings, build)
  settings.atlas = "projectiles"
  settings.shadow = false
  local body = Builder.new(settings)
  body:within({ at = { 0, 0, HEIGHT } }, function()
    build(body)
  end)
  exile.define.model(id, body.model)
end

---@return table<string, exile.Animation>
function missile.flutter()
  return { idle = { frames = 3, seconds = 0.24 } }
end

return missile
