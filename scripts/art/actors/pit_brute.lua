-- A red giant that wears a beast's skull and swings a spiked boulder on a pole.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local vector = require("art.kit.vector")

local dice = Dice.new(4)
local body = Builder.new({
  outline = true,
  scale = 1.02,
  materials = {
    hide = {
      color = "#7a362c",
      stain = "#44191a",
      grain = { 8, 8, 8 },
      bump = 0.5,
      cracks = 0.45,
      gloss = 0.5,
    },
  },
})
biped.rig(body, giant.JOINTS, biped.MARCH)
giant.body(body, "iron", "bone")
giant.pauldrons(body, "iron", "bone")

body:on("hips")
body:ring("leather", { 0.01, 0, 0.86 }, { 0.23, 0.27, 1 }, 0.05)
body:within({ at = { 0, 0, 0.84 } }, function()
  anatomy.tatters(body, "leather", dice, 0.27, 0.4)
end)

body:on("chest")
body:both_sides(function()
  for rib = 0, 2 do
    local z = 1.17 - rib * 0.09
    body:curve("bone", { 0.04, 0.29, z + 0.04 }, { 0.33, 0.3, z }, { 0.3, 0.05, z - 0.04 }, 0.028, 0.017)
  end
end)
for spine = 0, 4 do
  body:within({ at = { 0, 0, 1.38 }, turn = { 0, -8 - spine * 24, 0 } }, function()
    body:limb("bone", { 0, 0, 0.26 }, { 0, 0, 0.55 }, 0.055, 0.006)
  end)
end

body:on("head")
body:within({ at = { 0.42, 0, 1.56 }, turn = { 0, 24, 0 }, scale = 1.5 }, function()
  anatomy.beast_skull(body, "bone", "ember_glow")
  anatomy.beast_jaw(body, "bone")
  body:both_sides(function()
    body:curve("horn", { 0, 0.08, 0.03 }, { 0.02, 0.32, 0.06 }, { 0.16, 0.2, 0.24 }, 0.036, 0.004)
  end)
end)

body:on("hand_right")
body:within({ at = giant.JOINTS.hand, turn = { -34, 16, 0 } }, function()
  body:limb("timber", { 0, 0, -0.22 }, { 0, 0, 0.75 }, 0.036, 0.055)
  body:slab("stone", { 0, 0, 0.76 }, { 0.17, 0.17, 0.2 })
  for spike = 1, 8 do
    local z = 0.62 + spike * 0.03
    body:limb("bone", { 0, 0, z }, vector.around(spike * 137, 0.32, z + (spike - 4) * 0.035), 0.06, 0.005)
  end
end)

body.model.clips.attack = biped.slam()

exile.define.model("pit_brute", body.model)
