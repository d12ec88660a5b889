-- The flask that is both dropped and shown on the skill bar.

local flask = {}

---@type table<string, exile.Material>
local MATERIALS = {
  glass = { color = "#8ca4b4", bump = 0, blend = 0.03, gloss = 1, metal = 0.5 },
  draught = { color = "#e81c28", stain = "#8c0818", grain = { 9, 9, 9 }, bump = 0, gloss = 1, glow = 0.35 },
  glint = { color = "#fff0ec", glow = 0.6 },
}

---A round flask 0.45 tall that stands on the origin.
---@param body art.Builder
---@param draught? exile.Material What it holds, if not the red draught.
function flask.build(body, draught)
  for name, material in pairs(MATERIALS) do
    body.model.materials[name] = material
  end
  body.model.materials.draught = draught or MATERIALS.draught
  body:ball("glass", { 0, 0, 0.15 }, 0.145)
  body:limb("glass", { 0, 0, 0.26 }, { 0, 0, 0.35 }, 0.045)
  body:box("draught", { 0, 0, 0.1 }, { 0.2, 0.2, 0.12 }).role = "coat"
  body:ring("gold", { 0, 0, 0.375 }, 0.05, 0.015)
  body:ring("gold", { 0, 0, 0.295 }, 0.06, 0.013)
  body:ring("gold", { 0, 0, 0.025 }, 0.085, 0.016)
  body:cylinder("leather", { 0, 0, 0.41 }, { 0.035, 0.035, 0.035 }).taper = 1.25
  body:curve("glint", { 0.115, 0.085, 0.14 }, { 0.118, 0.09, 0.2 }, { 0.105, 0.05, 0.24 }, 0.005, 0.01)
  body:both_sides(function()
    body:curve("gold", { 0, 0.05, 0.34 }, { 0, 0.19, 0.37 }, { 0, 0.13, 0.22 }, 0.011)
  end)
end

return flask
