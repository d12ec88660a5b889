-- The keeper, and what comes up the road. The kit's rigs give them their clips.

local kit = exile.import("model_kit")
local anatomy, biped = kit.anatomy, kit.biped
local JOINTS = biped.HUMAN
local HEAD = { 0.03, 0, JOINTS.neck[3] + 0.15 }

---@param body table
---@param material string
---@param girth number
local function add_limbs(body, material, girth)
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    anatomy.muscled_limb(body, material, JOINTS.hip, JOINTS.knee, girth * 1.3)
    body:on("shin_" .. side)
    anatomy.muscled_limb(body, material, JOINTS.knee, JOINTS.foot, girth)
    body:on("arm_" .. side)
    anatomy.muscled_limb(body, material, JOINTS.shoulder, JOINTS.elbow, girth * 1.1)
    body:on("forearm_" .. side)
    anatomy.muscled_limb(body, material, JOINTS.elbow, JOINTS.hand, girth)
  end)
end

local keeper =
  kit.body({ scale = 0.88, materials = { coat = { color = "#c8862c", stain = "#8a5418", blend = 0.03 } } })
local figure = biped.rig(keeper, JOINTS, kit.gaits.run)
keeper.model.clips.cast = biped.cast(figure)
add_limbs(keeper, "leather", 0.065)
keeper:on("hips")
keeper:cylinder("coat", { 0, 0, JOINTS.hips[3] - 0.14 }, { 0.24, 0.27, 0.26 }).taper = 0.6
keeper:on("chest")
keeper:limb("coat", JOINTS.hips, { 0, 0, JOINTS.neck[3] - 0.16 }, 0.15, 0.2)
keeper:on("head")
keeper:ball("bone", HEAD, 0.12)
keeper:cylinder("leather", { 0.02, 0, HEAD[3] + 0.2 }, { 0.22, 0.22, 0.11 }).taper = 0.15
keeper:on("hand_right")
keeper:ball("gold_glow", JOINTS.hand, 0.08)
exile.define.model("keeper", keeper.model)

local husk = kit.body({ scale = 0.8, icon = {} })
biped.rig(husk, JOINTS, kit.gaits.march)
anatomy.bare_limbs(husk, JOINTS, "bone", 0.035)
husk:on("chest")
husk:within({ at = { 0, 0, JOINTS.neck[3] - 0.26 } }, function()
  anatomy.rib_cage(husk, "bone")
end)
husk:on("head")
husk:within({ at = HEAD, scale = 1.2 }, function()
  anatomy.skull(husk, "bone", "cyan_glow")
end)
exile.define.model("husk", husk.model)

local troll =
  kit.body({ icon = {}, materials = { hide = { color = "#6a7488", stain = "#3a4050", blend = 0.05 } } })
biped.rig(troll, JOINTS, kit.gaits.march)
add_limbs(troll, "hide", 0.13)
troll:on("chest")
troll:limb("hide", JOINTS.hips, { 0, 0, JOINTS.neck[3] - 0.18 }, 0.25, 0.33)
troll:on("head")
troll:within({ at = { 0.2, 0, HEAD[3] }, scale = 1.25 }, function()
  anatomy.beast_skull(troll, "bone", "red_glow")
end)
exile.define.model("troll", troll.model)

local HOUND = {
  body = { 0, 0, 0.6 },
  neck = { 0.34, 0, 0.68 },
  jaw = { 0.56, 0, 0.62 },
  tail = { -0.46, 0, 0.64 },
  legs = {
    front = { { 0.26, 0.14, 0.6 }, { 0.14, 0.16, 0.35 }, { 0.26, 0.16, 0.08 } },
    hind = { { -0.42, 0.12, 0.6 }, { -0.26, 0.16, 0.36 }, { -0.48, 0.16, 0.1 } },
  },
}
local hound = kit.body({
  scale = 0.8,
  icon = {},
  materials = { pelt = { color = "#8a4a3c", stain = "#48201c", blend = 0.04 } },
})
kit.quadruped.rig(hound, HOUND, kit.gaits.gallop)
hound:on("body")
hound:limb("pelt", { 0.22, 0, 0.62 }, { -0.4, 0, 0.62 }, 0.2, 0.12)
hound:on("head")
hound:within({ at = { 0.52, 0, 0.72 } }, function()
  anatomy.beast_skull(hound, "bone", "ember_glow")
end)
hound:both_sides(function(side)
  for _, pair in ipairs({ "front", "hind" }) do
    local top, knee, ankle = unpack(HOUND.legs[pair])
    hound:on("upper_" .. pair .. "_" .. side)
    hound:limb("pelt", top, knee, 0.085, 0.045)
    hound:on("lower_" .. pair .. "_" .. side)
    hound:limb("pelt", knee, ankle, 0.045, 0.035)
  end
end)
exile.define.model("hound", hound.model)
