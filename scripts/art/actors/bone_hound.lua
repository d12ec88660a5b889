-- A horned dog's skeleton over a core of dark sinew.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local quadruped = require("art.kit.quadruped")
local vector = require("art.kit.vector")

---@type art.QuadrupedJoints
local JOINTS = {
  body = { 0, 0, 0.62 },
  neck = { 0.34, 0, 0.7 },
  jaw = { 0.58, 0, 0.62 },
  tail = { -0.5, 0, 0.65 },
  legs = {
    front = { { 0.27, 0.17, 0.64 }, { 0.12, 0.2, 0.37 }, { 0.27, 0.2, 0.12 } },
    hind = { { -0.46, 0.11, 0.62 }, { -0.27, 0.18, 0.4 }, { -0.53, 0.19, 0.23 } },
  },
}

---A point on the backbone, from 0 at the shoulders to 1 at the hips.
---@param share number
---@return art.Vector
local function spine(share)
  return { 0.32 - 0.82 * share, 0, 0.77 - 0.14 * share + 0.04 * math.sin(share * 7) }
end

-- The low `run_speed` keeps Gravemaw, at 1.9 times the size, at a gallop.
local body = actor.new({ scale = 0.86, run_speed = 1.8 })
quadruped.rig(body, JOINTS, quadruped.GALLOP)

body:on("body")
body:ball("sinew", { 0.12, 0, 0.6 }, { 0.29, 0.145, 0.175 })
body:limb("sinew", { 0, 0, 0.65 }, { -0.47, 0, 0.59 }, 0.07, 0.062)
for vertebra = 0, 9 do
  local share = vertebra / 9
  local at = spine(share)
  body:ball("bone", at, 0.038)
  body:limb("bone", at, vector.add(at, { -0.09, 0, 0.2 - 0.13 * share }), 0.026, 0.004)
  if vertebra < 5 then
    local girth = 0.25 - 0.022 * math.abs(vertebra - 1)
    body:both_sides(function()
      local widest = vector.add(at, { -0.03, girth * 1.4, -0.06 })
      body:curve("bone", at, widest, vector.add(at, { -0.03, 0.07, -girth * 1.5 }), 0.025, 0.015)
    end)
  end
end

body:on("tail")
body:curve("bone", JOINTS.tail, { -0.8, 0, 0.56 }, { -0.94, 0, 0.82 }, 0.034, 0.012)
body:blade("bone", { -0.97, 0, 0.88 }, { 0.04, 0.022, 0.09 }, { 0, -25, 0 })

local SKULL = { at = { 0.58, 0, 0.7 }, turn = { 0, 4, 0 }, scale = 1.32 }
body:on("head")
body:within(SKULL, function()
  anatomy.beast_skull(body, "bone", "cyan_glow")
end)
body:limb("sinew", { 0.3, 0, 0.71 }, { 0.52, 0, 0.66 }, 0.088, 0.06)
body:on("jaw")
body:within(SKULL, function()
  anatomy.beast_jaw(body, "bone")
end)

body:both_sides(function(side)
  for _, pair in ipairs({ "front", "hind" }) do
    local leg = pair .. "_" .. side
    local points = JOINTS.legs[pair]
    local top, knee, ankle = points[1], points[2], points[3]
    local toes = { ankle[1] + ankle[3] * 0.4, ankle[2], 0.03 }
    body:on("upper_" .. leg)
    body:ball("bone", top, { 0.08, 0.04, 0.115 }, { 20, 20, 0 })
    anatomy.muscled_limb(body, "sinew", top, knee, 0.068)
    body:limb("bone", vector.add(top, { 0, 0.03, 0 }), knee, 0.032, 0.024)
    body:on("lower_" .. leg)
    anatomy.long_bone(body, "bone", knee, ankle, 0.026)
    body:on("paw_" .. leg)
    body:limb("bone", ankle, toes, 0.02, 0.03)
    anatomy.claws(body, "bone", toes, 0.12, 0.2)
  end
end)

exile.define.model("bone_hound", body.model)
