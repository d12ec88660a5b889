-- A squat, plated swamp beast, half toad and half crocodile, with a lure over its jaws.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")

---@type art.QuadrupedJoints
local JOINTS = {
  body = { 0, 0, 0.42 },
  neck = { 0.3, 0, 0.46 },
  jaw = { 0.35, 0, 0.38 },
  tail = { -0.42, 0, 0.36 },
  legs = {
    front = { { 0.2, 0.24, 0.42 }, { 0.08, 0.5, 0.36 }, { 0.26, 0.48, 0.07 } },
    hind = { { -0.32, 0.2, 0.38 }, { -0.14, 0.5, 0.42 }, { -0.4, 0.46, 0.07 } },
  },
}

local body = actor.new({
  scale = 0.82,
  materials = {
    hide = {
      color = "#587660",
      stain = "#22342e",
      grain = { 6, 6, 6 },
      bump = 0.14,
      gloss = 0.85,
      blend = 0.06,
    },
    plate = { color = "#222e34", stain = "#48645c", bump = 0.15, gloss = 0.6, vary = 0.3 },
    belly = { color = "#a49c70", stain = "#646440", grain = { 20, 4, 4 }, bump = 0.25, gloss = 0.4 },
    fin = { color = "#a4502c", stain = "#5c2418", gloss = 0.5 },
  },
})
quadruped.rig(
  body,
  JOINTS,
  quadruped.CRAWL,
  { seconds = 3.2, breaths = 2, look = 5, sniff = 0, gape = 18, wags = 1 }
)

body:on("body")
body:ball("hide", { 0.06, 0, 0.48 }, { 0.36, 0.31, 0.28 })
body:ball("hide", { -0.24, 0, 0.4 }, { 0.3, 0.24, 0.2 })
body:ball("belly", { 0, 0, 0.2 }, { 0.55, 0.4, 0.17 }).role = "coat"
for row = 0, 4 do
  local x, z = 0.24 - row * 0.16, 0.75 - 0.018 * (row - 1) ^ 2 - math.max(0, row - 2) * 0.01
  local crest = { x - 0.14, 0, z + 0.3 - row * 0.03 }
  body:limb("bone", { x, 0, z - 0.04 }, crest, 0.024, 0.005)
  body:sheet("fin", { x, 0, z - 0.06 }, crest, { x - 0.24, 0, z - 0.08 })
  body:both_sides(function()
    body:slab("plate", { x, 0.13, z - 0.04 }, { 0.11, 0.11, 0.035 }, { -30, -row * 6 + 10, 0 })
    body:ball("green_glow", { x - 0.04, 0.275 - math.abs(row - 1) * 0.024, z - 0.17 }, 0.022)
  end)
end

body:on("tail")
body:limb("hide", JOINTS.tail, { -0.74, 0.02, 0.22 }, 0.15, 0.08)
body:limb("hide", { -0.74, 0.02, 0.22 }, { -1.1, 0.08, 0.18 }, 0.07, 0.015)
for spike = 0, 3 do
  local x, z = -0.56 - spike * 0.12, 0.39 - spike * 0.05
  body:limb("plate", { x, 0, z }, { x - 0.07, 0, z + 0.13 }, 0.04, 0.005)
end

body:on("head")
body:ball("hide", { 0.44, 0, 0.5 }, { 0.22, 0.24, 0.14 })
body:ball("hide", { 0.62, 0, 0.47 }, { 0.24, 0.18, 0.08 })
body:curve("fin", { 0.42, 0, 0.6 }, { 0.6, 0, 1.15 }, { 0.84, 0, 0.84 }, 0.022, 0.008)
body:ball("green_glow", { 0.85, 0, 0.81 }, 0.048)
body:both_sides(function()
  body:ball("plate", { 0.5, 0.14, 0.62 }, { 0.11, 0.065, 0.05 }, { 0, 16, -20 })
  body:curve("bone", { 0.42, 0.17, 0.62 }, { 0.36, 0.26, 0.68 }, { 0.24, 0.28, 0.76 }, 0.04, 0.005)
  body:ball("gold_glow", { 0.565, 0.16, 0.612 }, 0.04)
  for tooth = 0, 4 do
    local x, y = 0.82 - tooth * 0.065, 0.05 + 0.075 * math.sqrt(tooth)
    body:limb("bone", { x, y, 0.45 }, { x + 0.01, y + 0.01, 0.34 }, 0.02, 0.004)
  end
end)
body:on("jaw")
body:ball("belly", { 0.55, 0, 0.32 }, { 0.29, 0.2, 0.075 }, { 0, 8, 0 })
body:ball("sinew", { 0.55, 0, 0.39 }, { 0.28, 0.19, 0.07 }, { 0, 8, 0 }).role = "carve"

body:both_sides(function(side)
  for _, pair in ipairs({ "front", "hind" }) do
    local leg = pair .. "_" .. side
    local points = JOINTS.legs[pair]
    body:on("upper_" .. leg)
    anatomy.muscled_limb(body, "hide", points[1], points[2], 0.125)
    body:on("lower_" .. leg)
    anatomy.muscled_limb(body, "hide", points[2], points[3], 0.09)
    body:on("paw_" .. leg)
    body:ball("plate", points[3], { 0.1, 0.085, 0.05 })
    anatomy.claws(body, "bone", points[3], 0.2, 0.3)
  end
end)

local limp =
  { head = { turn = { 0, -6, 16 } }, jaw = { turn = { 0, 20, 0 } }, tail = { turn = { 0, 10, 25 } } }
for leg in pairs(quadruped.CRAWL.delays) do
  local outward = leg:find("right") and 1 or -1
  limp["paw_" .. leg] = { shift = { 0, 0.16 * outward, 0.34 }, turn = { 50 * outward, 0, 0 } }
end
body.model.clips.death =
  motion.fall_over(quadruped.STRUCK, { height = JOINTS.body[3], lying = 0.15, roll = 172, limp = limp })

exile.define.model("mire_lurker", body.model)
