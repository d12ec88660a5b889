-- Models, ground and sounds. The result is cached until this file changes.

local kit = exile.import("model_kit")

exile.define.pattern("turf", {
  specks = 0.2,
  layers = {
    { motif = "noise", count = 9, vary = 0.18, height = 0.03 },
    { motif = "pebbles", count = 15, height = 0.06, cover = 0.2 },
  },
})

---A skeleton that stands, walks, casts and dies.
---@param id string
---@param cloth string
---@param eyes string
local function define_figure(id, cloth, eyes)
  local body = kit.body({ scale = 0.9, materials = { cloth = { color = cloth } } })
  local joints = kit.biped.HUMAN
  local figure = kit.biped.rig(body, joints, kit.gaits.run)
  kit.anatomy.bare_limbs(body, joints, "bone", 0.04)
  body:on("chest")
  body:limb("cloth", joints.hips, { 0, 0, joints.neck[3] - 0.16 }, 0.14, 0.19)
  body:on("head")
  body:within({ at = { 0.03, 0, joints.neck[3] + 0.15 }, scale = 1.2 }, function()
    kit.anatomy.skull(body, "bone", eyes)
  end)
  body.model.clips.attack = kit.biped.cast(figure)
  exile.define.model(id, body.model)
end

define_figure("player", "#2f6fc0", "cyan_glow")
define_figure("enemy", "#8c2a20", "ember_glow")

local spark = kit.body({ shadow = false, headings = { 0 } })
spark:ball("cyan_glow", { 0, 0, 0.9 }, 0.12)
exile.define.model("spark", spark.model)
