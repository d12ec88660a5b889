-- A red giant that wears a beast's skull and swings a spiked boulder on a pole.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local vector = require("art.kit.vector")

local dice = Dice.new(4)
local body = actor.new({
  scale = 1.02,
  detail = 0.83,
  materials = {
    hide = {
      color = "#b4543a",
      stain = "#702c22",
      grain = { 4, 4, 4 },
      bump = 0.2,
      cracks = 0.15,
      gloss = 0.55,
      blend = 0.045,
    },
  },
})
local figure = biped.rig(body, giant.JOINTS, giant.STOMP, giant.GUARD)
giant.body(body, "iron", "bone")
giant.pauldrons(body, "iron", "bone")

body:on("hips")
body:ring("leather", { 0.01, 0, 0.86 }, { 0.23, 0.27, 1 }, 0.05)
body:within({ at = { 0, 0, 0.84 } }, function()
  anatomy.tatters(body, "leather", dice, 0.27, 0.4)
end)

body:on("chest")
body:curve("leather", { 0.12, 0.3, 1.6 }, { 0.62, 0.02, 1.3 }, { 0.06, -0.23, 0.95 }, 0.028)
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
body:within({ at = giant.JOINTS.hand }, function()
  body:limb("timber", { 0, 0, -0.22 }, { 0, 0, 0.75 }, 0.036, 0.055)
  body:slab("stone", { 0, 0, 0.76 }, { 0.17, 0.17, 0.2 })
  for spike = 1, 8 do
    local z = 0.62 + spike * 0.03
    body:limb("bone", { 0, 0, z }, vector.around(spike * 137, 0.32, z + (spike - 4) * 0.035), 0.06, 0.005)
  end
end)

body.model.clips.cast = giant.roar(figure)
body.model.clips.attack = biped.slam(figure)
body.model.clips.idle =
  biped.idle(figure, { seconds = 3, breaths = 2, depth = 1.7, sway = 1.3, look = 12, tilt = 8 })
body.model.clips.death.seconds = 0.8

exile.define.model("pit_brute", body.model)
